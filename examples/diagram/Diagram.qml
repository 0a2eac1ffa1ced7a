pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import TouchStage
import "../common"

Stage {
    id: stage

    property list<Item> selection

    function add(name: string, tint: color, at: point): void {
        diagram.append({ name: name, tint: String(tint), left: at.x - 65, top: at.y - 28 })
    }

    width: 900
    height: 540

    ListModel {
        id: diagram

        ListElement { name: "Camera"; tint: "#2563eb"; left: 90; top: 110 }
        ListElement { name: "Blur"; tint: "#059669"; left: 300; top: 200 }
        ListElement { name: "Screen"; tint: "#d97706"; left: 520; top: 130 }
    }

    Rectangle { anchors.fill: parent; color: "#eef3f8" }

    Viewport {
        id: view

        objectName: "view"
        anchors { fill: parent; leftMargin: shelf.width }
        minimumZoom: 0.4
        maximumZoom: 3
        cursorShape: moving ? Qt.ClosedHandCursor : Qt.OpenHandCursor

        ClickListener { onClicked: stage.selection = [] }
        DropListener {
            keys: ["node"]
            onDropped: event => stage.add(event.payload.name, event.payload.tint,
                                          view.mapToItem(group, event.x, event.y))
        }
        // A drag pans, so the rubber band waits for a long press.
        DragListener {
            id: bander

            property point from

            holdToDrag: true
            onDragStarted: event => {
                from = view.mapToItem(group, event.x, event.y)
                band.area = band.between(from, from)
            }
            onDragged: event => {
                band.area = band.between(from, view.mapToItem(group, event.x, event.y))
                stage.selection = group.actorsIn(band.area)
            }
        }

        Terrain {}

        ActorGroup {
            id: group

            clip: false

            Repeater {
                id: nodes

                model: diagram

                Box {
                    id: node

                    required property int index
                    required property var model

                    x: model.left
                    y: model.top
                    name: model.name
                    tint: model.tint
                    selected: Array.from(stage.selection).includes(node)
                    hitMargin: 8
                    cursorShape: Qt.SizeAllCursor
                    ToolTip.visible: click.hovered && !mover.dragging
                    ToolTip.delay: 500
                    ToolTip.text: "Drag to move; hold for a menu"

                    DragListener { id: mover; target: node; onDragStarted: node.toFront() }
                    ClickListener {
                        id: click

                        onClicked: stage.selection = [node]
                        onLongPressed: event => {
                            boxMenu.row = node.index
                            boxMenu.popup(stage, event.stageX, event.stageY)
                        }
                    }
                }
            }
        }

        Rectangle {
            id: band

            property rect area

            function between(a: point, b: point): rect {
                return Qt.rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y))
            }

            x: area.x - 2; y: area.y - 2
            width: area.width + 4; height: area.height + 4
            visible: bander.dragging
            color: "#202563eb"
            border { color: "#2563eb"; width: 2 / view.zoom }
        }
    }

    Rectangle {
        id: shelf

        width: 162
        height: parent.height
        color: "#1e293b"

        Column {
            padding: 16
            spacing: 12

            Repeater {
                model: [{ name: "Source", tint: "#2563eb" }, { name: "Filter", tint: "#059669" }, { name: "Output", tint: "#d97706" }]

                Box {
                    id: sample

                    required property var modelData

                    name: modelData.name
                    tint: modelData.tint
                    cursorShape: Qt.DragCopyCursor

                    DragSource {
                        keys: ["node"]
                        payload: sample.modelData
                        proxy: Box { name: sample.name; tint: sample.tint; opacity: 0.7 }
                    }
                }
            }
        }
    }

    Caption {
        anchors { bottom: view.bottom; horizontalCenter: view.horizontalCenter; margins: 20 }
        text: "Drag from the palette. Hold a node for its menu, or the grid for a rubber band."
    }

    Menu {
        id: boxMenu

        property int row

        MenuItem { text: "Delete"; onTriggered: { stage.selection = []; diagram.remove(boxMenu.row) } }
    }
}
