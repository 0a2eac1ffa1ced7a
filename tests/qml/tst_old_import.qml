import QtQuick
import QtTest
import TouchStage 1.0
import TouchStage.Test 1.0

Stage {
    width: 100; height: 100

    Actor { id: actor; anchors.fill: parent; ClickListener { id: click } }
    StageTester { id: tester }
    SignalSpy { id: clicks; target: click; signalName: "clicked" }

    TestCase {
        name: "OldImport"
        when: windowShown

        function test_anImportOfTheFirstVersionWorks() {
            tester.tap(actor)
            compare(clicks.count, 1)
        }
    }
}
