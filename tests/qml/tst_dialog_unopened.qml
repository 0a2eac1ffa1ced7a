import QtQuick
import TouchStage
import "support"

// A dialog creates its default parts when it is first opened, or when one of them is first read.
SceneCase {
    name: "DialogUnopened"

    readonly property string box: `title: "Title"; text: "Many words. ".repeat(20); buttons: ["Cancel", "Delete"]`

    function itemsIn(item) {
        return Array.from(item.children).reduce((all, child) => all.concat(child, itemsIn(child)), [])
    }

    function hasParts(dialog) {
        return itemsIn(dialog).some(item => !String(item).startsWith("touchstage::Frame"))
    }

    function test_hasNoPartsUntilItIsOpened_data() {
        return [{tag: "StageDialog", own: `title: "Title"`}, {tag: "StageMessageBox", own: box}]
    }

    function test_hasNoPartsUntilItIsOpened(data) {
        const s = scene(`Button { id: button; onClicked: dialog.open() }
            property var hasTitle
            ${data.tag} { id: dialog; ${data.own}; onAboutToShow: note(stage.hasTitle()) }`)
        s.hasTitle = () => Boolean(labelled(s.dialog, "Title"))
        s.width = 700
        settle()
        verify(!hasParts(s.dialog))
        tester.tap(s.button)
        compare(s.heard(), "true")
        verify(labelled(s.dialog, "Title").visible)
    }

    function test_hasItsWholeSizeWhenItIsAboutToShow_data() {
        return [{tag: "StageMessageBox", own: box},
                {tag: "StageDialog", own: `title: "Title"; width: 200
                    ColumnLayout { width: parent.width; Label { Layout.fillWidth: true; wrapMode: Text.Wrap; text: "Many words. ".repeat(9) } }`}]
    }

    function test_hasItsWholeSizeWhenItIsAboutToShow(data) {
        const s = scene(`${data.tag} { id: dialog; onAboutToShow: note(width + " by " + height); ${data.own} }`)
        s.dialog.open()
        settle()
        compare(s.heard(), s.dialog.width + " by " + s.dialog.height)
    }

    function test_hasItsNewSizeWhenItIsAboutToShowAgain() {
        const s = scene(`StageMessageBox { id: dialog; onAboutToShow: note(width + " by " + height) }`)
        for (const [text, buttons] of [["Sure?", ["OK"]], ["Many words. ".repeat(20), ["OK"]], ["Sure?", ["Cancel", "A long label", "Another long label"]]]) {
            Object.assign(s.dialog, {text, buttons})
            s.dialog.open()
            settle()
            compare(s.heard(), s.dialog.width + " by " + s.dialog.height)
            s.dialog.close()
        }
    }

    function test_aDialogInsideDoesNotMakeItCreateItsParts() {
        const s = scene(`StageDialog { id: outer; title: "Title"; StageDialog { id: inner } }`)
        verify(s.inner.owner === s.outer && !labelled(s.outer, "Title"))
    }

    function test_itsSizeCountsItsContentAndTheTitleBar() {
        const s = scene(`StageDialog { id: dialog; title: "Title"; padding: 10; Item { width: 200; height: 100 } }`)
        compare([s.dialog.width, s.dialog.height], [220, 164])
        verify(!labelled(s.dialog, "Title"))
        s.dialog.open()
        compare([s.dialog.width, s.dialog.height], [220, 164])
    }

    function test_whatIsReadIsRight_data() {
        const values = ["titleBarHeight", "header?.height", "background?.width", "footer?.implicitWidth", "look.font.pixelSize",
                        "contentItem.children[0]?.implicitWidth"]
        const rows = []
        for (const value of values) {
            for (const when of ["bound from the start", "bound later", "read"])
                rows.push({tag: `${value}, ${when}`, value, when})
        }
        return rows
    }

    function test_whatIsReadIsRight(data) {
        const s = scene(`Pane { font.pixelSize: 40
                StageMessageBox { id: box; ${box} }
                StageMessageBox { id: opened; visible: true; ${box} } }
            function read(dialog) { return dialog.${data.value} }
            Loader { id: loader; active: ${data.when === "bound from the start"}
                sourceComponent: Item { height: box.${data.value} ?? 0 } }`)
        s.loader.active = data.when !== "read"
        compare(s.loader.item?.height ?? s.read(s.box), s.read(s.opened))
    }

    function test_aLeastSizeDoesNotKeepAMessageFromGrowing() {
        const s = scene(`StageMessageBox { id: free; ${box} }
            StageMessageBox { id: bounded; minimumWidth: 280; minimumHeight: 150; ${box} }`)
        s.free.open()
        s.bounded.open()
        compare(rectOf(s.bounded, s), rectOf(s.free, s))
    }

    function test_aPartThatIsSetBeforeTheFirstOpeningStays() {
        const s = scene(`Item { id: own; height: 30 } StageMessageBox { id: box; title: "Title" }`)
        s.box.header = null
        s.box.footer = s.own
        s.box.open()
        compare([s.box.header, s.box.titleBarHeight, s.box.footer], [null, 0, s.own])
    }
}
