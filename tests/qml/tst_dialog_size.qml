import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "DialogSize"

    readonly property string box: "Rectangle { implicitWidth: 200; implicitHeight: 50 }"

    function test_sizedByContent_data() {
        return [
            {tag: "Rectangle", content: `Rectangle { width: 200; height: 100 }`},
            {tag: "offset", content: `Item { width: 9; height: 9 } Item { x: 150; y: 60; width: 50; height: 40 }`},
            {tag: "centred", content: `Rectangle { anchors.centerIn: parent; width: 200; height: 100 }`},
            {tag: "cornered", content: `Item { anchors.right: parent.right; anchors.bottom: parent.bottom; width: 200; height: 100 }`},
            {tag: "filled", content: `Item { anchors.fill: parent; anchors.margins: 10; implicitWidth: 180; implicitHeight: 80 }`},
            {tag: "with fillers", content: `MouseArea { anchors.fill: parent } TouchLayer {} Item { width: 200; height: 100 }`},
            {tag: "hidden child", content: `Item { width: 200; height: 100 } Item { visible: false; width: 500; height: 500 }`},
            {tag: "bound to the window", content: `Item { width: w.width; height: w.height } Item { width: 200; height: 100 }`},
            {tag: "Column", content: `Column { ${box} ${box} }`},
            {tag: "filled Column", content: `Column { anchors.fill: parent; ${box} ${box} }`},
            {tag: "Repeater", content: `Column { Repeater { model: 2; ${box} } }`},
            {tag: "ColumnLayout", content: `ColumnLayout { spacing: 0; ${box} ${box} }`},
            {tag: "filled ColumnLayout", content: `ColumnLayout { anchors.fill: parent; spacing: 0; ${box}
                RowLayout { Item { Layout.fillWidth: true; Layout.fillHeight: true; implicitHeight: 50 } } }`},
            {tag: "Loader", content: `Loader { anchors.fill: parent; sourceComponent: Column { ${box} ${box} } }`},
            {tag: "ListView", content: `ListView { anchors.fill: parent; implicitWidth: 200; implicitHeight: contentHeight
                model: 2; delegate: ${box} }`},
        ]
    }

    function test_sizedByContent(data) {
        const window = scene(`StageWindow { id: w; padding: 10; titleBarHeight: 30; ${data.content} }`)
        compare(rectOf(window.w, window), "0,0 220x150")
        const s = scene(`StageDialog { id: w; padding: 10; titleBarHeight: 30; ${data.content} }`)
        s.w.open()
        compare(rectOf(s.w, s), "290,225 220x150")
        settle()
        compare([rectOf(s.w, s), rectOf(s.w.contentItem, s.w)], ["290,225 220x150", "10,40 200x100"])
    }

    function test_followsItsContent() {
        const s = scene(`StageDialog { id: dialog; padding: 0; Column { Repeater { id: rows; model: 2; ${box} } } }`)
        s.dialog.open()
        for (const count of [4, 1]) {
            s.rows.model = count
            settle()
            compare(rectOf(s.dialog, s), `300,${300 - 25 * count} 200x${50 * count}`)
        }
    }

    function test_textWraps_data() {
        const text = `id: label; wrapMode: Text.Wrap; text: "Many words. ".repeat(40)`
        const rows = []
        for (const [size, width] of [["width: 300", 300], ["", 800]]) {
            rows.push({tag: "width " + width, size, width, content: `Text { width: parent.width; ${text} }`},
                      {tag: "filled " + width, size, width, content: `Text { anchors.fill: parent; ${text} }`},
                      {tag: "Layout " + width, size, width,
                       content: `ColumnLayout { anchors.fill: parent; Text { Layout.fillWidth: true; ${text} } }`})
        }
        rows.push({tag: "Column", size: "width: 300", width: 300,
                   content: `Column { width: parent.width; Text { width: parent.width; ${text} } }`})
        return rows
    }

    function test_textWraps(data) {
        const s = scene(`StageDialog { id: dialog; padding: 10; ${data.size}\n ${data.content} }`)
        s.dialog.open()
        settle()
        verify(s.label.lineCount > 2)
        compare([s.dialog.width, s.label.width], [data.width, data.width - 20])
        fuzzyCompare(s.dialog.height, s.label.implicitHeight + 20, 1)
    }

    function test_placement_data() {
        return [
            {tag: "z: 0", before: "300,250", after: "200,150"},
            {tag: "x: 0", before: "0,250", after: "0,150"},
            {tag: "y: 20", before: "300,20", after: "200,20"},
            {tag: "x: 10; y: 480", before: "10,480", after: "10,300"},
            {tag: "x: 10; y: 480; keepWithinStage: false", before: "10,480", after: "10,480"},
            {tag: "x: parent.width - width", before: "600,250", after: "400,150"},
            {tag: "anchors.centerIn: parent", before: "300,250", after: "200,150"},
            {tag: "anchors.bottom: parent.bottom", before: "300,500", after: "200,300"},
            {tag: "anchors.left: parent.left", before: "0,250", after: "0,150"},
        ]
    }

    function test_placement(data) {
        const s = scene(`Item { x: 70; y: 70; width: 50; height: 50; clip: true
            StageDialog { id: dialog; width: 200; height: 100; ${data.tag} } }`)
        for (const opening of [1, 2]) {
            s.dialog.open()
            compare(rectOf(s.dialog, s), data.before + " 200x100")
            s.width = 600
            s.height = 400
            compare(rectOf(s.dialog, s), data.after + " 200x100")
            s.width = 800
            s.height = 600
            compare(rectOf(s.dialog, s), data.before + " 200x100")
            s.dialog.close()
        }
    }

    function test_neverLargerThanTheStage_data() {
        return [{tag: "Item { width: 980; height: 410 }"}, {tag: "width: 1000; height: 500"},
                {tag: "width: stage.width + 200; height: stage.height - 100"}, {tag: "minimumHeight: 500; width: 1000"},
                {tag: "implicitWidth: 1000; implicitHeight: 500"}]
    }

    function test_neverLargerThanTheStage(data) {
        const s = scene(`StageDialog { id: dialog; padding: 10; ${data.tag}
            header: Item { height: 30 } footer: Item { height: 40 } }`)
        s.dialog.open()
        compare(rectOf(s.dialog, s), "0,50 800x500")
        s.bottomInset = 300
        compare([s.dialog, s.dialog.header, s.dialog.contentItem, s.dialog.footer].map(item => rectOf(item, s)),
                ["0,0 800x300", "0,0 800x30", "10,40 780x210", "0,260 800x40"])
        s.bottomInset = 0
        compare(rectOf(s.dialog, s), "0,50 800x500")
    }

    function test_aBoundSizeSurvivesBeingLimited() {
        const s = scene(`property real wish: 900; StageDialog { id: dialog; width: stage.wish; height: 100 }`)
        s.dialog.open()
        for (const [wish, rect] of [[900, "0,250 800x100"], [400, "200,250 400x100"], [2000, "0,250 800x100"], [200, "300,250 200x100"]]) {
            s.wish = wish
            compare(rectOf(s.dialog, s), rect)
        }
    }

    function test_limitingOneAxisLeavesTheOtherToItsContent() {
        const s = scene(`StageDialog { id: dialog; width: stage.width + 1; padding: 0; Item { id: content; height: 100 } }`)
        compare(s.dialog.height, 100)
        s.dialog.open()
        s.content.height = 200
        settle()
        compare(rectOf(s.dialog, s), "0,200 800x200")
    }

    function test_headers_data() {
        return [
            {tag: `title: "Title"`, height: 44},
            {tag: `title: ""`, height: 0},
            {tag: `title: "Title"; header: null`, height: 0},
            {tag: `header: Rectangle {}`, height: 44},
            {tag: `header: Rectangle { height: 60 }`, height: 60},
            {tag: `header: Rectangle { implicitHeight: 60; anchors.fill: parent }`, height: 60},
            {tag: `header: Rectangle { height: 60; visible: false }`, height: 0},
            {tag: `header: RowLayout { ${box} }`, height: 50},
            {tag: `header: ToolBar { implicitHeight: 36 }`, height: 36},
            {tag: `titleBarHeight: 20; header: Rectangle { height: 60 }`, height: 20},
        ]
    }

    function test_headers(data) {
        const s = scene(`StageDialog { id: dialog; padding: 0; Item { width: 300; height: 100 } ${data.tag} }`)
        s.dialog.open()
        compare([s.dialog.titleBarHeight, rectOf(s.dialog.contentItem, s.dialog)], [data.height, `0,${data.height} 300x100`])
        if (data.height > 0)
            compare(rectOf(s.dialog.header, s.dialog), `0,0 300x${data.height}`)
    }

    function test_partsMayChange() {
        const s = scene(`property real tall: 30; Rectangle { id: plain }
            StageDialog { id: dialog; padding: 0; Item { width: 300; height: 100 }
                header: Item { height: stage.tall } footer: Item { height: stage.tall } }`)
        s.dialog.open()
        s.tall = 50
        tryCompare(s.dialog, "height", 200)
        s.dialog.footer.visible = false
        tryCompare(s.dialog, "height", 150)
        s.dialog.header.destroy()
        tryCompare(s.dialog, "height", 100)
        s.dialog.background = s.plain
        compare(rectOf(s.plain, s.dialog), "0,0 300x100")
    }

    function test_aStatePutsADefaultPartBack_data() {
        return ["background", "header", "footer"].map(tag => ({tag}))
    }

    function test_aStatePutsADefaultPartBack(data) {
        const s = scene(`Rectangle { id: plain; height: 20 } StageMessageBox { id: box; title: "Hot"; onAccepted: note("OK") }
            states: State { name: "hot"; PropertyChanges { target: box; ${data.tag}: plain } }`)
        s.box.open()
        const before = [s.box[data.tag], s.box.height]
        s.state = "hot"
        settle()
        compare(s.box[data.tag], s.plain)
        s.state = ""
        settle()
        verify(s.box[data.tag] === before[0] && s.box.height === before[1])
        tester.tap(labelled(s.box.footer, "OK"))
        compare(s.heard(), "OK")
    }

    function test_mirroredWithItsPage_data() {
        const mirror = "LayoutMirroring.enabled: stage.rightToLeft; LayoutMirroring.childrenInherit: true"
        return [{tag: "Stage", stage: mirror, page: ""}, {tag: "page", stage: "", page: mirror}]
    }

    function test_mirroredWithItsPage(data) {
        const s = scene(`property bool rightToLeft; ${data.stage}
            Item { ${data.page}
                StageDialog { id: dialog; width: 300; padding: 0; title: "Title"
                    Item { id: first; anchors.left: parent.left; width: 50; height: 50 } } }`)
        for (const rightToLeft of [true, false]) {
            s.rightToLeft = rightToLeft
            s.dialog.open()
            compare(s.first.x, rightToLeft ? 250 : 0)
            compare(labelled(s.dialog, "Title").effectiveHorizontalAlignment, rightToLeft ? Text.AlignRight : Text.AlignLeft)
            s.dialog.close()
        }
    }

    function test_contentThatOverflowsTakesNothingThroughTheFooter() {
        const s = scene(`StageDialog { id: dialog; footer: Rectangle { height: 50 }
            MouseArea { width: 200; height: 2000; onPressed: note("content") } }`)
        s.dialog.open()
        tester.tap(s.dialog.footer)
        compare(s.heard(), "")
        tester.tap(s.dialog)
        compare(s.heard(), "content")
    }
}
