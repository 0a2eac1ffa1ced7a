import QtQuick
import TouchStage
import "support"

// What a dialog inherits where it is declared reaches it while it is lifted.
StyledCase {
    name: "DialogInheritance"

    function test_contentLooksAsItWouldOnThePage_data() {
        const colours = ["'#123456'", "'#a0b0c0'"]
        const looks = [
            ["Basic", "palette.windowText", colours, "color"],
            ["Basic", "font.pixelSize", [28, 9], "font.pixelSize"],
            ["Basic", "font.italic", [true, false], "font.italic"],
            ["Basic", "LayoutMirroring.enabled", [true, false], "LayoutMirroring.enabled"],
            ["Material", "Material.theme", ["Material.Dark", "Material.Light"], "color"],
            ["Material", "Material.accent", ["Material.Teal", colours[0]], "linkColor"],
            ["Material", "Material.foreground", [colours[0], "undefined"], "color"],
            ["Universal", "Universal.theme", ["Universal.Dark", "Universal.Light"], "color"],
            ["Universal", "Universal.accent", ["Universal.Lime", colours[0]], "linkColor"],
        ]
        const rows = []
        for (const [style, name, values, seen] of looks) {
            for (const place of name.startsWith("font") ? ["app", "outer", "page"] : ["app", "stage", "page"])
                rows.push({tag: `${name} of the ${place}`, style, name, values, seen, place})
        }
        return rows
    }

    function test_contentLooksAsItWouldOnThePage(data) {
        const at = place => place !== data.place ? ""
            : `LayoutMirroring.childrenInherit: true; ${data.name}: app.first ? ${data.values[0]} : ${data.values[1]};`
        const label = `property string seen: String(${data.seen})`
        const app = application(data.style, `property bool first: true; ${at("app")}
            Page { id: outer; anchors.fill: parent; ${at("outer")}
                Stage { id: stage; anchors.fill: parent; coversWindow: true; ${at("stage")}
                    Pane { id: page; ${at("page")}
                        Label { id: beside; ${label} }
                        StageDialog { id: dialog
                            Label { id: early; ${label} }
                            Loader { id: late; active: false; sourceComponent: Label { ${label} } } } } } }`)
        const seen = () => [app.early.seen, app.late.item.seen]
        const first = app.beside.seen
        app.dialog.open()
        app.late.active = true
        compare(seen(), [first, first])
        app.first = false
        verify(app.beside.seen !== first)
        compare(seen(), [app.beside.seen, app.beside.seen])
        app.dialog.close()
        settle()
        app.first = true
        app.dialog.open()
        compare(seen(), [first, first])
    }

    function test_aPageKeepsItsThemeWhenTheWindowsChanges() {
        const app = application("Material", `property bool dark; Material.theme: dark ? Material.Dark : Material.Light
            Stage { anchors.fill: parent; coversWindow: true
                Item { Material.theme: Material.Light; StageDialog { id: dialog; Label { id: label } } } }`)
        app.dialog.open()
        const before = String(app.label.color)
        app.dark = true
        compare(String(app.label.color), before)
    }

    function test_followsAPageThatMoves() {
        const s = scene(`Pane { id: large; font.pixelSize: 28; locale: Qt.locale("de_DE") }
            Item { id: page; StageDialog { id: dialog; Button { id: button; onClicked: note("clicked") } } }`)
        s.dialog.open()
        s.page.parent = s.large
        tryVerify(() => s.button.font.pixelSize === 28)
        compare(s.button.locale.name, "de_DE")
        tester.tap(s.button)
        mouseClick(s.button)
        compare([s.heard(), s.dialog.activeFocus], ["clicked, clicked", true])
    }
}
