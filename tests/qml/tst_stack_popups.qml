import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// Popups among popups: what Qt alone gets wrong, and what a popup outside the overlay must keep.
SceneCase {
    id: testCase
    name: "StackOfPopups"

    readonly property string drawer: `Drawer { id: drawer; width: 300; height: 600; dragMargin: 20 }`
    // It has the overlay to itself, since it is above all other popups.
    readonly property string tray: `Foreground { Popup { id: tray; x: 700; width: 50; height: 50 } }`

    function cleanup() {
        tester.reset()
    }

    function dragDrawerOut(s) {
        const finger = tester.press(s, 5, 300)
        for (const x of [50, 100, 150]) {
            finger.moveTo(s, x, 300)
            waitForRendering(s, 100)
        }
        tryVerify(() => s.drawer.position > 0)
        return finger
    }

    function test_aDrawerIsNeverLeftHalfOut_data() {
        return [
            {tag: "a second finger", end: (s, finger) => { tester.tap(s, 600, 300); finger.release() }},
            {tag: "a modal Popup", end: (s, finger) => { s.form.open(); finger.release() }},
            {tag: "a cancel", end: () => tester.systemCancel()},
        ]
    }

    function test_aDrawerIsNeverLeftHalfOut(data) {
        const s = scene(`${drawer} Popup { id: form; modal: true }`)
        data.end(s, dragDrawerOut(s))
        tryVerify(() => s.drawer.opened || !s.drawer.visible)
    }

    function test_aModalPopupCancelsAPressInThePopupBeneath() {
        const s = scene(`Popup { id: pad; closePolicy: Popup.NoAutoClose
                Button { id: jog; onClicked: note("clicked"); onCanceled: note("canceled") } }
            Popup { id: form; x: 400; modal: true }`)
        s.pad.open()
        const finger = tester.press(s.jog)
        s.form.open()
        verify(!s.jog.pressed)
        finger.release()
        s.form.close()
        tester.tap(s.jog)
        compare(s.heard(), "canceled, clicked")
    }

    function test_aPopupThatReopensWhileClosingKeepsItsDimming_data() {
        return [{tag: "beneath a Foreground's popup", cover: "tray"}, {tag: "over a dialog", cover: "dialog"}]
    }

    function test_aPopupThatReopensWhileClosingKeepsItsDimming(data) {
        const s = scene(`Rectangle { anchors.fill: parent; color: "red" } ${tray}
            StageDialog { id: dialog; dimColor: "transparent" }
            Popup { id: form; width: 50; height: 50; modal: true; background: Rectangle { color: "blue" }
                exit: Transition { PauseAnimation { duration: 60000 } } }`)
        s.form.open()
        s.form.close()
        s[data.cover].open()
        s.form.open()
        settle()
        verify(grabImage(testCase).red(5, 595) < 255)
        compare(grabImage(testCase).blue(25, 25), 255)
        s.form.exit = null
    }

    function test_aDialogInAPopupOpensWithoutAWarning() {
        const s = scene(`Popup { id: form; StageDialog { id: question; Button { id: yes; onClicked: note("yes") } } }`)
        s.form.open()
        s.question.open()
        tester.tap(s.yes)
        compare(s.heard(), "yes")
    }

    function test_theFocusComesBackPastADialogThatClosedMeanwhile() {
        const s = scene(`TextField { id: field } StageDialog { id: first }
            Stage { anchors.fill: parent; StageDialog { id: second } }
            Popup { id: form; modal: true; focus: true }`)
        s.field.forceActiveFocus()
        for (const name of ["form", "first", "second"])
            s[name].open()
        for (const name of ["form", "first", "second"])
            s[name].close()
        tryVerify(() => s.field.activeFocus)
    }

    function test_theFocusComesBackToTheUpperOfTwoPopups() {
        const s = scene(`Stage { anchors.fill: parent } StageDialog { id: alarm }
            Popup { id: lower; focus: true } Popup { id: form; modal: true; focus: true }`)
        for (const name of ["lower", "form", "alarm"])
            s[name].open()
        s.alarm.close()
        verify(s.form.activeFocus)
    }

    function test_aPopupThatOpenedBeneathAnAlarmGetsTheFocusAfterIt_data() {
        return [{tag: "alone", withTray: false}, {tag: "beneath a Foreground's popup", withTray: true}]
    }

    function test_aPopupThatOpenedBeneathAnAlarmGetsTheFocusAfterIt(data) {
        const s = scene(`${tray} StageDialog { id: alarm; priority: -1 }
            Popup { id: form; modal: true; focus: true; TextField { id: field; focus: true } }`)
        s.tray.visible = data.withTray
        s.alarm.open()
        s.form.open()
        verify(s.alarm.activeFocus)
        s.alarm.close()
        verify(s.field.activeFocus)
    }

    function test_theFocusPassesFromPopupToPopupBeneathAForegroundsPopup() {
        const window = createTemporaryQmlObject(`import QtQuick; import QtQuick.Controls; import TouchStage
            ApplicationWindow {
                readonly property var popups: [tray, first, second]
                width: 800; height: 600; visible: true
                Stage { anchors.fill: parent; ${tray} TextField { focus: true } }
                Popup { id: first; focus: true }
                Popup { id: second; focus: true }
            }`, testCase)
        qpa.focusWindow(window)
        window.popups.forEach(popup => popup.open())
        window.popups[2].close()
        verify(window.popups[1].activeFocus)
        qpa.focusWindow(testCase.Window.window)
    }
}
