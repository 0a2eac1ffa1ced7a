import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "DialogAnimation"

    readonly property string fading: `Button { id: behind; onClicked: note("behind") }
        StageDialog { id: dialog; width: 200; height: 100
            enter: NumberAnimation { property: "opacity"; from: 0; to: 1; duration: 100 }
            exit: NumberAnimation { id: exit; property: "scale"; to: 0.9; duration: 100 }
            Button { id: inside; onClicked: note("inside") } }`

    function test_openedFollowsEnter() {
        const s = scene(fading)
        s.dialog.open()
        verify(s.dialog.visible && !s.dialog.opened && s.modalDepth === 1 && s.dialog.opacity < 1)
        tryCompare(s.dialog, "opened", true)
        compare(s.dialog.opacity, 1)
    }

    function test_aClosingDialogBlocksAndTakesNoInput() {
        const s = scene(fading)
        s.exit.duration = 60000
        const answer = ask(s.dialog)
        tryCompare(s.dialog, "opened", true)
        follow(s, s.dialog)
        s.dialog.accept()
        tester.tap(s.inside)
        tester.tap(s.behind)
        keyClick(Qt.Key_Escape)
        compare([s.heard(), s.modalDepth, s.dialog.opened, answer.result], ["closing, accepted", 1, false, undefined])
        s.exit.complete()
        tryCompare(answer, "result", StageDialog.Accepted)
        tester.tap(s.behind)
        compare([s.heard(), s.dialog.scale], ["closed, behind", 1])
    }

    function test_aClosingDialogLetsGoOfItsPresses_data() {
        return [{tag: "modal: true"}, {tag: "modal: false"}]
    }

    function test_aClosingDialogLetsGoOfItsPresses(data) {
        const s = scene(`StageDialog { id: dialog; ${data.tag}; visible: true; exit: PauseAnimation { duration: 60000 }
            Row { Button { id: button; onClicked: note("button") }
                Actor { id: actor; width: 50; height: 50; ClickListener { id: click; onClicked: note("actor") } } } }`)
        const fingers = [tester.press(s.button), tester.press(s.actor)]
        s.dialog.close()
        verify(!s.button.pressed && !s.click.pressed)
        fingers.forEach(finger => finger.release())
        tester.tap(s.button)
        tester.tap(s.actor)
        compare(s.heard(), "")
        s.dialog.open()
        tester.tap(s.button)
        compare(s.heard(), "button")
    }

    function test_openWhileClosing() {
        const s = scene(fading)
        const first = ask(s.dialog)
        tryCompare(s.dialog, "opened", true)
        follow(s, s.dialog)
        s.dialog.accept()
        const second = ask(s.dialog)
        tryCompare(s.dialog, "opened", true)
        compare(s.heard(), "closing, accepted, closed, aboutToShow, opened")
        compare([first.result, second.result, s.dialog.scale], [StageDialog.Accepted, undefined, 1])
    }

    function test_closeWhileEntering() {
        const s = scene(fading)
        follow(s, s.dialog)
        const answer = ask(s.dialog)
        s.dialog.reject()
        tryCompare(answer, "result", StageDialog.Rejected)
        compare([s.heard(), s.dialog.opacity], ["aboutToShow, closing, rejected, closed", 1])
    }

    function test_kindsOfAnimation_data() {
        return [
            {tag: "group", animation: `ParallelAnimation { NumberAnimation { property: "rotation"; to: 9; duration: 20 }
                SequentialAnimation { PauseAnimation { duration: 5 } PropertyAction { property: "z"; value: 3 } } }`,
             check: s => s.dialog.rotation === 9 && s.dialog.z === 3},
            {tag: "target", animation: `NumberAnimation { target: other; property: "z"; to: 3; duration: 20 }`,
             check: s => s.other.z === 3 && s.dialog.z === 0},
            {tag: "animator", animation: `OpacityAnimator { from: 0; to: 0.5; duration: 20 }`, check: s => s.dialog.opacity === 0.5},
            {tag: "instant", animation: `NumberAnimation { property: "z"; to: 3; duration: 0 }`, check: s => s.dialog.z === 3},
            {tag: "endless", animation: `PauseAnimation { loops: Animation.Infinite }`, check: s => s.dialog.visible},
        ]
    }

    function test_kindsOfAnimation(data) {
        const s = scene(`Item { id: other } StageDialog { id: dialog; enter: ${data.animation}\n exit: ${data.animation} }`)
        s.dialog.open()
        tryCompare(s.dialog, "opened", true)
        tryVerify(() => data.check(s))
        s.dialog.close()
        tryCompare(s, "modalDepth", 0)
    }

    function test_anAnimatorOfItsOwnTypeIsUndoneToo_data() {
        return [{tag: "Opacity", name: "opacity"}, {tag: "Scale", name: "scale"}]
    }

    function test_anAnimatorOfItsOwnTypeIsUndoneToo(data) {
        const s = scene(`StageDialog { id: dialog; exit: ${data.tag}Animator { property int own; to: 0; duration: 20 } }`)
        s.dialog.open()
        s.dialog.close()
        tryCompare(s.dialog, "visible", false)
        s.dialog.open()
        compare(s.dialog[data.name], 1)
    }

    function test_dialogsShareAnAnimation() {
        const s = scene(`NumberAnimation { id: rise; property: "z"; to: 3; duration: 10 }
            StageDialog { id: a; enter: rise } StageDialog { id: b; enter: rise }`)
        for (const dialog of [s.a, s.b]) {
            dialog.open()
            tryCompare(dialog, "opened", true)
            compare(dialog.z, 3)
        }
    }

    function test_slidingInDoesNotPlaceIt() {
        const s = scene(`StageDialog { id: dialog; width: 200; height: 100
            enter: NumberAnimation { property: "y"; from: -100; to: 250; duration: 20 }
            exit: NumberAnimation { property: "x"; to: 900; duration: 20 } }`)
        for (const opening of [1, 2]) {
            s.height = 600
            s.dialog.open()
            tryCompare(s.dialog, "opened", true)
            s.height = 400
            compare(rectOf(s.dialog, s), "300,150 200x100")
            s.dialog.close()
            tryCompare(s, "modalDepth", 0)
        }
    }

    function test_staysWhereEnterLeavesIt() {
        const s = scene(`StageDialog { id: dialog; width: 200; height: 100
            enter: NumberAnimation { property: "y"; from: 600; to: 500; duration: 20 } }`)
        s.dialog.open()
        tryCompare(s.dialog, "opened", true)
        compare(rectOf(s.dialog, s), "300,500 200x100")
    }

    function test_warnsOfWhatIsNoAnimation() {
        ignoreWarning(/enter must be an Animation/)
        const s = scene(`StageDialog { id: dialog; enter: Transition {} }`)
        s.dialog.open()
        verify(s.dialog.opened)
    }

    function test_aLeavingDialogHasNoShortcuts() {
        const s = scene(`StageDialog { id: dialog; exit: PauseAnimation { duration: 60000 }
            Shortcut { sequence: "Return"; onActivated: { note("saved"); dialog.accept() } } }`)
        s.dialog.open()
        keyClick(Qt.Key_Return)
        keyClick(Qt.Key_Return)
        compare(s.heard(), "saved")
    }

    function test_aCollapsedDialogComesBackWhole() {
        const s = scene(`StageDialog { id: dialog; padding: 0; Item { id: content; width: 200; height: 100 }
            exit: NumberAnimation { property: "height"; to: 0; duration: 1 } }`)
        s.dialog.open()
        const before = s.dialog.height
        s.dialog.close()
        tryCompare(s.dialog, "visible", false)
        s.content.height += 50
        s.dialog.open()
        compare(s.dialog.height, before + 50)
    }

    function test_aDialogThatHasSlidInStaysAboveTheInset() {
        const s = scene(`StageDialog { id: dialog; width: 200; height: 100; enter: NumberAnimation { property: "y"; from: 600; to: 450; duration: 50 } }`)
        s.dialog.open()
        tryVerify(() => s.dialog.opened)
        compare(s.dialog.y, 450)
        s.bottomInset = 200
        compare(s.dialog.y, 300)
        s.bottomInset = 0
        compare(s.dialog.y, 450)
    }
}
