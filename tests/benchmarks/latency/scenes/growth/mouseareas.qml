import QtQuick

Many {
    id: root

    nested: true
    hearers: 1

    MouseArea {
        width: 100
        height: 100
        onPressed: ++root.hits
    }
}
