import QtQuick
import "support"

// The content of a Controls popup is outside the Stage that the popup is declared in.
SceneCase {
    name: "ActorInPopup"

    function test_aPopupNeedsAStageOfItsOwn_data() {
        return [{tag: "Popup"}, {tag: "Drawer"}]
    }

    function test_aPopupNeedsAStageOfItsOwn(data) {
        ignoreWarning(/QML Actor: gets no input: .*A popup needs a Stage of its own/)
        const s = scene(`${data.tag} { id: popup; width: 200; height: 200
            Actor {}
            Stage { anchors.fill: parent
                Actor { id: pad; anchors.fill: parent; ClickListener { onClicked: note("clicked") } } } }`)
        s.popup.open()
        tryCompare(s.popup, "opened", true)
        settle()
        tester.tap(s.pad)
        compare(s.heard(), "clicked")
    }
}
