import QtQuick
import TouchStage
import "support"

// What StageTester's wait() and longPress() move, and that real time goes on afterwards.
SceneCase {
    name: "TesterClock"

    readonly property int holdTime: Qt.styleHints.mousePressAndHoldInterval
    readonly property int minute: 60000

    function test_waitFiresATimerWhenItIsDue() {
        const s = scene(`Timer { id: timer; interval: 60000; onTriggered: note("due") }`)
        s.timer.start()
        tester.wait(minute / 2)
        compare(s.heard(), "")
        tester.wait(minute / 2)
        compare(s.heard(), "due")
    }

    function test_aRepeatingTimerKeepsEveryBeat() {
        const s = scene(`Timer { id: timer; property int beats; interval: 10000; repeat: true; onTriggered: ++beats }`)
        s.timer.start()
        tester.wait(10 * minute)
        compare(s.timer.beats, 60)
    }

    function test_waitMovesAnAnimation() {
        const s = scene(`Item { id: box; NumberAnimation on x { id: slide; from: 0; to: 100; duration: 60000 } }`)
        tester.wait(minute / 2)
        fuzzyCompare(s.box.x, 50, 5)
        tester.wait(minute / 2)
        compare([s.box.x, s.slide.running], [100, false])
    }

    function test_waitEndsTheAnimationOfADialog() {
        const s = scene(`StageDialog { id: dialog; exit: NumberAnimation { property: "opacity"; to: 0; duration: 60000 } }`)
        s.dialog.open()
        s.dialog.close()
        verify(s.dialog.visible)
        tester.wait(minute)
        verify(!s.dialog.visible)
    }

    function test_realTimeGoesOnAfterAWait() {
        const s = scene(`Timer { id: timer; interval: 60200; running: true }
            Item { id: box; NumberAnimation on x { from: 0; to: 100; duration: 60200 } }`)
        tester.wait(minute)
        tryCompare(s.timer, "running", false)
        tryCompare(s.box, "x", 100)
    }

    function test_longPressHoldsStockItems_data() {
        return [{tag: "MouseArea", item: `MouseArea { anchors.fill: parent; onPressAndHold: note("held") }`},
                {tag: "Button", item: `Button { anchors.fill: parent; onPressAndHold: note("held") }`},
                {tag: "TapHandler", item: `Item { anchors.fill: parent; TapHandler { onLongPressed: note("held") } }`}]
    }

    function test_longPressHoldsStockItems(data) {
        const s = scene(data.item)
        tester.tap(s)
        tester.wait(2 * holdTime)
        compare(s.heard(), "")
        tester.longPress(s)
        compare(s.heard(), "held")
    }

    function test_waitsAddUpForAHeldFinger() {
        const s = scene(`MouseArea { anchors.fill: parent; pressAndHoldInterval: 60000; onPressAndHold: note("held") }`)
        for (let press = 0; press < 2; ++press) {
            const finger = tester.press(s)
            tester.wait(minute / 2)
            compare(s.heard(), "")
            tester.wait(minute / 2)
            compare(s.heard(), "held")
            tester.wait(minute)
            finger.release()
        }
    }

    function test_theGapsBetweenTapsMoveNoTimer() {
        const s = scene(`Timer { interval: 20000; running: true; onTriggered: note("due") }
            MouseArea { width: 100; height: 100; pressAndHoldInterval: 20000; onPressAndHold: note("held") }`)
        tester.press(s, 50, 50)
        for (let tap = 0; tap < 60; ++tap)
            tester.tap(s)
        tester.wait(1)
        compare(s.heard(), "")
    }

    function test_aHandlerMayWait() {
        const s = scene(`Timer { id: first; interval: 60000; running: true }
            Timer { interval: 120000; running: true; onTriggered: note("second") }`)
        s.first.triggered.connect(() => tester.wait(minute))
        tester.wait(minute)
        compare(s.heard(), "second")
    }

    function test_theMonkeysResetMayWait() {
        const s = scene(`Timer { id: timer; interval: 60000 }`)
        const reset = () => {
            s.timer.restart()
            tester.wait(minute + 100)
        }
        const result = tester.monkey({steps: 3, reset, check: () => !s.timer.running})
        verify(result.ok, result.text)
    }

    function test_aLongPressCountsFromItsOwnPress() {
        const s = scene(`MouseArea { id: area; width: 99; height: 99; onClicked: note("click"); onPressAndHold: note("hold") }`)
        tester.tap(s.area)
        tester.wait(Qt.styleHints.mousePressAndHoldInterval - 100)
        const finger = tester.press(s.area)
        tester.wait(150)
        finger.release()
        compare(s.heard(), "click, click")
    }

    function test_aPressThatNoStageRoutesHasNoContenders() {
        const s = scene(`Stage { width: 10; height: 10 } Button { id: beside; x: 400 }`)
        s.beside.parent = s.parent
        s.visible = false
        compare(tester.tap(s.beside).contenders.length, 0)
    }

    function test_resetTellsOfAPopupThatReopens() {
        const s = scene(`Popup { id: stubborn; property bool reopens: true; onClosed: reopens && Qt.callLater(open) }`)
        s.stubborn.open()
        ignoreWarning(/a popup is still open/)
        tester.reset()
        s.stubborn.reopens = false
        verify(s.stubborn.visible)
    }

    function test_resetLeavesNothingThatIsClosingOrWaiting() {
        const s = scene(`Button { id: button; x: 400; onClicked: note("clicked") } Drawer { id: drawer; width: 100; height: 300 }
            Item { id: hidden; visible: false; StageDialog { id: dialog } }`)
        s.dialog.open()
        s.drawer.open()
        tryCompare(s.drawer, "opened", true)
        tester.reset()
        s.hidden.visible = true
        tester.tap(s.button)
        compare([s.heard(), s.dialog.visible], ["clicked", false])
    }

    function test_aLongPressThatAModalCancelsMeanwhileDoesNotFire() {
        const s = scene(`TextField { id: field; onPressAndHold: note("held") } StageDialog { id: alarm }
            Timer { id: timer; interval: 300; onTriggered: alarm.open() }`)
        s.timer.start()
        tester.longPress(s.field)
        compare([s.alarm.opened, s.heard()], [true, ""])
    }

    function test_aLongPressOutlastsAPressDelay() {
        const s = scene(`Flickable { anchors.fill: parent; contentHeight: 2000; pressDelay: 150
            Button { id: button; onClicked: note("clicked"); onPressAndHold: note("held") } }`)
        tester.longPress(s.button)
        compare(s.heard(), "held")
    }

    function test_aDialogMovesWithinAWaitOnceItsFingerIsCanceled() {
        const s = scene(`StageDialog { id: dialog; width: 200; height: 200; Slider { id: slider } }`)
        s.dialog.open()
        tester.wait(100)
        tester.press(s.slider)
        s.bottomInset = 300
        tester.systemCancel()
        tester.wait(100)
        verify(s.dialog.y + s.dialog.height <= 300)
    }
}
