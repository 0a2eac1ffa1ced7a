import QtQuick

RowChanges {
    id: scene

    Repeater {
        model: scene.rows
        delegate: Item {
            required property int index
            required x
            required y
            required width
            required height
        }
    }
}
