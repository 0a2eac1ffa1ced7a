import QtQuick
import QtQuick.Controls.Basic
import TouchStage
import "../common"

ApplicationWindow {
    id: panel

    readonly property real travel: 500
    property real position: 120
    property int speed: 40
    property string job: "10 × Bracket"
    property bool homing: false
    readonly property int direction: homing ? -1 : Number(forward.held) - Number(back.held)
    readonly property alias stage: machine
    readonly property alias drawer: drawer
    readonly property alias saver: saver

    function stop(): void {
        homing = false
        machine.cancelTouches(jog)
    }

    function raiseAlarm(text: string): void {
        stop()
        alarm.text = text
        alarm.open()
    }

    width: 900
    height: 540
    visible: true
    title: "TouchStage: panel"
    color: "#0f172a"
    font.pixelSize: 16
    palette {
        window: "#1e293b"; base: "#0f172a"; button: "#334155"; shadow: "black"
        light: "#334155"; midlight: "#475569"; mid: "#64748b"; dark: "#64748b"
        windowText: "#f1f5f9"; text: "#f1f5f9"; buttonText: "#f1f5f9"
        highlight: "#2563eb"; highlightedText: "white"
    }

    header: ToolBar {
        height: 48

        ToolButton {
            height: parent.height
            text: "☰  Menu"
            onClicked: drawer.open()
        }
        Label {
            anchors.centerIn: parent
            text: "Job: " + panel.job
            textFormat: Text.PlainText
        }
    }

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

    Timer {
        id: fault

        interval: 3000
        onTriggered: panel.raiseAlarm("The guard door is open.")
    }

    Drawer {
        id: drawer

        width: 240
        height: panel.height

        Column {
            width: parent.width

            ItemDelegate {
                width: parent.width
                text: "Edit the job"
                onClicked: form.open()
            }
            ItemDelegate {
                width: parent.width
                text: "Alarm in 3 s"
                onClicked: fault.restart()
            }
        }
    }

    JobForm {
        id: form

        onAccepted: {
            panel.job = form.summary
            drawer.close()
        }
    }

    Stage {
        id: machine

        anchors.fill: parent
        bottomInset: keypad.visible ? keypad.height : 0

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
            }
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
            priority: -1 // above every other dialog and popup, whichever opens first
            closePolicy: StageDialog.NoAutoClose
            dimColor: "#80991b1b"
        }

        SpeedDialog {
            id: setpoint

            speed: panel.speed
            onChosen: speed => panel.speed = speed
        }

        ScreenSaver {
            id: saver

            busy: panel.direction !== 0 || alarm.visible
        }

        // Above every dialog and popup, and live.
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
            Shortcut {
                sequence: "F12"
                onActivated: panel.stop()
            }
            Keypad {
                id: keypad

                anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
                editor: setpoint.editor
                visible: machine.topModal === setpoint
            }
        }
    }
}
