import QtQuick
import QtQuick.Controls.Basic
import TouchStage
import "../common"

Stage {
    id: stage

    // The scene's handlers say here who took a press.
    signal took(string who)

    width: 900
    height: 540
    palette.window: "white"
    palette.windowText: "#1e293b"
    palette.dark: "#2563eb"

    onTook: who => status.text = "Last touch: " + who

    Rectangle {
        anchors.fill: parent
        color: "#eef3f8"
    }

    Viewport {
        id: view

        objectName: "world"
        anchors.fill: parent
        minimumZoom: 0.4
        maximumZoom: 3

        InputListener { onTouchDown: event => { if (event.target === view) stage.took("the world") } }

        Terrain {
            id: world

            Token {
                objectName: "red"
                x: 70; y: 130
                color: "#e11d48"
                onTouched: stage.took("the red actor")
            }
            Token {
                objectName: "green"
                x: 190; y: 230
                color: "#059669"
                onTouched: stage.took("the green actor")
            }
            Token {
                objectName: "amber"
                x: 80; y: 340
                color: "#d97706"
                onTouched: stage.took("the amber actor")
            }
        }
    }

    Caption {
        x: 20; y: 23
        text: "Pan and pinch the world. Drag the discs and the windows."
    }

    PushButton {
        anchors { top: parent.top; right: parent.right; margins: 20 }
        text: "Open a dialog"
        onPressed: stage.took("the button")
        onClicked: dialog.open()
    }

    StageWindow {
        objectName: "notes"
        x: 590; y: 100
        width: 230; height: 150
        minimumWidth: 170; minimumHeight: 130
        title: "Notes"
        resizable: true

        InputListener {
            capture: true
            onTouchDown: stage.took("the Notes window")
        }
        Label {
            anchors.fill: parent
            text: "Move a window by its title. Resize it by its sides and bottom."
            font.pixelSize: 14
            wrapMode: Text.Wrap
        }
    }

    StageWindow {
        objectName: "grid"
        x: 650; y: 330
        minimumWidth: 170; minimumHeight: 116
        title: "Grid"
        resizable: true

        InputListener {
            capture: true
            onTouchDown: stage.took("the Grid window")
        }
        Slider {
            objectName: "slider"
            anchors.fill: parent
            implicitWidth: 180
            value: 0.3
            onMoved: world.color = Qt.hsla(0.58, 0.3, 0.95 - 0.4 * value, 1)
            onPressedChanged: if (pressed) stage.took("the slider")
        }
    }

    StageDialog {
        id: dialog

        title: "A modal dialog"
        dimColor: "#381e3a8a"

        InputListener {
            capture: true
            onTouchDown: event => stage.took(dialog.contains(Qt.point(event.x, event.y))
                                             ? "the dialog" : "blocked by the dialog")
        }
        Column {
            spacing: 16

            Label {
                text: "Try anything beneath it.\nNothing there reacts."
                font.pixelSize: 15
            }
            PushButton {
                width: 220
                text: "Close"
                onPressed: stage.took("the Close button")
                onClicked: dialog.accept()
            }
        }
    }

    Foreground {
        Caption {
            id: status

            anchors { bottom: parent.bottom; horizontalCenter: parent.horizontalCenter; margins: 20 }
            text: "Touch anything"
        }
    }
}
