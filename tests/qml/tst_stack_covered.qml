import QtQuick
import TouchStage
import "support"

// A popup that something modal is over.
AppCase {
    name: "StackCovered"

    function test_aModalPopupSealsThePopupBeneath_data() { return [{tag: "modal: true"}, {tag: "modal: false"}] }
    function test_aModalPopupSealsThePopupBeneath(data) {
        launch(`Popup { id: lower; width: 300; height: 300; focus: true; closePolicy: Popup.NoAutoClose; ${data.tag}
                    Target { id: row; name: "row"; y: 100; TapHandler { onPressedChanged: if (pressed) note("handler") } }
                    HoverHandler { id: hover }
                    TextField { id: field; focus: true } }
                Popup { id: upper; x: 400; width: 100; height: 100; modal: true; dim: false; closePolicy: Popup.NoAutoClose }`)
        show(app.lower)
        show(app.upper)
        for (const device of devices)
            verify(!reaches(device, app.row) && !app.hover.hovered, device)
        type(Qt.Key_A, "a")
        verify(app.row.Stage.blocked)
        hide(app.upper)
        type(Qt.Key_B, "b")
        compare([app.field.text, reaches("wheel", app.row), app.row.Stage.blocked], ["b", true, false])
    }

    function test_aCoveredPopupMayBecomeModalOrStopBeingSo() {
        launch(`Target { id: page; name: "page"; x: 400; y: 400 } Dialog { id: form; closePolicy: Popup.NoAutoClose } StageDialog { id: alarm }`)
        show(app.form)
        for (const modal of [true, false, true]) {
            show(app.alarm)
            app.form.modal = modal
            hide(app.alarm)
            compare(reaches("touch", app.page), !modal)
            compare(app.form.contentItem.parent.parent.children.length, modal ? 2 : 1)
        }
    }
}
