import QtQuick

Many {
    id: root

    hearers: 0

    Item {}
}
