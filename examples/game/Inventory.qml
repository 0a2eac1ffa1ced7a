pragma ComponentBehavior: Bound

import QtQuick
import TouchStage

// A window of gems. A tap picks one.
StageWindow {
    id: inventory

    property list<color> gems

    signal picked(color gem)

    padding: 12

    Row {
        spacing: 8

        Repeater {
            model: inventory.gems.length

            Actor {
                id: slot

                required property int index

                width: 48
                height: 48

                ClickListener {
                    id: click

                    onClicked: inventory.picked(gem.color)
                }
                Rectangle {
                    anchors.fill: parent
                    radius: 8
                    color: click.pressed || click.hovered ? "#4338ca" : "#15133a"
                }
                Rectangle {
                    id: gem

                    anchors.centerIn: parent
                    width: 22
                    height: 22
                    radius: 4
                    rotation: 45
                    color: inventory.gems[slot.index]
                }
            }
        }
    }
}
