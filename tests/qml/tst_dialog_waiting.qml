import QtQuick
import TouchStage
import "support"

// Dialogs that are opened while nobody could see them.
SceneCase {
    name: "DialogWaiting"

    readonly property string page: `TextField { id: field; onPressed: note("pressed") }`
    readonly property string dialog: `StageDialog { id: dialog; title: "Alarm"; onAboutToShow: note("aboutToShow") }`

    function verifyNothingIsBlocked(s) {
        s.field.text = ""
        tester.tap(s.field)
        keyClick(Qt.Key_A)
        compare([s.heard(), s.field.text], ["pressed", "a"])
    }

    function test_waitsAndThenAppears_data() {
        const inner = more => `Stage { id: inner; y: 100; width: 400; height: 300; coversWindow: true; ${more}; ${dialog} }`
        return [
            {tag: "hidden page", scene: `Item { id: tab; visible: false; ${dialog} }`, show: s => s.tab.visible = true},
            {tag: "hidden owner", scene: `Item { id: tab; visible: false } ${dialog.replace("title", "owner: tab; title")}`,
             show: s => s.tab.visible = true},
            {tag: "modeless on a hidden page", show: s => s.tab.visible = true,
             scene: `Item { id: tab; visible: false; ${dialog.replace("title", "modal: false; owner: null; title")} }`},
            {tag: "hidden Stage", scene: inner("visible: false"), show: s => s.inner.visible = true},
            {tag: "off the screen", scene: inner("x: -400"), show: s => s.inner.x = 0},
            {tag: "in an item off the screen", scene: `Item { id: outer; x: -400; ${inner("z: 0")} }`, show: s => s.outer.x = 0},
            {tag: "clipped away", scene: `Item { id: outer; width: 400; height: 100; clip: true; ${inner("z: 0")} }`,
             show: s => s.outer.height = 400},
            {tag: "no size", scene: inner("z: 0").replace("width: 400;", ""), show: s => s.inner.width = 400,
             warning: /:\d+:\d+: QML StageDialog: waits unseen: its Stage has no size/},
        ]
    }

    function test_waitsAndThenAppears(data) {
        const s = scene(page + data.scene)
        if (data.warning)
            ignoreWarning(data.warning)
        const answer = ask(s.dialog)
        settle()
        verify(!s.dialog.visible && !s.dialog.opened && answer.result === undefined)
        verifyNothingIsBlocked(s)
        data.show(s)
        tryCompare(s.dialog, "opened", true)
        compare([s.heard(), s.dialog.activeFocus], ["aboutToShow", true])
        s.dialog.accept()
        tryCompare(answer, "result", StageDialog.Accepted)
    }

    function test_theWaitMayEnd_data() {
        return [
            {tag: "close", end: s => s.dialog.close()},
            {tag: "destroyed", end: s => s.dialog.destroy()},
            {tag: "owner destroyed", end: s => s.tab.destroy()},
        ]
    }

    function test_theWaitMayEnd(data) {
        const s = scene(`Item { id: tab; visible: false } ${dialog.replace("title", "owner: tab; title")}`)
        const answer = ask(s.dialog)
        data.end(s)
        tryCompare(answer, "result", StageDialog.Rejected)
        if (s.tab)
            s.tab.visible = true
        settle()
        compare([s.heard(), s.modalDepth], ["", 0])
    }

    function test_aBindingMayTakeItBack() {
        const s = scene(`property bool alarm; ${page}
            Stage { id: inner; x: -400; width: 400; height: 300; StageDialog { id: dialog; visible: stage.alarm } }`)
        s.alarm = true
        verifyNothingIsBlocked(s)
        s.alarm = false
        s.inner.x = 0
        verify(!s.dialog.opened)
        s.inner.x = -400
        s.alarm = true
        s.inner.x = 0
        verify(s.dialog.opened)
    }

    function test_theyAppearInTheOrderOfOpening() {
        const s = scene(`Item { id: tab; visible: false; StageDialog { id: a } StageDialog { id: b } }`)
        s.b.open()
        s.a.open()
        s.tab.visible = true
        verify(s.modalDepth === 2 && s.topModal === s.a)
    }

    function test_aPageThatIsAboutToBeShownIsNoMisuse() {
        const s = scene(`StackView { id: stack; anchors.fill: parent; initialItem: Item { StackView.onActivating: welcome.open()
            StageDialog { id: welcome } } } Component { id: blank; Item {} }`)
        s.stack.push(s.blank, {}, 0)
        s.stack.pop()
        tryCompare(s.stack, "busy", false)
        compare(s.modalDepth, 1)
    }

    function test_warnsOnceOfALongWait() {
        const s = scene(`Item { visible: false; ${dialog} }`)
        ignoreWarning(/:\d+:\d+: QML StageDialog: waits unseen: its owner is hidden/)
        s.dialog.open()
        wait(900)
    }

    function test_aModalWhoseStageLeavesTheScreenStopsBlocking_data() {
        return [{tag: "StageDialog"}, {tag: "StageWindow"}]
    }

    function test_aModalWhoseStageLeavesTheScreenStopsBlocking(data) {
        const s = scene(`${page} Item { id: outer; Stage { id: inner; y: 100; width: 400; height: 300; coversWindow: true
            ${data.tag} { id: modal; modal: true; visible: true } } }`)
        compare(s.inner.modalDepth, 1)
        s.outer.x = -400
        tryCompare(s.inner, "modalDepth", 0)
        verifyNothingIsBlocked(s)
        s.outer.x = 0
        tryCompare(s.inner, "modalDepth", 1)
        verify(s.modal.visible && s.modal.activeFocus)
    }
}
