// Runs with QT_QPA_GENERIC_PLUGINS=touchstage and TOUCHSTAGE_INSPECT=1, and imports nothing of ours.
import QtQuick
import QtQuick.Controls
import QtTest

TestCase {
    id: testCase

    name: "Attached"
    when: windowShown

    Component {
        id: program

        ApplicationWindow {
            property alias motor: motor
            property alias alarm: alarm
            property alias loader: loader
            property int wheels: 0
            property int resets: 0

            width: 400; height: 300
            visible: true
            header: ToolBar { ToolButton { text: "Reset"; onClicked: ++resets } }

            MouseArea { id: motor; width: 100; height: 100; onWheel: ++wheels }
            Loader { id: loader; active: false; source: "OwnStage.qml" }
            Popup { id: alarm; x: 200; width: 100; height: 100; modal: true; closePolicy: Popup.NoAutoClose }
        }
    }

    function init() {
        failOnWarning(/.*/)
    }

    function open(properties) {
        const window = createTemporaryObject(program, testCase, properties ?? {})
        verify(waitForRendering(window.contentItem))
        return window
    }

    function findAll(item, type) {
        const inside = Array.from(item.children).map(child => findAll(child, type))
        return [].concat(String(item).match(type) ? [item] : [], ...inside)
    }

    function rootOf(item) {
        return item.parent ? rootOf(item.parent) : item
    }

    function stagesIn(window) {
        return findAll(rootOf(window.contentItem), /^(touchstage::Stage\(|OwnStage)/).map(stage => stage.objectName)
    }

    function test_aLaterWindowWorksAsBefore() {
        const window = open()
        compare(stagesIn(window), ["attached"])
        mouseClick(window.header, 10, 10)
        mouseWheel(window.motor, 10, 10, 0, 120)
        compare([window.resets, window.wheels], [1, 1])
    }

    function test_itsModalPopupsAreSealed() {
        const window = open()
        const touch = touchEvent(window.motor)
        touch.press(0, window.motor, 10, 10).commit()
        verify(window.motor.pressed)
        window.alarm.open()
        verify(!window.motor.pressed)
        touch.release(0, window.motor, 10, 10).commit()
    }

    function test_theInspectorNamesWhoHoldsAPress() {
        const window = open()
        const inspector = findAll(rootOf(window.contentItem), /^AutomaticInspector/)[0]
        mousePress(window.motor, 10, 10)
        tryVerify(() => /held by\s+.*MouseArea motor/.test(inspector.text), 5000, inspector.text)
        mouseRelease(window.motor, 10, 10)
    }

    function test_aWindowThatHasAStageIsLeftAlone() {
        const window = createTemporaryObject(program, testCase, { visible: false })
        window.loader.active = true
        window.show()
        verify(waitForRendering(window.contentItem))
        compare(stagesIn(window), ["own"])
    }

    function test_itMakesWayForAStageThatComesLater() {
        const window = open()
        window.loader.active = true
        tryVerify(() => stagesIn(window).join() === "own")
        window.loader.active = false
        tryVerify(() => stagesIn(window).join() === "attached")
    }
}
