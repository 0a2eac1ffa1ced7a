import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// hitMargin, focusOnPress and cursorShape, and an ActorGroup's actorsIn() and clip.
SceneCase {
    id: testCase
    name: "ActorMembers"

    function dot(name, x, extra = "") {
        return `Actor { id: ${name}; x: ${x}; y: 100; width: 10; height: 10; hitMargin: 20; ClickListener { onClicked: note("${name}") } ${extra} }`
    }

    function test_aMarginCountsWhereNoActorBesideItIsHit_data() {
        return [{tag: "item", host: "Item {"}, {tag: "group", host: "ActorGroup {"}]
    }

    function test_aMarginCountsWhereNoActorBesideItIsHit(data) {
        const s = scene(`Actor { id: ground; anchors.fill: parent }
            ${data.host} Actor { id: beside; x: 80; y: 100; width: 10; height: 10 } ${dot("a", 100)} ${dot("b", 130)} }`)
        compare([s.hit(85, 105), s.hit(95, 105), s.hit(119, 105), s.hit(121, 105), s.hit(160, 105), s.hit(161, 105)],
                [s.beside, s.a, s.a, s.b, s.b, s.ground])
        const finger = tester.press(s, 105, 125)
        finger.slideTo(s, 105, 85)
        finger.release()
        compare(s.heard(), "a")
    }

    function test_aMarginIsInTheWindowsPixels() {
        const s = scene(`Viewport { id: view; anchors.fill: parent; zoom: 4; ${dot("a", 100)} }`)
        compare([s.hit(459, 420), s.hit(461, 420)], [s.a, s.view])
        s.scale = 0.5
        compare([s.hit(479, 420), s.hit(481, 420)], [s.a, s.view])
    }

    function test_aMarginObeysCoversClipsAndTouchable() {
        const s = scene(`Item { width: 115; height: 200; clip: true; ${dot("a", 100)} ${dot("outside", 116)} }
            Actor { x: 80; y: 100; width: 10; height: 10; opaque: true; enabled: false } StageDialog { id: dialog }`)
        compare([s.hit(114, 105), s.hit(120, 105), s.hit(85, 105)], [s.a, null, null])
        s.a.touchable = Actor.Disabled
        compare(s.hit(95, 105), null)
        s.a.touchable = Actor.Enabled
        s.dialog.open()
        compare(s.hit(95, 105), s.dialog)
    }

    function test_focusOnPressCommitsAnEditBeforeTheClick() {
        const s = scene(`TextField { id: field; onEditingFinished: note("committed") }
            Actor { id: save; y: 100; width: 100; height: 100; ClickListener { onClicked: note("clicked") } }`)
        s.field.forceActiveFocus()
        keyClick(Qt.Key_A)
        tester.tap(s.save)
        compare(s.heard(), "clicked")
        s.save.focusOnPress = true
        tester.tap(s.save)
        compare([s.heard(), s.save.activeFocus], ["committed, clicked", true])
    }

    function test_theCursorIsThatOfTheInnermostActorWithOne_data() {
        return [{tag: "item", host: "Item {"}, {tag: "group", host: "ActorGroup {"}, {tag: "no bounds", host: "ActorGroup { width: 1; height: 1; clip: false;"}]
    }

    function test_theCursorIsThatOfTheInnermostActorWithOne(data) {
        const s = scene(`${data.host} Actor { id: outer; width: 300; height: 100; cursorShape: Qt.OpenHandCursor
            Actor { width: 100; height: 100; cursorShape: Qt.CrossCursor } Actor { x: 100; width: 100; height: 100 } } }`)
        const cursorAt = x => { mouseMove(s, x, 50); return qpa.cursorShape(testCase.Window.window) }
        compare([50, 150, 400, 250].map(cursorAt), [Qt.CrossCursor, Qt.OpenHandCursor, Qt.ArrowCursor, Qt.OpenHandCursor])
        s.outer.cursorShape = Qt.ClosedHandCursor
        compare(qpa.cursorShape(testCase.Window.window), Qt.ClosedHandCursor)
    }

    function test_theCursorFollowsActorsThatMoveUnderIt_data() {
        return [{tag: "Item"}, {tag: "ActorGroup"}]
    }

    function test_theCursorFollowsActorsThatMoveUnderIt(data) {
        const s = scene(`${data.tag} { Actor { id: first; width: 100; height: 100; cursorShape: Qt.OpenHandCursor; ClickListener {} }
            Actor { id: second; x: 100; width: 100; height: 100; cursorShape: Qt.CrossCursor; ClickListener {} } }`)
        mouseMove(s, 50, 50)
        s.first.x = 100
        s.second.x = 0
        testCase.Window.window.update()
        tryVerify(() => qpa.cursorShape(testCase.Window.window) === Qt.CrossCursor)
    }

    function test_actorsInListsThoseThatOverlapFromBottomToTop() {
        const s = scene(`ActorGroup { id: group
            Actor { id: high; z: 1; width: 50; height: 50 } Actor { id: low; x: 40; width: 50; height: 50; Actor { id: port; width: 5; height: 5 } }
            Actor { width: 50; height: 50; visible: false } Actor { id: turned; x: 200; y: 200; width: 100; height: 100; rotation: 45 } }`)
        compare(s.group.actorsIn(Qt.rect(45, 20, -20, -20)), [s.low, s.port, s.high])
        compare(s.group.actorsIn(Qt.rect(180, 180, 25, 25)), [])
        compare(s.group.actorsIn(Qt.rect(180, 240, 5, 20)), [s.turned])
    }

    function test_aGroupWithoutAClipHasNoBounds() {
        const s = scene(`Viewport { id: view; anchors.fill: parent; ActorGroup { id: group; clip: false
            Actor { id: far; x: -90000; y: 8200; width: 100; height: 100; Rectangle { anchors.fill: parent; color: "red" }
                ClickListener { onClicked: note("clicked") } } } }`)
        s.view.center = Qt.point(-89950, 8250)
        s.view.angle = 30
        tester.tap(s.view)
        compare([s.heard(), grabImage(s).pixel(400, 300)], ["clicked", Qt.rgba(1, 0, 0, 1)])
        s.group.clip = true
        compare(s.hit(400, 300), s.view)
        verify(!Qt.colorEqual(grabImage(s).pixel(400, 300), "red"))
    }

    function test_badValuesWarn() {
        const s = scene("Actor { id: actor } TouchLayer { id: touches } InputProcessor { id: processor }")
        for (const [object, name, value] of [[s.actor, "hitMargin", NaN], [s.actor, "cursorShape", 99], [s.touches, "mode", 99], [s.processor, "order", 7]]) {
            const before = object[name]
            ignoreWarning(new RegExp(`:\\d+:\\d+: QML \\w+: ${name} must be`))
            object[name] = value
            compare(object[name], before)
        }
        ignoreWarning(/QML DropArea: gets no input inside an ActorGroup/)
        scene("ActorGroup { Actor { DropArea {} } }")
    }
}
