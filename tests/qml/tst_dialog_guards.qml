import QtQuick
import TouchStage
import "support"

// Guards go by when the user could first have seen a dialog. A sleep stands for a busy program.
AppCase {
    name: "DialogGuards"

    // The page opens the dialog, which fills the Stage.
    function panel(guardTime) {
        return launch(`signal tapped
            MouseArea { anchors.fill: parent; onClicked: { stage.tapped(); dialog.open() } }
            TextField { id: field }
            StageDialog { id: dialog; width: 600; height: 600; guardTime: ${guardTime}
                MouseArea { anchors.fill: parent; onPressed: note("answer") }
                Item { focus: true; Keys.onReturnPressed: note("answer") } }`)
    }

    function tap(x) {
        for (const state of ["p", "r"])
            qpa.touch(app, "screen", [[0, state, x, 300]])
    }

    function test_inputFromBeforeItWasSeenDoesNotAnswerIt_data() {
        const typing = () => {
            app.field.forceActiveFocus()
            type(Qt.Key_A, "a")
            app.stage.tapped()
            app.dialog.open()
        }
        const guards = {
            "guardTime": {guardTime: 400, open: () => tap(200), answer: () => { tap(400); type(Qt.Key_Return) }},
            "taps in one place": {guardTime: 0, open: () => tap(200), answer: () => tap(200)},
            "typing": {guardTime: 0, open: typing, answer: () => type(Qt.Key_Return)},
        }
        const ways = {
            "stamped when made": {stamp: 100},
            "stamped when read": {stamp: 520},
            "read after the frame": {stamp: 520, isRendered: true},
            "slow to open": {stamp: 520, slowHandler: true},
        }
        return [].concat(...Object.keys(guards).map(guard => Object.keys(ways).map(
            way => Object.assign({tag: `${guard}, ${way}`}, guards[guard], ways[way]))))
    }

    function test_inputFromBeforeItWasSeenDoesNotAnswerIt(data) {
        panel(data.guardTime)
        if (data.slowHandler)
            app.stage.tapped.connect(() => sleep(520))
        data.open()
        if (!data.slowHandler)
            sleep(520)
        if (data.isRendered)
            render()
        qpa.pause(data.stamp)
        data.answer()
        data.answer()
        compare(app.heard(), "")

        render()
        tester.wait(1000)
        qpa.pause(2000)
        data.answer()
        compare(app.heard(), data.guardTime ? "answer, answer" : "answer")
    }

    function test_aDoubleTapDoesNotAnswerADialogThatOpensBetweenItsTaps_data() {
        return [{tag: "a reply", pause: 30, heard: ""}, {tag: "much later", pause: 2000, heard: "answer"}]
    }

    function test_aDoubleTapDoesNotAnswerADialogThatOpensBetweenItsTaps(data) {
        launch(`MouseArea { anchors.fill: parent }
            StageDialog { id: dialog; width: 600; height: 600; MouseArea { anchors.fill: parent; onPressed: note("answer") } }`)
        tap(200)
        frame()
        tester.wait(data.pause)
        qpa.pause(data.pause)
        app.dialog.open()
        tap(200)
        compare(app.heard(), data.heard)
    }

    function test_aDoubleTapDoesNotAnswerAModalThatOpensWhileItsFirstTapIsDown_data() {
        return [{tag: "it stays", heard: "page"}, {tag: "it has gone", closes: true, heard: "page, page"}]
    }

    function test_aDoubleTapDoesNotAnswerAModalThatOpensWhileItsFirstTapIsDown(data) {
        launch(`Actor { anchors.fill: parent; InputListener { onTouchDown: e => { e.handle(); note("page") } } }
            StageDialog { id: dialog; width: 600; height: 600; MouseArea { anchors.fill: parent; onPressed: note("answer") } }`)
        send("finger", "p", Qt.point(200, 300))
        app.dialog.open()
        send("finger", "r", Qt.point(200, 300))
        frame()
        if (data.closes)
            app.dialog.close()
        tap(200)
        compare(app.heard(), data.heard)
    }

    function test_otherChangesLeaveTheGuardOfAModal_data() {
        return [
            {tag: "a toast opens", act: () => app.toast.open()},
            {tag: "it is asked again", act: () => app.dialog.ask()},
            {tag: "another modal comes and goes", act: () => { app.busy.open(); app.busy.close() }},
            {tag: "a palm has landed", palm: [[1, "s", 500, 500]], act: () => {}}
        ]
    }

    function test_otherChangesLeaveTheGuardOfAModal(data) {
        launch(`MouseArea { anchors.fill: parent }
            StageDialog { id: dialog; width: 600; height: 600
                Actor { anchors.fill: parent; InputListener { onTouchDown: e => { e.handle(); note("answer") } } } }
            StageDialog { id: busy }
            Foreground { StageDialog { id: toast; modal: false; x: 0; y: 0; width: 50; height: 30 } }`)
        tap(200)
        frame()
        if (data.palm)
            qpa.touch(app, "screen", [[1, "p", 500, 500]])
        app.dialog.ask()
        data.act()
        frame()
        for (const heard of ["", "answer"]) {
            for (const state of ["p", "r"])
                qpa.touch(app, "screen", (data.palm ?? []).concat([[0, state, 200, 300]]))
            compare(app.heard(), heard)
        }
        if (data.palm)
            qpa.touch(app, "screen", [[1, "r", 500, 500]])
    }

    function test_aModalThatComesAndGoesLeavesTheGuardOfAnAnswer() {
        launch(`MouseArea { anchors.fill: parent; onPressed: note("page") }
            StageDialog { id: dialog; width: 600; height: 600; MouseArea { anchors.fill: parent; onClicked: dialog.accept() } }
            StageDialog { id: busy }`)
        show(app.dialog)
        tap(200)
        frame()
        show(app.busy)
        hide(app.busy)
        tap(200)
        compare(app.heard(), "")
    }

    function test_aDoubleTapDoesNotAnswerAModalThatIsUncovered_data() {
        const covers = {
            "modal popup": "Dialog { id: cover; modal: true; width: 600; height: 600 }",
            "modeless popup": "Dialog { id: cover; width: 600; height: 600 }",
            "menu": "Menu { id: cover; width: 600; height: 600; MenuItem {} }",
            "dialog": "StageDialog { id: cover; width: 600; height: 600 }"
        }
        return [].concat(...pointers.map(device => Object.keys(covers).map(
            kind => ({tag: `${kind}, ${device}`, device, qml: covers[kind]}))))
    }

    function test_aDoubleTapDoesNotAnswerAModalThatIsUncovered(data) {
        launch(`StageDialog { id: dialog; width: 600; height: 600; MouseArea { anchors.fill: parent; onPressed: note("answer") } }
            ${data.qml}`)
        show(app.dialog)
        show(app.cover)
        const tapOnce = () => ["p", "r"].forEach(state => send(data.device, state, Qt.point(200, 300)))
        tapOnce()
        wait(0)
        hide(app.cover)
        tapOnce()
        compare(app.heard(), "")
        qpa.pause(1000)
        tapOnce()
        compare(app.heard(), "answer")
    }

    function test_aDoubleTapDoesNotAnswerAModalWhereverItsCoverGoes_data() {
        const button = action => `contentItem: Button { onClicked: ${action} }`
        const exit = animation => `exit: Transition { NumberAnimation { ${animation} duration: 50 } }`
        return [
            {tag: "unloaded", qml: `Popup { ${button("cover.active = false")}`},
            {tag: "drawer", qml: `Drawer { modal: false; ${exit("")} ${button("cover.item.close()")}`},
            {tag: "moved", qml: `Popup { margins: -1; ${exit("property: 'y'; to: 590;")} ${button("cover.item.close()")}`}
        ]
    }

    function test_aDoubleTapDoesNotAnswerAModalWhereverItsCoverGoes(data) {
        launch(`StageDialog { id: dialog; width: 600; height: 600; MouseArea { anchors.fill: parent; onPressed: note("answer") } }
            Loader { id: cover; sourceComponent: ${data.qml}
                width: 500; height: 600 } }`)
        show(app.dialog)
        show(app.cover.item)
        const tapOnce = () => ["p", "r"].forEach(state => send("touch", state, Qt.point(200, 300)))
        tapOnce()
        tryVerify(() => !app.cover.item?.visible)
        wait(0)
        tapOnce()
        compare(app.heard(), "")
        qpa.pause(1000)
        tapOnce()
        compare(app.heard(), "answer")
    }

    function test_aPopupThatClosesElsewhereDropsNoTap() {
        launch(`StageDialog { id: dialog; width: 600; height: 600; MouseArea { anchors.fill: parent; onPressed: note("0") } }
            Popup { id: toast; width: 100; height: 40; closePolicy: Popup.NoAutoClose }`)
        show(app.dialog)
        show(app.toast)
        for (const between of [() => hide(app.toast), () => {}]) {
            for (const state of ["p", "r"])
                send("touch", state, Qt.point(200, 300))
            between()
        }
        compare(app.heard(), "0, 0")
    }

    function test_aLaterDoubleTapOnTheSamePixelIsNotGuarded() {
        panel(0)
        tap(200)
        frame()
        qpa.pause(2000)
        tap(200)
        tap(200)
        compare(app.heard(), "answer, answer")
    }

    function test_aModelessDialogThatOpensByItselfTakesNoTap() {
        launch(`MouseArea { anchors.fill: parent; onPressed: note("key") } StageDialog { id: dialog; modal: false; x: 0; y: 0 }`)
        tap(200)
        frame()
        app.dialog.open()
        tap(200)
        verify(app.heard().startsWith("key, key"))
    }

    function test_typingGoesOnThroughKeysWithNoText_data() {
        return ["Shift", "AltGr", "CapsLock", "Control", "Mode_switch", "Multi_key", "Dead_Acute", "Delete"].map(tag => ({tag}))
    }

    function test_typingGoesOnThroughKeysWithNoText(data) {
        panel(0)
        app.field.forceActiveFocus()
        type(Qt.Key_A, "a")
        type(Qt["Key_" + data.tag])
        app.dialog.open()
        type(Qt["Key_" + data.tag])
        type(Qt.Key_Return, "\r")
        compare(app.heard(), "")
    }

    function test_aScannersSecondEnterDoesNotAnswer() {
        panel(0)
        app.field.accepted.connect(() => app.dialog.open())
        app.field.forceActiveFocus()
        type(Qt.Key_7, "7")
        type(Qt.Key_Return, "\r")
        type(Qt.Key_Return, "\r")
        compare([app.dialog.visible, app.heard()], [true, ""])
        render()
        tester.wait(1000)
        qpa.pause(2000)
        type(Qt.Key_Return, "\r")
        compare(app.heard(), "answer")
    }

    function test_aProgramThatIsBusyAfterTheFrameGoesByTheStamp_data() {
        return [{tag: "within the guard", stamp: 0, heard: ""}, {tag: "after it", stamp: 60000, heard: "answer"}]
    }

    function test_aProgramThatIsBusyAfterTheFrameGoesByTheStamp(data) {
        panel(300)
        tap(200)
        render()
        sleep(400)
        qpa.pause(data.stamp)
        tap(400)
        compare(app.heard(), data.heard)
    }

    function test_aWindowThatRendersNothingIsNotGuardedForEver() {
        panel(20)
        app.hide()
        app.dialog.open()
        wait(100)
        qpa.pause(1000)
        tap(400)
        compare(app.heard(), "answer")
    }
}
