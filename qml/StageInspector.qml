import QtQuick
import TouchStage

// Draws a Stage's hit areas, layers, modals, fingers and last route over it. It takes no input.
Item {
    id: inspector

    // When null, the Stage that it is declared in, or else the topmost one in its window.
    property Stage stage: null
    // What the panel says.
    readonly property string text: canvas.modalText + canvas.layerText + canvas.fingerText + canvas.crowdText + (canvas.route || "Press anywhere to see the route.")

    InspectorCanvas {
        id: canvas

        readonly property string modalText: canvas.section("Modals and popups, from the top", canvas.modals)
        readonly property string layerText: canvas.section("Layers, in order", canvas.layers)
        readonly property string fingerText: canvas.section("Fingers are held by", canvas.holders)
        readonly property string crowdText: canvas.partial ? "Too many areas to draw: press to see the Actors there.\n" : ""

        function section(title: string, lines: var): string {
            return lines.length > 0 ? title + "\n  " + lines.join("\n  ") + "\n" : "";
        }

        subject: inspector.stage ?? inspector
        active: inspector.visible
        opacity: inspector.opacity

        // Marks the last press.
        Rectangle {
            x: canvas.lastPress.x - width / 2
            y: canvas.lastPress.y - height / 2
            width: 8
            height: 8
            radius: 4
            color: "#d81b60"
            border.color: "white"
            visible: canvas.route !== ""
        }

        Rectangle {
            id: panel

            readonly property real margin: 8
            readonly property real lowY: canvas.height - height - margin

            // It moves up when a press lands behind it.
            x: margin
            y: canvas.lastPress.y > lowY && canvas.lastPress.x < x + width ? 3 * margin : lowY
            width: report.contentWidth + 2 * margin
            height: Math.min(report.contentHeight + 2 * margin, canvas.height * 0.45)
            radius: 4
            color: "#d0101418"
            clip: true

            Text {
                id: report

                x: panel.margin
                y: panel.margin
                width: canvas.width - 4 * panel.margin
                text: inspector.text
                textFormat: Text.PlainText
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignLeft
                color: "white"
                font.pixelSize: 11
                Accessible.ignored: true
            }
        }
    }
}
