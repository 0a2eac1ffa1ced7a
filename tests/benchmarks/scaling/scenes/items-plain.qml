// What Qt itself takes for the delegates of layers.qml and processors.qml.
import QtQuick

Item {
    id: scene
    required property int count

    width: 600; height: 400

    Repeater {
        model: scene.count
        Item { QtObject {} }
    }
}
