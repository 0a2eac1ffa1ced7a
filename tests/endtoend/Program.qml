// What the display servers drive. Its title lists all that it has heard, for them to read back.
import QtQuick
import TouchStage

Window {
    id: window

    function say(text) { title += ", " + text }
    function why(event) {
        return event.cancelReason === Stage.System ? "lost"
             : event.cancelReason === Stage.ModalOpened ? "shut out" : "canceled"
    }

    component Pad: Actor {
        id: pad

        width: 100; height: 100

        InputListener {
            function tell(what) { pad.Window.window.say(pad.objectName + " " + what) }

            onTouchDown: event => {
                event.handle()
                tell(event.deviceType === PointerDevice.TouchScreen ? "touched"
                     : event.button === Qt.RightButton ? "right-pressed" : "pressed")
            }
            onTouchDragged: event => tell(`at ${event.x} ${event.y}`)
            onTouchUp: tell("up")
            onTouchCanceled: event => tell(pad.Window.window.why(event))
            onScrolled: event => { event.handle(); tell("scrolled " + event.angleDelta.y) }
            onKeyDown: event => { if (event.key === Qt.Key_A) { event.handle(); tell("key down") } }
            onKeyUp: event => {
                if (event.key === Qt.Key_A)
                    tell("key " + (event.cancelReason ? pad.Window.window.why(event) : "up"))
            }
        }
    }

    width: 400; height: 300
    visible: true
    title: "starting"
    onFrameSwapped: if (title === "starting") title = "shown"

    Shortcut { sequence: "Q"; onActivated: Qt.quit() }

    Stage {
        anchors.fill: parent

        Pad { objectName: "first"; focus: true }
        Pad { objectName: "second"; x: 100 }
        MouseArea {
            x: 200; width: 100; height: 100
            onPressed: window.say("stock pressed")
            onReleased: window.say("stock up")
            onCanceled: window.say("stock canceled")
            onWheel: window.say("stock scrolled")
        }
        Actor {
            x: 300; width: 100; height: 100
            ClickListener { onClicked: dialog.open() }
        }
        StageDialog {
            id: dialog

            x: 100; y: 150; width: 200; height: 120
            guardTime: 0
            onOpened: window.say("opened")
            onClosed: window.say(result === StageDialog.Accepted ? "accepted" : "rejected")

            Actor {
                anchors.fill: parent
                ClickListener { onClicked: dialog.accept() }
            }
        }
    }
}
