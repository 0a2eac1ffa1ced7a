import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "Window"

    function windowScene(extra = "") {
        return scene(`StageWindow { id: w; x: 100; y: 100; width: 300; height: 200; ${extra} }`)
    }

    function test_defaults() {
        const w = windowScene().w
        verify(w.visible && w.opaque && w.movable && w.keepWithinStage && !w.modal && !w.resizable)
        verify(w.background && w.header && !w.footer)
    }

    function test_drag_data() {
        const resizable = "resizable: true; minimumWidth: 150; minimumHeight: 120"
        return [
            {tag: "title bar", from: [150, 20], by: [50, 30], rect: "150,130 300x200"},
            {tag: "ToolBar", extra: "header: ToolBar { height: 40 }", from: [150, 20], by: [50, 30], rect: "150,130 300x200"},
            {tag: "modal", extra: "modal: true", from: [150, 20], by: [50, 30], rect: "150,130 300x200"},
            {tag: "body", from: [150, 100], by: [50, 30], rect: "100,100 300x200"},
            {tag: "not movable", extra: "movable: false; title: 'T'", from: [150, 20], by: [50, 30], rect: "100,100 300x200"},
            {tag: "kept", from: [150, 20], by: [-240, 460], rect: "0,400 300x200"},
            {tag: "not kept", extra: "keepWithinStage: false", from: [150, 20], by: [-240, 0], rect: "-140,100 300x200"},
            {tag: "not resizable", from: [295, 100], by: [50, 0], rect: "100,100 300x200"},
            {tag: "right", extra: resizable, from: [286, 100], by: [50, 30], rect: "100,100 350x200"},
            {tag: "left", extra: resizable, from: [14, 100], by: [-50, 0], rect: "50,100 350x200"},
            {tag: "bottom", extra: resizable, from: [150, 186], by: [50, 30], rect: "100,100 300x230"},
            {tag: "corner", extra: resizable, from: [295, 195], by: [-290, -190], rect: "100,100 150x120"},
            {tag: "outside the right", extra: resizable, from: [310, 100], by: [50, 0], rect: "100,100 350x200"},
            {tag: "outside the left", extra: resizable, from: [-10, 100], by: [-50, 0], rect: "50,100 350x200"},
            {tag: "outside the corner", extra: resizable, from: [310, 210], by: [50, 30], rect: "100,100 350x230"},
            {tag: "outside a modal", extra: resizable + "; modal: true", from: [310, 100], by: [50, 0], rect: "100,100 350x200"},
            {tag: "outside a narrow border", extra: resizable + "; resizeBorder: 8", from: [302, 100], by: [50, 0], rect: "100,100 300x200"},
            {tag: "beyond the border", extra: resizable, from: [320, 100], by: [50, 0], rect: "100,100 300x200"},
            {tag: "no minimum", extra: "resizable: true", from: [295, 195], by: [-390, -290], rect: "100,100 64x60"},
        ]
    }

    function test_drag(data) {
        const s = windowScene(data.extra)
        drag(s.w, ...data.from, ...data.by)
        compare(rectOf(s.w, s), data.rect)
    }

    function test_theOuterBorderWinsOverWhatIsBeneath_data() {
        return [{tag: "MouseArea", page: `MouseArea { anchors.fill: parent; onPressed: note("page") }`},
                {tag: "Actor", page: `Actor { anchors.fill: parent; InputListener { onTouchDown: note("page") } }`}]
    }

    function test_theOuterBorderWinsOverWhatIsBeneath(data) {
        const s = scene(`${data.page} StageWindow { id: w; x: 100; y: 100; width: 300; height: 200 }`)
        tester.tap(s, 410, 200)
        compare(s.heard(), "page")
        s.w.resizable = true
        drag(s, 410, 200, 50, 0)
        mouseDrag(s, 200, 310, 0, 40)
        compare([s.heard(), rectOf(s.w, s)], ["", "100,100 350x240"])
    }

    function test_returnsToWhereItWasParked_data() {
        const rows = []
        for (const place of ["x: 20; y: 40", "x: 20; y: bar.height", "x: 20; y: bar.height + 400",
                             "x: stage.width - width - 20; y: stage.height - height - 20", "y: stage.height * 0.8"]) {
            for (const type of ["StageWindow", "StageDialog"])
                rows.push({tag: `${type}, ${place}`, type, place}, {tag: `${type}, ${place}, dragged`, type, place, dragged: true})
        }
        return rows
    }

    function test_returnsToWhereItWasParked(data) {
        const s = scene(`Item { id: bar; height: 40 }
            ${data.type} { id: w; width: 160; height: 120; movable: true; visible: true; ${data.place} }`)
        if (data.dragged)
            drag(s.w, 80, 20, 500 - s.w.x, 450 - s.w.y)
        const parked = rectOf(s.w, s)
        verify(!data.dragged || parked === "500,450 160x120")
        for (const pause of [() => {}, settle]) {
            s.width = 400
            s.height = 300
            settle()
            verify(s.w.x + 160 <= 400 && s.w.y + 120 <= 300, rectOf(s.w, s))
            s.width = 800
            pause()
            s.height = 600
            settle()
            compare(rectOf(s.w, s), parked)
        }
    }

    function test_theProgramMayMoveItAfterADrag() {
        const s = scene(`property real place: 20; StageWindow { id: w; x: stage.place; width: 160; height: 120 }`)
        drag(s.w, 80, 20, 300, 400)
        s.place = 60
        settle()
        s.height = 300
        s.w.y = 50
        s.height = 600
        settle()
        compare(rectOf(s.w, s), "60,50 160x120")
    }

    function test_aBindingMayKeepItBeyondTheEdge() {
        const s = scene(`StageWindow { id: w; x: stage.width; width: 160; height: 120 }`)
        s.width = 400
        settle()
        compare(s.w.x, 400)
    }

    function test_refusesAPartThatCannotBeOne_data() {
        const rows = []
        for (const part of ["header", "footer", "background"]) {
            for (const value of ["w", "w.contentItem", "page", "stage"])
                rows.push({tag: `${part}: ${value}`, part, value})
        }
        return rows.concat({tag: "footer: w.header", part: "footer", value: "w.header"})
    }

    function test_refusesAPartThatCannotBeOne(data) {
        const s = scene(`function misuse() { w.${data.part} = ${data.value} } Item { id: page; StageWindow { id: w; modal: true } }`)
        const before = s.w[data.part]
        ignoreWarning(new RegExp(`:\\d+:\\d+: QML StageWindow: ${data.part} cannot be`))
        s.misuse()
        settle()
        verify(s.w[data.part] === before)
    }

    function test_raisedByAPress_data() {
        return [{tag: "title bar", at: [20, 20]}, {tag: "body", at: [20, 150]}, {tag: "Button", at: [30, 70]}]
    }

    function test_raisedByAPress(data) {
        const s = scene(`StageWindow { id: lower; width: 300; height: 200; Button {} }
            StageWindow { id: upper; x: 200; width: 300; height: 200 }`)
        verify(s.hit(250, 100) === s.upper)
        tester.tap(s.lower, ...data.at)
        verify(s.hit(250, 100) === s.lower)
    }

    function test_theTitleBarWinsOverContent() {
        const s = windowScene(`MouseArea { y: -60; width: 200; height: 150; onPressed: note("content") }
            header: Item { Button { id: shut; x: 250; width: 40; onClicked: note("button") } }`)
        drag(s.w, 100, 20, 40, 0)
        tester.tap(s.shut)
        compare([s.w.x, s.heard()], [140, "button"])
    }

    function test_theFooterHidesContentFromInput_data() {
        const actor = `Actor { width: 200; height: 400; ClickListener { onClicked: note("content") } }`
        return [
            {tag: "Actor", content: actor},
            {tag: "ActorGroup", content: `ActorGroup { width: 200; height: 400; ${actor} }`},
            {tag: "TouchLayer", content: `TouchLayer { width: 200; height: 400; onTouchBegan: note("content") }`},
            {tag: "MouseArea", content: `MouseArea { width: 200; height: 400; onClicked: note("content") }`},
        ]
    }

    function test_theFooterHidesContentFromInput(data) {
        const s = windowScene(`footer: Item { height: 50 } ${data.content}`)
        tester.tap(s.w, 100, 175)
        compare(s.heard(), "")
        verify(s.hit(200, 275) === s.w)
        tester.tap(s.w, 100, 140)
        compare(s.heard(), "content")
        s.w.footer.visible = false
        s.w.ensurePolished()
        tester.tap(s.w, 100, 175)
        compare(s.heard(), "content")
    }

    function test_contentUnderTheTitleBarHitsEvenAnUntouchableWindow() {
        for (const footer of ["null", "Item { height: 50 }"]) {
            const s = windowScene(`touchable: Actor.ChildrenOnly; footer: ${footer}
                Actor { y: -60; width: 100; height: 100 }`)
            verify(s.hit(150, 120) === s.w)
            verify(s.hit(350, 120) === null)
        }
    }

    function test_movingKeepsItSizedByContent() {
        const s = scene(`StageWindow { id: w; padding: 0; Item { id: content; width: 200; height: 100 } }`)
        drag(s.w, 100, 20, 40, 0)
        s.content.width = 300
        tryCompare(s.w, "width", 300)
    }

    function test_staysOnAStageThatShrinks() {
        const s = windowScene()
        s.width = 350
        compare(rectOf(s.w, s), "50,100 300x200")
    }

    function test_aModalIsLiftedAndComesBack() {
        const s = scene(`Item { id: home; x: 50; y: 50; width: 10; height: 10; clip: true
                StageWindow { id: w; x: 100; y: 100; modal: true; Button { id: inside; onClicked: note("inside") } } }
            MouseArea { z: 100; anchors.fill: parent; onClicked: note("page") }`)
        compare(rectOf(s.w.parent, s), "0,0 800x600")
        tester.tap(s.inside)
        tester.tap(s, 700, 500)
        compare(s.heard(), "inside")
        for (const [item, name] of [[s.w, "visible"], [s.w, "modal"], [s.home, "visible"]]) {
            item[name] = false
            tester.tap(s, 700, 500)
            verify(s.w.parent === s.home && s.modalDepth === 0 && s.heard() === "page")
            item[name] = true
            verify(s.topModal === s.w)
        }
    }

    function test_aLayerInsideGetsItsTurn() {
        const s = windowScene(`TouchLayer { onTouchBegan: touch => { touch.claim(); note("layer") } }`)
        tester.tap(s.w)
        tester.tap(s.w, 150, 20)
        compare(s.heard(), "layer")
    }

    function test_theTitleIsPlainText() {
        compare(labelled(windowScene(`title: "<b>x</b>"`).w, "<b>x</b>").textFormat, Text.PlainText)
    }

    function test_warnsOfABadLength() {
        ignoreWarning(/padding must be a length of 0 or more/)
        compare(windowScene("padding: -1").w.padding, 0)
    }

    function test_oneThatWasHiddenComesBackIntoAStageThatShrank() {
        const s = scene(`StageWindow { id: window; x: 600; y: 450; width: 100; height: 100 }
            Flickable { anchors.fill: parent; contentHeight: 2000; StageWindow { id: scrolled; y: 1000; width: 100; height: 100 } }`)
        s.window.visible = false
        s.width = 400
        s.height = 300
        s.window.visible = true
        compare([s.window.x, s.window.y, s.scrolled.y], [300, 200, 1000])
    }

    function test_madeModalAgainWhileItIsLowered() {
        const s = scene(`Button { id: button; onClicked: note("clicked") }
            StageWindow { id: window; x: 200; width: 100; height: 100; modal: true; onParentChanged: modal = true }`)
        s.window.modal = false
        compare([s.window.modal, s.modalDepth], [true, 1])
        tester.tap(s.button)
        compare(s.heard(), "")
    }
}
