import QtQuick
import "../qml/support"

// Qt Virtual Keyboard types into a dialog, wherever its panel is declared.
AppCase {
    name: "VirtualKeyboard"

    // The keyboard warns of its dictionaries, which are no concern of ours.
    function init() {
        failOnWarning(/Stage/)
    }

    function keyFor(item, text) {
        if (item.visible && "key" in item && item.text === text)
            return item
        return Array.from(item.children).map(child => keyFor(child, text)).find(Boolean)
    }

    function test_anchorsToAndFromThePanelHoldBeneathAModal() {
        launch(`Item { id: page; anchors { top: parent.top; bottom: keys.top } }
            Local.Panel { id: keys; width: 600; anchors.bottom: strip.top }
            Item { id: strip; height: 20; anchors.bottom: parent.bottom }
            StageDialog { id: dialog; TextField { id: field } }`, "", `import "${Qt.resolvedUrl(".")}" as Local`)
        show(app.dialog)
        tester.tap(app.field)
        tryVerify(() => app.keys.visible && app.keys.parent !== app.strip.parent)
        app.strip.height = 60
        tryVerify(() => app.keys.y + app.keys.height === app.strip.y && app.page.height === app.keys.y)
        hide(app.dialog)
        tryVerify(() => !app.keys.visible)
    }

    function test_aStageMayBeDestroyedWhileTheKeyboardIsUp() {
        launch(`Local.Panel { id: keys; width: 600; anchors.bottom: parent.bottom }
            Component { id: page; Stage { property alias field: _field; anchors.fill: parent; TextField { id: _field } } }`,
            "", `import "${Qt.resolvedUrl(".")}" as Local`)
        const inner = app.page.createObject(app.keys.parent)
        tester.tap(inner.field)
        tryVerify(() => app.keys.visible && inner.bottomInset > 0)
        inner.destroy()
        tryVerify(() => !app.keys.visible)
    }

    function test_typesIntoADialog_data() {
        const panel = more => `Loader { id: keyboard; width: parent.width; y: parent.height - height
            source: "${Qt.resolvedUrl("Panel.qml")}"; ${more} }`
        return [{tag: "in the Stage", inside: panel(""), beside: ""},
                {tag: "beside it", inside: "", beside: panel("")},
                {tag: "in a Foreground", inside: `Foreground { ${panel("")} }`, beside: ""},
                {tag: "in the overlay", inside: "", beside: panel("parent: Overlay.overlay")}]
    }

    function test_typesIntoADialog(data) {
        launch(`Target { id: page; name: "page" } ${data.inside}
            StageDialog { id: dialog; height: 500; closePolicy: StageDialog.CloseOnTapOutside
                TextField { id: field; y: 400; inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText } }`,
            data.beside)
        show(app.dialog)
        tester.tap(app.field)
        const panel = app.keyboard.item
        tryVerify(() => panel.visible && keyFor(panel, "h"))
        frame()
        for (const letter of "hi")
            tester.tap(keyFor(panel, letter))
        compare([app.field.text, app.dialog.opened], ["hi", true])
        tryVerify(() => app.field.mapToItem(panel, 0, app.field.height).y <= 0, 5000, "the field is above the keys")
        verify(!reaches("wheel", app.page))

        hide(app.dialog)
        tryVerify(() => !panel.visible && panel.parent === app.keyboard)
        compare(app.stage.bottomInset, 0)
    }

    function test_aRecordingTellsNoPassword_data() {
        return [{tag: "a password", field: "echoMode: TextInput.Password"}, {tag: "a sensitive field", field: "Stage.sensitive: true"}]
    }

    function test_aRecordingTellsNoPassword(data) {
        const file = "file:///proc/self/cwd/keyboard.jsonl"
        const recordings = ["hi", "oops"].map(word => {
            launch(`StageRecorder { id: recorder; recordsText: true }
                TextField { id: field; inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText; ${data.field} }
                Loader { id: keyboard; width: parent.width; y: parent.height - height; source: "${Qt.resolvedUrl("Panel.qml")}" }`)
            tester.tap(app.field)
            const panel = app.keyboard.item
            tryVerify(() => panel.visible && keyFor(panel, "h"))
            frame()
            for (const letter of word)
                tester.tap(keyFor(panel, letter))
            compare(app.field.text, word)
            verify(app.recorder.save(file))
            app.destroy()
            wait(0)
            const request = new XMLHttpRequest
            request.open("GET", file, false)
            request.send()
            return request.responseText.replace(/"t":\d+,/g, "")
        })
        verify(recordings[0].includes("secret"))
        compare(recordings[1], recordings[0])
    }
}
