import QtQuick
import QtQuick.Controls
import TouchStage

// Everything that can be stacked in a window, each filled by a Pad. They overlap along a diagonal,
// so that each has a corner that only a dimming can cover.
ApplicationWindow {
    id: screen

    // Each bit chooses between two ways to set something up.
    required property int variant
    readonly property var popups: ({drawer, form, sheet, palette, menu, list, tray})
    readonly property var dialogs: ({question, notice, alarm, formQuestion, drawerQuestion, innerQuestion})
    readonly property var surfaces: Object.assign({}, popups, dialogs)
    readonly property alias stage: stage
    readonly property alias inner: inner
    // By name.
    readonly property var pads: ({})

    signal heard(string name, string what)

    function has(bit) { return (variant >> bit & 1) === 1 }
    function corner(number) { return Qt.point(10 + 14 * number, 170 - 14 * number) }

    component Part: Pad {
        required property string name

        onHeard: what => screen.heard(name, what)
        Component.onCompleted: screen.pads[name] = this
    }
    component Pause: Transition { PauseAnimation { duration: 10 } }
    component Slide: Transition { NumberAnimation { duration: 10 } }
    component Sheet: Popup {
        id: popup

        required property int number
        required property string name
        // The corner of the item that it is declared in.
        property point origin
        readonly property Transition pause: Pause {}

        x: screen.corner(number).x - origin.x
        y: screen.corner(number).y - origin.y
        padding: 0
        focus: true
        background: null
        enter: screen.has(number) ? pause : null
        exit: enter

        contentItem: Part { number: popup.number; name: popup.name }
    }
    component Question: StageDialog {
        id: dialog

        required property int number
        required property string name
        readonly property PauseAnimation entering: PauseAnimation { duration: 10 }
        readonly property PauseAnimation leaving: PauseAnimation { duration: 10 }

        x: screen.corner(number).x
        y: screen.corner(number).y
        width: 200
        height: 100
        padding: 0
        background: null
        closePolicy: StageDialog.CloseOnEscape | (screen.has(11) ? StageDialog.CloseOnTapOutside : 0)
        enter: screen.has(number) ? entering : null
        exit: screen.has(number) ? leaving : null

        Part { number: dialog.number; name: dialog.name; ours: screen.has(12) }
    }

    width: 400
    height: 320
    visible: true
    color: "black"
    header: Part { name: "header"; number: 13; implicitHeight: 20; focus: false }

    Stage {
        id: stage

        anchors.fill: parent
        focus: true

        Part { name: "page"; number: 14; anchors.fill: parent; ours: screen.has(13) }
        Stage {
            id: inner

            width: 400
            height: 280
            coversWindow: screen.has(14)

            Part { name: "innerPage"; number: 15; width: 60; ours: true; focus: false
                   visible: inner.enabled && inner.opacity > 0 }
            Question { id: innerQuestion; name: "innerQuestion"; number: 0 }
        }

        Question {
            id: question
            name: "question"; number: 1

            Sheet { id: list; name: "list"; number: 2; origin: screen.corner(1); modal: screen.has(15) }
        }
        Question { id: notice; name: "notice"; number: 3; priority: 1 }
        Question { id: alarm; name: "alarm"; number: 4; priority: -1 }
        Sheet {
            id: palette
            name: "palette"; number: 5
            focus: screen.has(16)
            closePolicy: screen.has(17) ? Popup.NoAutoClose : Popup.CloseOnEscape | Popup.CloseOnPressOutside
        }
        Sheet {
            id: form
            name: "form"; number: 6
            modal: true

            Question { id: formQuestion; name: "formQuestion"; number: 7 }
        }
        Menu {
            id: menu

            readonly property Transition pause: Pause {}

            x: screen.corner(8).x
            y: screen.corner(8).y
            modal: screen.has(18)
            enter: screen.has(8) ? pause : null
            exit: enter

            Part { name: "menu"; number: 8 }
        }
        Foreground {
            Part { name: "stop"; number: 16; x: 340; y: 60; width: 60; height: 60; ours: screen.has(19); focus: false }
            Sheet { id: tray; name: "tray"; number: 9; width: 150; focus: false }
        }
    }

    Sheet { id: sheet; name: "sheet"; number: 10; modal: true; closePolicy: Popup.CloseOnEscape }
    Drawer {
        id: drawer

        edge: Qt.RightEdge
        width: 180
        height: screen.height
        dragMargin: 10
        leftPadding: 0
        modal: screen.has(20) || screen.has(21)
        enter: Slide {}
        exit: Slide {}

        Part { name: "drawer"; number: 12; anchors.fill: parent }
        Question { id: drawerQuestion; name: "drawerQuestion"; number: 11 }
    }
}
