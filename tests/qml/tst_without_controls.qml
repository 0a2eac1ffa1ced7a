import QtQuick
import QtTest
import TouchStage

// The module never loads Controls by itself, so it works where they are not installed.
Stage {
    id: stage

    width: 400
    height: 300
    palette.window: "#f0e0d0"

    StageMessageBox { id: box; title: "Title"; text: "Message" }

    TestCase {
        name: "WithoutControls"
        when: windowShown

        function hasAControl(item) {
            return "hoverEnabled" in item || Array.from(item.children).some(hasAControl)
        }

        function test_aMessageBoxHasThePlainLook() {
            failOnWarning(/.*/)
            box.open()
            verify(!hasAControl(stage.Window.contentItem))
            compare([String(box.look.panelColor), box.look.font.pixelSize], ["#f0e0d0", 15])
            keyClick(Qt.Key_Return)
            compare(box.clickedButton, 0)
        }
    }
}
