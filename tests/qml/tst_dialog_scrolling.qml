import QtQuick
import TouchStage
import "support"

// Content that does not fit, and the on-screen keyboard.
SceneCase {
    name: "DialogScrolling"

    readonly property string fields: "Repeater { model: 9; TextField { implicitHeight: 40 } } TextField { id: last; implicitHeight: 40 }"
    readonly property string footer: "footer: Item { height: 40 }"

    function isInSight(s, item, top = 0, bottom = item.height) {
        const limit = Math.min(s.height - s.bottomInset, s.dialog.footer.mapToItem(s, 0, 0).y)
        return item.mapToItem(s.dialog, 0, top).y >= s.dialog.titleBarHeight && item.mapToItem(s, 0, bottom).y <= limit
    }

    function test_theFocusedFieldStaysInSight_data() {
        return [
            {tag: "Column", content: `Column { ${fields} }`},
            {tag: "ColumnLayout", content: `ColumnLayout { anchors.fill: parent; ${fields} }`},
            {tag: "ScrollView", content: `ScrollView { anchors.fill: parent; Column { ${fields} } }`},
            {tag: "fixed ScrollView", content: `ScrollView { width: 200; height: 400; Column { ${fields} } }`},
            {tag: "given size", content: `width: 300; height: 540; Item { anchors.fill: parent; Column { ${fields} } }`},
            {tag: "centred content", content: `Column { anchors.centerIn: parent; ${fields} }`},
            {tag: "anchored dialog", content: `anchors.centerIn: parent; Column { ${fields} }`},
            {tag: "modeless", content: `modal: false; Column { ${fields} }`},
        ]
    }

    function test_theFocusedFieldStaysInSight(data) {
        const s = scene(`bottomInset: Window.activeFocusItem instanceof TextField ? 300 : 0
            StageDialog { id: dialog; title: "Recipe"; ${footer} ${data.content} }`)
        s.dialog.open()
        tester.tap(s.last)
        tryVerify(() => s.bottomInset === 300 && s.last.activeFocus && isInSight(s, s.last))
        const first = s.last.parent.children[0]
        first.forceActiveFocus()
        tryVerify(() => isInSight(s, first))
    }

    function test_theFocusedRowOfAListThatDoesNotScrollStaysInSight_data() {
        return [{tag: "ItemDelegate { width: 200 }"}, {tag: "FocusScope { height: 40; Item { focus: true; width: 200; height: 40 } }"},
                {tag: "ListView { orientation: Qt.Horizontal; width: 200; height: 40; model: 2; delegate: Item { width: 40; height: 40 } }"}]
    }

    function test_theFocusedRowOfAListThatDoesNotScrollStaysInSight(data) {
        const s = scene(`StageDialog { id: dialog; ${footer}
            ListView { id: list; focus: true; width: 200; height: contentHeight; model: 30; delegate: ${data.tag} } }`)
        s.dialog.open()
        settle()
        for (let row = 0; row < 25; ++row)
            keyClick(Qt.Key_Down)
        settle()
        compare([s.list.currentIndex, isInSight(s, s.list.currentItem)], [25, true])
    }

    function test_theCursorOfALongTextStaysInSight() {
        const s = scene(`bottomInset: 300; StageDialog { id: dialog; ${footer} TextArea { id: area; focus: true } }`)
        s.dialog.open()
        for (let line = 0; line < 30; ++line)
            keyClick(Qt.Key_Return)
        tryVerify(() => s.area.height > 300 && isInSight(s, s.area, s.area.cursorRectangle.top, s.area.cursorRectangle.bottom))
    }

    function test_contentThatDoesNotFitScrolls_data() {
        const button = `Button { width: 200; height: 50; onClicked: note("clicked") }`
        const actor = `Actor { width: 200; height: 50; ClickListener { onClicked: note("clicked") } }`
        const dragUp = s => drag(s, 400, 450, 0, -300)
        return [
            {tag: "finger on Buttons", row: button, scroll: dragUp},
            {tag: "finger on Actors", row: actor, scroll: dragUp},
            {tag: "wheel", row: button, scroll: s => mouseWheel(s, 400, 300, 0, -600)},
        ]
    }

    function test_contentThatDoesNotFitScrolls(data) {
        const s = scene(`StageDialog { id: dialog; ${footer} Column { id: rows; Repeater { model: 13; ${data.row} } } }`)
        const last = s.rows.children[12]
        for (const opening of [1, 2]) {
            s.dialog.open()
            verify(!isInSight(s, last))
            data.scroll(s)
            tryVerify(() => isInSight(s, last))
            compare(s.heard(), "")
            s.dialog.close()
        }
    }

    function test_contentThatGivesWayDoesNotScroll() {
        const s = scene(`StageDialog { id: dialog; ColumnLayout { anchors.fill: parent
            ListView { Layout.fillHeight: true; implicitWidth: 200; implicitHeight: 2000; model: 40; delegate: Item { height: 50 } }
            MouseArea { id: area; implicitWidth: 200; implicitHeight: 50; onCanceled: note("stolen") } } }`)
        s.dialog.open()
        const before = rectOf(s.area, s)
        drag(s.area, 100, 25, 0, -200)
        compare([s.heard(), rectOf(s.area, s)], ["", before])
    }

    function test_doesNotMoveUnderAFinger_data() {
        const rows = []
        for (const [name, change] of [["keyboard", "stage.bottomInset = 300"], ["content", "rest.height = 250"]]) {
            rows.push({tag: name + ", finger", change, press: s => { const finger = tester.press(s.button); return () => finger.release() }},
                      {tag: name + ", mouse", change, press: s => {
                          const at = s.button.mapToItem(s, 5, 5)
                          mousePress(s, at.x, at.y)
                          return () => mouseRelease(s, at.x, at.y)
                      }})
        }
        return rows
    }

    function test_doesNotMoveUnderAFinger(data) {
        const s = scene(`StageDialog { id: dialog; Item { id: rest; width: 200; height: 50 }
            footer: Button { id: button; onPressed: ${data.change}; onClicked: note("clicked") } }`)
        s.dialog.open()
        const before = rectOf(s.dialog, s)
        const release = data.press(s)
        settle()
        compare(rectOf(s.dialog, s), before)
        release()
        compare(s.heard(), "clicked")
        verify(rectOf(s.dialog, s) !== before)
    }

    function test_movesOnceTheFingerIsCanceled() {
        const s = scene(`StageDialog { id: dialog; width: 200; height: 100 }`)
        s.dialog.open()
        tester.press(s.dialog)
        s.bottomInset = 300
        compare(s.dialog.y, 250)
        tester.systemCancel()
        tryCompare(s.dialog, "y", 100)
    }

    function test_theButtonsWorkHoweverLittleRoomTheInsetLeaves_data() {
        return [1, 20, 40, 60, 80, 100, 120, 160].map(room => ({tag: String(room), room}))
    }

    function test_theButtonsWorkHoweverLittleRoomTheInsetLeaves(data) {
        const s = scene(`bottomInset: height - ${data.room}; StageMessageBox { id: box; title: "Alarm"; text: "Hot" }`)
        s.box.open()
        settle()
        tester.tap(labelled(s.box, "OK"))
        compare(s.box.clickedButton, 0)
    }

    function test_anInsetTallerThanTheStageIsIgnored() {
        const s = scene(`bottomInset: 800; StageMessageBox { id: box; text: "Hot" }`)
        ignoreWarning(/:\d+:\d+: QML Stage: bottomInset is ignored/)
        s.box.open()
        settle()
        tester.tap(labelled(s.box, "OK"))
        compare(s.box.clickedButton, 0)
    }

    function test_keysScrollWhatIsLong_data() {
        const tall = `Item { id: tall; implicitWidth: 200; implicitHeight: 2000; width: 200; height: 2000 }`
        const footer = `footer: DialogButtonBox { Button { id: ok; text: "OK" } } onOpenedChanged: ok.forceActiveFocus()`
        return [
            {tag: "nothing takes the focus", dialog: tall},
            {tag: "modeless", dialog: `modal: false; ${tall}`},
            {tag: "a button in the footer", dialog: `${tall} ${footer}`},
            {tag: "a button in the content", dialog: `Item { id: tall; width: 200; height: 2000; Button { focus: true } }`},
            {tag: "its own ScrollView", dialog: `width: 300; height: 400; ScrollView { anchors.fill: parent; ${tall} } ${footer}`},
            {tag: "a message box", type: "StageMessageBox", dialog: `text: "Many words. ".repeat(900)`},
            {tag: "one with a footer", type: "StageMessageBox", dialog: `text: "Many words. ".repeat(900); ${footer}`},
        ]
    }

    function test_keysScrollWhatIsLong(data) {
        const s = scene(`${data.type ?? "StageDialog"} { id: dialog; ${data.dialog} }`)
        s.dialog.open()
        settle()
        const tall = s.tall ?? labelled(labelled(s.dialog.contentItem, s.dialog.text).contentItem, s.dialog.text)
        const top = tall.mapToItem(s, 0, 0).y
        const after = key => { keyClick(key); return top - tall.mapToItem(s, 0, 0).y }
        compare([after(Qt.Key_Down), after(Qt.Key_Down), after(Qt.Key_Up)], [40, 80, 40])
        verify(after(Qt.Key_PageDown) > 300)
        compare(after(Qt.Key_PageUp), 40)
        const end = after(Qt.Key_End)
        verify(top - end + tall.height <= s.height)
        compare([after(Qt.Key_Down), after(Qt.Key_Home), after(Qt.Key_Up)], [end, 0, 0])
    }

    function test_aKeyThatTheFieldUsesBringsItBack_data() {
        return [{tag: "letter", key: Qt.Key_A}, {tag: "Backspace", key: Qt.Key_Backspace}, {tag: "Left", key: Qt.Key_Left}]
    }

    function test_aKeyThatTheFieldUsesBringsItBack(data) {
        const s = scene(`StageDialog { id: dialog; ${footer}
            Column { TextField { id: field; text: "abc"; focus: true } Item { width: 100; height: 2000 } } }`)
        s.dialog.open()
        settle()
        keyClick(Qt.Key_PageDown)
        keyClick(Qt.Key_Shift)
        settle()
        verify(!isInSight(s, s.field))
        keyClick(data.key)
        tryVerify(() => isInSight(s, s.field))
    }

    function test_arrowsScrollSideways() {
        const s = scene(`StageDialog { id: dialog; Item { id: wide; width: 2000; height: 100 } }`)
        s.dialog.open()
        settle()
        const left = wide => wide.mapToItem(s, 0, 0).x, start = left(s.wide)
        for (const key of [Qt.Key_Right, Qt.Key_Right, Qt.Key_Left])
            keyClick(key)
        compare(start - left(s.wide), 40)
    }

    function test_keysThatAreUsedDoNotScroll() {
        const s = scene(`StageDialog { id: dialog; Item { id: tall; width: 200; height: 2000
            SpinBox { id: spin; focus: true }
            TextField { id: field; y: 50; text: "abc" } } }`)
        s.dialog.open()
        settle()
        const top = s.tall.mapToItem(s, 0, 0).y
        s.spin.value = 5
        keyClick(Qt.Key_Down)
        s.field.forceActiveFocus()
        s.field.cursorPosition = 0
        keyClick(Qt.Key_End)
        compare([s.spin.value, s.field.cursorPosition, s.tall.mapToItem(s, 0, 0).y], [4, 3, top])
    }

    function test_keysLeaveAListThatSnapsOnARow_data() {
        return [{tag: "low rows", height: 30}, {tag: "high rows", height: 100}]
    }

    function test_keysLeaveAListThatSnapsOnARow(data) {
        const s = scene(`StageDialog { id: dialog; footer: Button { id: ok }
            ListView { id: list; width: 200; height: 250; model: 20; snapMode: ListView.SnapToItem
                delegate: Item { width: 200; height: ${data.height} } } }`)
        s.dialog.open()
        s.ok.forceActiveFocus()
        settle()
        const rowAfter = key => { keyClick(key); settle(); return s.list.contentY / data.height }
        compare([Qt.Key_Down, Qt.Key_Down, Qt.Key_Up, Qt.Key_Home].map(rowAfter), [1, 2, 1, 0])
        keyClick(Qt.Key_End)
        verify(s.list.atYEnd)
    }

    function test_keysTurnNoPageThatLacksTheFocus() {
        const s = scene(`StageDialog { id: dialog
            SwipeView { id: pages; width: 200; height: 200; Item {} Item {} } footer: Button { id: ok } }`)
        s.dialog.open()
        s.ok.forceActiveFocus()
        settle()
        keyClick(Qt.Key_Right)
        compare(s.pages.contentItem.contentX, 0)
    }
}
