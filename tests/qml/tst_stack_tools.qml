import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// What explain(), the inspector and leaks() say about popups.
SceneCase {
    id: testCase
    name: "StackTools"

    readonly property string alarm: `StageDialog { id: alarm; objectName: "alarm"; x: 500; y: 400; width: 200; height: 100
        TextField { id: comment; focus: true } }`

    function cleanup() {
        tester.reset()
    }

    // 200 pixels square at (x, 100), and filled by a button.
    function popup(name, x, more = "") {
        return `Popup { id: ${name}; objectName: "${name}"; x: ${x}; y: 100; width: 200; height: 200
            Button { id: ${name}Ok; objectName: "${name}Ok"; anchors.fill: parent; focusPolicy: Qt.NoFocus }
            ${more} }\n`
    }

    function opened(content, names) {
        const s = scene(content)
        names.forEach(name => s[name].open())
        settle()
        return s
    }

    function summary(route) {
        return route.steps.map(step => `${step.object.objectName} ${step.verdict}`).join(", ")
    }

    function test_explain_data() {
        const modal = popup("form", 100, "modal: true")
        return [{
            tag: "on a popup", content: popup("form", 100), open: ["form"], x: 200,
            would: "formOk candidate, form candidate, page candidate",
            did: "formOk took, form covered, page covered"
        }, {
            tag: "outside a popup", content: popup("form", 100), open: ["form"], x: 50,
            would: "page candidate", did: "page took", closes: true
        }, {
            tag: "outside a modal popup", content: modal, open: ["form"], x: 50, modal: "form",
            would: "form candidate, page blockedByModal", did: "form took, page blockedByModal", closes: true
        }, {
            tag: "outside an unsealed popup", content: "sealsPopups: false\n" + modal, open: ["form"], x: 50, modal: "form",
            would: "form candidate, page blockedByModal", did: "form took, page blockedByModal", closes: true
        }, {
            tag: "on a popup under a dialog", content: modal + alarm, open: ["form", "alarm"], x: 200, modal: "alarm",
            would: "alarm candidate, formOk blockedByModal, form blockedByModal, page blockedByModal",
            did: "alarm declined, formOk blockedByModal, form blockedByModal, page blockedByModal"
        }, {
            tag: "on a popup under a popup", content: modal + popup("sheet", 400, "modal: true; closePolicy: Popup.NoAutoClose"),
            open: ["form", "sheet"], x: 200, modal: "sheet",
            would: "sheet candidate, formOk blockedByModal, form blockedByModal, page blockedByModal",
            did: "sheet took, formOk blockedByModal, form blockedByModal, page blockedByModal"
        }, {
            tag: "on a Foreground beside a popup", open: ["form"], x: 50, modal: "form",
            content: modal + `Foreground { Button { objectName: "stop"; width: 80; height: 300 } }`,
            would: "stop candidate, form candidate, page blockedByModal", did: "stop took, form covered, page blockedByModal"
        }]
    }

    function test_explain(data) {
        const s = opened(`Button { objectName: "page"; anchors.fill: parent }\n${data.content}`, data.open)
        const plan = s.explain(data.x, 200)
        compare(summary(plan), data.would)
        compare(/would close Popup form/.test(plan.text), data.closes ?? false, plan.text)
        const route = tester.tap(s, data.x, 200)
        compare(summary(route), data.did)
        compare(s.form.visible, !data.closes)
        for (const each of [plan, route]) {
            compare(each.modal?.objectName, data.modal)
            compare(each.text.match(/blocked by the modal \w+ (\w+)/)?.[1], data.modal, each.text)
        }
    }

    function test_explainKnowsOfAnotherStagesModal() {
        const s = opened(`Button { objectName: "page"; anchors.fill: parent }
            Stage { x: 400; width: 400; height: 600; coversWindow: false; StageDialog { id: inner } }`, ["inner"])
        compare(summary(s.explain(50, 50)), "page candidate")
        compare(summary(s.explain(450, 50)), "page blockedByModal")
        compare(s.explain(450, 50).modal, s.inner)
    }

    function test_theInspectorShowsWhichPopupIsLive() {
        const s = opened(`StageInspector { id: inspector } ${alarm}
            ${popup("form", 100, "modal: true")} ${popup("sheet", 400, "modal: true")}`, ["form"])
        const [live, top, outOfReach] = ["#1e88ff", "#f03030", "#909090"]
        const expectColor = (x, color) => tryVerify(() => Qt.colorEqual(grabImage(testCase).pixel(x, 200), color), 2000, `${color} at ${x}`)
        const button = 100 + s.form.padding
        expectColor(button, live)
        expectColor(100, top)
        s.sheet.open()
        expectColor(button, outOfReach)
        expectColor(400, top)
        s.alarm.open()
        expectColor(button + 300, outOfReach)
        verify(/from the top\n  StageDialog alarm.*\n  Popup sheet.*\n  Popup form/.test(s.inspector.text), s.inspector.text)
        tester.tap(s.sheetOk)
        verify(/Button sheetOk.* is blocked by the modal StageDialog alarm/.test(s.inspector.text), s.inspector.text)
    }

    function test_leaksTriesShortcutsAndFiresNone_data() {
        return [
            {tag: "Shortcut", content: `Shortcut { sequence: "Ctrl+S"; onActivated: note("fired") }`},
            {tag: "two keys", content: `Shortcut { sequences: ["Ctrl+K, Ctrl+D"]; onActivated: note("fired") }`},
            {tag: "standard key", content: `Shortcut { sequences: [StandardKey.Open]; onActivated: note("fired") }`},
            {tag: "Action", content: `Action { shortcut: "F5"; onTriggered: note("fired") }`},
            {tag: "a button's Action", content: `Button { action: Action { shortcut: "F5"; onTriggered: note("fired") } }`},
            {tag: "mnemonic", content: `Button { text: "&Go"; onClicked: note("fired") }`},
            {tag: "in a closed Menu", content: `Menu { Action { shortcut: "F5"; onTriggered: note("fired") } }`},
        ]
    }

    function test_leaksTriesShortcutsAndFiresNone(data) {
        const s = scene(`Item { id: page; anchors.fill: parent; ${data.content} } MouseArea { anchors.fill: parent } ${alarm}`)
        verify(tester.leaks(s.page).includes("shortcuts"))
        s.alarm.open()
        compare(tester.leaks(s.page), [])
        compare(s.heard(), "")
    }

    function test_leaksLeavesTheKeysOfWhatIsOnTopAlone() {
        const s = opened(`Shortcut { sequences: ["F12", "Space", "Return", "Escape"]; onActivated: note("page") }
            StageDialog { id: question; Button { focus: true; onClicked: note("answered") } }
            Foreground { Shortcut { sequences: ["F11", "F12"]; onActivated: note("stop"); onActivatedAmbiguously: note("stop") } }`,
            ["question"])
        compare(tester.leaks(s), [])
        compare(s.heard(), "")
        verify(s.question.opened)
    }

    function test_leaksKeepsOffAForeground_data() {
        const stop = `x: 500; width: 300; height: 200`
        return [
            {tag: "Button", front: `Button { ${stop}; onPressed: note("stop") }`},
            {tag: "Actor", front: `Actor { ${stop}; InputListener { onTouchDown: note("stop") } }`},
            {tag: "beside an onlooker", front: `Item { anchors.fill: parent; PointHandler {} } Button { ${stop}; onPressed: note("stop") }`},
            {tag: "the focus", front: `Button { ${stop}; id: stop; Keys.onPressed: note("stop") }`},
            {tag: "the first key of two", front: `Shortcut { sequence: "Ctrl+K"; onActivated: note("stop") }`},
            {tag: "the second key of two", front: `Shortcut { sequence: "F9"; onActivated: note("stop") }`},
        ]
    }

    function test_leaksKeepsOffAForeground(data) {
        const s = opened(`Page { id: page; anchors.fill: parent; Shortcut { sequence: "Ctrl+K, F9" } }
            ${alarm} Foreground { ${data.front} }`, ["alarm"])
        s.stop?.forceActiveFocus()
        compare(tester.leaks(s.page), [])
        compare(s.heard(), "")
    }

    function test_leaksRefusesWhatAForegroundsControlHides() {
        const s = scene(`MouseArea { id: area; width: 50; height: 50 }
            Foreground { Button { width: 99; height: 99; onPressed: note("stop") } }`)
        try {
            tester.leaks(s.area)
        } catch (error) {
            s.note(error.message)
        }
        verify(/^StageTester: .* beneath a Foreground's controls$/.test(s.heard()))
    }

    function test_leaksReportsAPopupThatIsLiveUnderTheModal() {
        const s = opened(`sealsPopups: false\n${alarm}
            Item { id: page; anchors.fill: parent
                ${popup("form", 100, `Shortcut { sequence: "F5"; context: Qt.ApplicationShortcut }
                                      Item { width: 50; height: 50; focus: true }
                                      focus: true`)} }
            ${popup("sheet", 400, "modal: true")}`, ["form"])
        const byKeys = () => tester.leaks(s.page).filter(kind => ["shortcuts", "keys"].includes(kind))
        compare(byKeys(), [], "a popup on top is no leak")
        s.sheet.open()
        compare(byKeys(), ["shortcuts", "keys"])
        s.alarm.open()
        compare(tester.leaks(s.page), [])
        compare(tester.leaks(s.formOk), [])
        verify(s.form.opened && s.sheet.opened)
    }

    function test_resetClosesADialogThatAClosingPopupOpens() {
        const s = scene(`Popup { id: popup; exit: Transition { PauseAnimation { duration: 50 } } onClosed: box.open() } StageMessageBox { id: box }`)
        s.popup.open()
        tester.reset()
        compare([s.popup.visible, s.modalDepth], [false, 0])
    }
}
