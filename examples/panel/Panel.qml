import QtQuick
import QtQuick.Controls.Basic
import TouchStage
import "../common"

Stage {
    id: panel

    readonly property real travel: 500
    property real position: 120
    property int speed: 40
    property bool homing: false
    readonly property int direction: homing ? -1 : Number(forward.held) - Number(back.held)
    property alias idleTime: saver.idleTime
    readonly property bool asleep: saver.visible

    function stop(): void {
        homing = false
        cancelTouches(jog)
    }

    function raiseAlarm(text: string): void {
        stop()
        alarm.text = text
        alarm.open()
    }

    width: 900
    height: 540
    bottomInset: keypad.visible ? keypad.height : 0
    palette { window: "#1e293b"; windowText: "#f1f5f9"; base: "#0f172a"; text: "#f1f5f9" }

    FrameAnimation {
        running: panel.direction !== 0
        onTriggered: {
            const next = panel.position + panel.direction * panel.speed * frameTime
            panel.position = Math.max(0, Math.min(panel.travel, next))
            if (next < 0)
                panel.stop()
            else if (next > panel.travel)
                panel.raiseAlarm("The axis has reached its limit switch.")
        }
    }

    Rectangle {
        anchors.fill: parent
        color: "#0f172a"
    }

    Column {
        x: 40; y: 32
        spacing: 28

        Label {
            text: "X  " + panel.position.toFixed(1) + " mm"
            font.pixelSize: 52
        }
        ProgressBar {
            width: 600
            value: panel.position / panel.travel
            palette { dark: "#38bdf8"; midlight: "#334155" }
        }
        Row {
            id: jog

            spacing: 20

            JogButton { id: back; text: "◀  Jog" }
            JogButton { id: forward; text: "Jog  ▶" }
        }
        Row {
            spacing: 20

            PushButton {
                objectName: "speed"
                width: 190
                text: "Speed: " + panel.speed + " mm/s"
                onClicked: setpoint.open()
            }
            PushButton {
                width: 190
                text: "Go home"
                onClicked: confirmation.open()
            }
            PushButton {
                text: "Alarm in 3 s"
                color: "#475569"
                onClicked: fault.restart()
            }
        }
    }

    Timer {
        id: fault

        interval: 3000
        onTriggered: panel.raiseAlarm("The guard door is open.")
    }

    StageMessageBox {
        id: confirmation

        objectName: "confirmation"
        title: "Go home?"
        text: "The axis moves to 0 by itself."
        buttons: ["Stay", "Move"]
        cancelButton: 0
        onAccepted: panel.homing = true
    }

    StageMessageBox {
        id: alarm

        objectName: "alarm"
        title: "Alarm"
        buttons: ["Acknowledge"]
        priority: -1 // above every other dialog, whichever opens first
        closePolicy: StageDialog.NoAutoClose
        dimColor: "#80991b1b"
    }

    StageDialog {
        id: setpoint

        title: "Speed in mm/s"
        closePolicy: StageDialog.CloseOnEscape | StageDialog.CloseOnTapOutside

        onAboutToShow: {
            field.text = panel.speed
            field.selectAll()
        }
        onClosing: request => request.accepted = request.result === StageDialog.Rejected
                                                 || field.acceptableInput
        onAccepted: panel.speed = Number(field.text)

        Row {
            spacing: 12

            TextField {
                id: field

                width: 160
                height: 44
                focus: true
                font.pixelSize: 22
                placeholderText: "1 to 200"
                validator: IntValidator { bottom: 1; top: 200 }
                onAccepted: setpoint.accept()
            }
            PushButton {
                text: "Set"
                focusPolicy: Qt.NoFocus
                onClicked: setpoint.accept()
            }
        }
    }

    // Above every dialog, and live.
    Foreground {
        PushButton {
            anchors { top: parent.top; right: parent.right; margins: 32 }
            width: 160
            height: 160
            text: "STOP"
            font { pixelSize: 30; bold: true }
            color: "#dc2626"
            onPressed: panel.stop()
        }
        Keypad {
            id: keypad

            anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
            editor: field
            visible: panel.topModal === setpoint
        }
        ScreenSaver {
            id: saver

            anchors.fill: parent
            // Never dark while the axis moves, so that Stop needs one touch.
            busy: panel.direction !== 0 || alarm.opened
        }
    }
}
