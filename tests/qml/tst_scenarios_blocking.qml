import QtQuick
import TouchStage
import "support"

// Faults known from other toolkits: input that gets past a dialog, and input that a dialog wrongly stops.
SceneCase {
    name: "BlockingScenarios"

    function spread(item, a, b) {
        let fingers
        tester.together(() => fingers = [tester.press(item, ...a), tester.press(item, ...b)])
        for (let step = 1; step <= 8; ++step) {
            tester.together(() => {
                fingers[0].moveTo(item, a[0] - 8 * step, a[1])
                fingers[1].moveTo(item, b[0] + 8 * step, b[1])
            })
        }
        fingers.forEach(finger => finger.release())
    }

    function test_dragUnderADialog_data() {
        return [{tag: "StageDialog {"}, {tag: "Dialog { modal: true; closePolicy: Popup.NoAutoClose; anchors.centerIn: parent;"}]
    }

    function test_dragUnderADialog(data) {
        const s = scene(`Item { id: map; width: 800; height: 600; DragHandler {} PinchHandler {} }
            ${data.tag} id: dialog; Slider { id: slider; width: 200 } }`)
        s.dialog.open()
        settle()
        drag(s.slider, 15, s.slider.height / 2, 120, 0)
        drag(s, 100, 100, 100, 50)
        spread(s, [100, 500], [200, 500])
        verify(s.slider.value > 0.5)
        compare([s.map.x, s.map.y, s.map.scale, s.map.enabled], [0, 0, 1, true])
        s.dialog.close()
        settle()
        spread(s, [100, 500], [200, 500])
        verify(s.map.scale > 1)
    }

    function test_rightButton() {
        const s = scene(`MouseArea { id: area; anchors.fill: parent; acceptedButtons: Qt.AllButtons
                onPressed: note("pressed"); onReleased: note("released") }
            StageDialog { id: dialog; width: 200; height: 200; visible: true }`)
        mouseClick(s.dialog, 100, 100, Qt.RightButton)
        compare(s.heard(), "")
        compare(Array.from(s.explain(400, 300).steps).find(step => step.object === s.area).verdict, "blockedByModal")
    }

    function test_wheelPastTheEnd() {
        const s = scene(`Item { anchors.fill: parent; WheelHandler { onWheel: note("zoom") } }
            StageWindow { width: 300; height: 300
                ListView { id: rows; anchors.fill: parent; model: 8; boundsBehavior: Flickable.StopAtBounds
                    delegate: Item { width: 200; height: 40 } } }`)
        tryVerify(() => {
            mouseWheel(s.rows, 100, 100, 0, -120)
            return s.rows.atYEnd && !s.rows.moving
        })
        mouseWheel(s.rows, 100, 100, 0, -120)
        compare(s.heard(), "")
        mouseWheel(s, 600, 100, 0, -120)
        compare(s.heard(), "zoom")
    }

    function test_doubleTapOnOk_data() {
        return [{tag: "exit: null"}, {tag: "exit: PauseAnimation { duration: 50 }"}]
    }

    function test_doubleTapOnOk(data) {
        const s = scene(`Button { anchors.fill: parent; onPressed: note("page") }
            StageDialog { id: dialog; visible: true; onAccepted: note("accepted")
                footer: DialogButtonBox { standardButtons: DialogButtonBox.Ok } ${data.tag} }`)
        tester.doubleTap(labelled(s.dialog, "OK"))
        tryCompare(s, "modalDepth", 0)
        compare(s.heard(), "accepted")
    }

    function test_doubleTapOnTheOpener_data() {
        return [{tag: "beside the dialog", x: 20}, {tag: "on its button", x: 400}]
    }

    function test_doubleTapOnTheOpener(data) {
        const s = scene(`ListView { id: rows; anchors.fill: parent; model: 20
                delegate: ItemDelegate { width: 800; height: 40; onClicked: dialog.open() } }
            StageDialog { id: dialog; closePolicy: StageDialog.CloseOnTapOutside; onOpened: note("opened")
                Button { width: 200; height: 100; onPressed: note("button") } }`)
        tester.doubleTap(s.rows, data.x, 300)
        compare([s.heard(), s.dialog.opened], ["opened", true])
        s.dialog.close()
        tester.tap(s.rows, data.x, 300)
        compare(s.heard(), "opened")
    }

    function test_dropDownInADialog() {
        const s = scene(`StageDialog { id: dialog; y: 20; visible: true; closePolicy: StageDialog.CloseOnTapOutside
            Row { ComboBox { id: combo; model: 8 } Button { id: ok; onClicked: dialog.accept() } } }`)
        tester.tap(s.combo)
        tryCompare(s.combo.popup, "opened", true)
        settle()
        const entry = s.combo.popup.contentItem.itemAtIndex(6)
        verify(entry.mapToItem(s.dialog, 0, 0).y > s.dialog.height)
        tester.tap(entry)
        compare([s.combo.currentIndex, s.dialog.opened], [6, true])
        tester.tap(s.ok)
        compare([s.dialog.opened, s.dialog.result], [false, StageDialog.Accepted])
    }

    function test_wakingTheScreen() {
        const s = scene(`property bool dark: true
            InputProcessor { onTouchDown: e => { note("down"); if (stage.dark) e.handle() }; onTouchUp: note("up") }
            StageDialog { id: dialog; visible: true; closePolicy: StageDialog.CloseOnTapOutside
                Button { id: ok; onPressed: note("ok") } }
            Foreground { Button { id: stop; onPressed: note("stop") } }`)
        const tapAll = () => [[s.ok], [s.stop], [s, 700, 500]].forEach(place => tester.tap(...place))
        tapAll()
        compare([s.heard(), s.dialog.opened], ["down, up, down, up, down, up", true])
        s.dark = false
        tapAll()
        compare([s.heard(), s.dialog.opened], ["down, ok, up, down, stop, up, down, up", false])
    }

    function test_shortcutsOnBothSides() {
        const s = scene(`Item { Shortcut { sequence: "F1"; onActivated: note("page") } }
            StageDialog { id: dialog; visible: true; Shortcut { sequence: "F2"; onActivated: note("dialog") } }
            Foreground { Shortcut { sequence: "F3"; onActivated: note("foreground") } }`)
        for (const key of [Qt.Key_F1, Qt.Key_F2, Qt.Key_F3])
            keyClick(key)
        compare(s.heard(), "dialog, foreground")
        s.dialog.close()
        keyClick(Qt.Key_F1)
        compare(s.heard(), "page")
    }

    function test_backClosesOnlyTheDialog() {
        const s = scene(`FocusScope { id: page; anchors.fill: parent; Keys.onPressed: note("down"); Keys.onReleased: note("up")
            StageDialog { id: dialog } }`)
        s.page.forceActiveFocus()
        s.dialog.open()
        keyClick(Qt.Key_Back)
        compare([s.dialog.visible, s.dialog.closeReason, s.heard()], [false, StageDialog.ClosedByEscape, ""])
        verify(s.Window.window.visible && s.page.activeFocus)
    }

    function test_greedyLayersAndAField() {
        const s = scene(`TouchLayer { priority: -1000; onTouchBegan: t => { t.claim(); note("page") } }
            StageDialog { id: dialog; width: 300; height: 200; visible: true
                TouchLayer { onTouchBegan: t => { t.claim(); note("inner") } } TextField { id: field } }`)
        tester.tap(s.field)
        compare([s.field.activeFocus, s.heard()], [true, ""])
        tester.tap(s.dialog, 150, 150)
        compare(s.heard(), "inner")
    }

    function test_toastOverADialog_data() {
        return [{tag: "before", order: ["toast", "dialog"]}, {tag: "after", order: ["dialog", "toast"]}]
    }

    function test_toastOverADialog(data) {
        const s = scene(`Foreground { Button { id: toast; visible: false; background: Rectangle { color: "red" }
                width: 100; height: 40; onClicked: note("undo") } }
            StageDialog { id: dialog; closePolicy: StageDialog.CloseOnTapOutside }`)
        data.order.forEach(name => s[name].visible = true)
        compare(grabImage(s).pixel(5, 5), Qt.color("red"))
        tester.tap(s.toast)
        compare([s.heard(), s.dialog.opened], ["undo", true])
    }

    function test_screenMountedSideways_data() {
        return [{tag: "90", rect: "250,200 100x200"}, {tag: "180", rect: "200,250 200x100"}]
    }

    function test_screenMountedSideways(data) {
        const s = scene(`MouseArea { anchors.fill: parent; onPressed: note("leak") }
            StageDialog { id: dialog; width: 200; height: 100; Button { id: ok; onClicked: dialog.accept() } }`)
        s.width = 600
        s.rotation = Number(data.tag)
        s.dialog.open()
        compare(rectOf(s.dialog, s.parent), data.rect)
        for (const corner of [[2, 2], [597, 2], [2, 597], [597, 597]])
            tester.tap(s, ...corner)
        tester.tap(s.ok)
        compare([s.heard(), s.dialog.result], ["", StageDialog.Accepted])
    }

    function test_typingIsNotAnOutsideTap() {
        const s = scene(`StageDialog { id: dialog; visible: true; closePolicy: StageDialog.CloseOnTapOutside
                TextField { id: field; focus: true } }
            Foreground { Row { id: keys; y: 540; Repeater { model: ["a", "b"]
                Button { text: modelData; onReleased: field.insert(field.length, text) } } } }`)
        tester.tap(labelled(s.keys, "a"))
        tester.doubleTap(labelled(s.keys, "b"))
        compare([s.field.text, s.field.activeFocus, s.dialog.opened], ["abb", true, true])
    }
}
