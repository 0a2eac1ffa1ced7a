import QtQuick
import TouchStage
import "support"

// The default look is that of a Controls Dialog in the same application.
StyledCase {
    name: "DialogLooks"

    readonly property string dialogs: `
        Stage { anchors.fill: parent
            StageMessageBox { id: box; title: "Title"; text: "Message"; buttons: ["Proceed", "Cancel"]; dimColor: "transparent" } }
        Dialog { id: stock; visible: true; modal: false; dim: false; Label { id: label } }`

    // The innermost item that shows this text.
    function textOf(item, text) {
        const inner = Array.from(item.children).map(child => textOf(child, text)).find(Boolean)
        return inner ?? (item.text === text ? item : undefined)
    }

    function test_hasTheColoursOfADialog_data() {
        const palette = `palette.window: dark ? "#202428" : "#f4f4f0"; palette.windowText: dark ? "white" : "black"
                         palette.buttonText: dark ? "white" : "black"`
        return [
            {tag: "Basic", theme: palette},
            {tag: "Fusion", theme: palette},
            {tag: "Material", theme: "Material.theme: dark ? Material.Dark : Material.Light"},
            {tag: "Universal", theme: "Universal.theme: dark ? Universal.Dark : Universal.Light"},
        ]
    }

    function test_hasTheColoursOfADialog(data) {
        const app = application(data.tag, `property bool dark; ${data.theme} ${dialogs}`)
        app.box.open()
        for (const dark of [false, true]) {
            app.dark = dark
            const corner = app.box.mapToItem(null, 8, app.box.height - 8)
            const panel = grabImage(app.contentItem).pixel(corner.x, corner.y)
            compare(panel.hslLightness < 0.5, dark)
            if (data.tag === "Material" || data.tag === "Universal")
                compare(String(panel), String(app.stock.background.color))
            else
                compare(String(panel), String(app.palette.window))
            for (const text of ["Title", "Message", "Cancel"])
                compare(textOf(app.box, text).color.hslLightness > 0.5, dark, text)
        }
    }

    function test_theDefaultButtonHasTheAccent_data() {
        return [{tag: "Material", name: "Material.accent"}, {tag: "Universal", name: "Universal.accent"},
                {tag: "Basic", name: "palette.highlight"}]
    }

    function test_theDefaultButtonHasTheAccent(data) {
        const app = application(data.tag, `property color accent; ${data.name}: accent; ${dialogs}`)
        app.box.open()
        for (const [accent, lightText] of [["#104080", true], ["#ffe040", false]]) {
            app.accent = accent
            const label = textOf(app.box, "Proceed")
            const edge = label.mapToItem(null, -3, 5)
            compare([String(grabImage(app.contentItem).pixel(edge.x, edge.y)), label.color.hslLightness > 0.5], [accent, lightText])
        }
    }

    function test_aLargeFontFits_data() {
        return ["Basic", "Fusion", "Material", "Universal"].map(tag => ({tag}))
    }

    function test_aLargeFontFits(data) {
        const app = application(data.tag, dialogs)
        app.box.open()
        compare(textOf(app.box, "Message").font, app.label.font)
        app.font.pixelSize = 28
        waitForRendering(app.contentItem)
        for (const text of ["Title", "Message", "Proceed", "Cancel"]) {
            const label = textOf(app.box, text)
            verify(label.font.pixelSize === 28 && !label.truncated && label.contentHeight <= label.parent.height, text)
        }
    }

    function test_aStyleThatIsLoadedButNotUsedDoesNotCount() {
        const s = createTemporaryQmlObject(`import QtQuick.Controls.Basic; import QtQuick.Controls.Material as M; import TouchStage
            Stage { M.Material.theme: M.Material.Dark; palette.window: "#f0e0d0"; StageWindow {} }`, this)
        compare(String(s.contentItem.children[0].look.panelColor), "#f0e0d0")
    }

    function test_itsOwnPaletteWinsOverTheTheme() {
        const app = application("Material", `Stage { StageWindow { id: window; palette.window: "#f0e0d0" } }`)
        compare(String(app.window.look.panelColor), "#f0e0d0")
    }

    function test_everyTextCanBeRead_data() {
        const styles = ["Basic", "Fusion", "Imagine", "Material", "Universal"]
        if (Number(qpa.version().split(".")[1]) >= 8)
            styles.push("FluentWinUI3")
        const themes = {
            usual: "",
            dark: `palette.window: "#202428"; palette.windowText: "white"; palette.button: "#404448"; palette.buttonText: "white"`,
            "only a dark window": `palette.window: "#202428"`,
            "only light text": `palette.windowText: "white"; palette.buttonText: "white"; palette.highlight: "#80c0ff"`,
        }
        const rows = []
        for (const style of styles) {
            for (const name in themes) {
                const own = name === "dark" && ["Material", "Universal"].includes(style) ? `${style}.theme: ${style}.Dark` : themes[name]
                rows.push({tag: `${style}, ${name}`, style, theme: own})
            }
        }
        return rows
    }

    function test_everyTextCanBeRead(data) {
        const app = application(data.style, `${data.theme}\n${dialogs}`)
        app.stock.close()
        tryVerify(() => !app.stock.visible)
        app.box.open()
        const picture = grabImage(app.contentItem)
        for (const text of ["Title", "Message", "Proceed", "Cancel"]) {
            const label = textOf(app.box, text)
            const beside = label.mapToItem(null, -3, 5)
            const ground = picture.pixel(beside.x, beside.y)
            const grey = color => 0.3 * color.r + 0.59 * color.g + 0.11 * color.b
            verify(Math.abs(grey(Qt.tint(ground, label.color)) - grey(ground)) > 0.35, `${text} is ${label.color} on ${ground}`)
        }
    }
}
