import QtQuick
import TouchStage

Actor {
    id: handle

    property int variant
    readonly property bool busy: click.pressed || drag.dragging

    function react(how) {
        ledger.stockReacted(handle, how);
        ledger.inOurHandler();
    }

    function toggle() {
        drag.enabled = !drag.enabled;
    }

    ClickListener {
        id: click

        onClicked: handle.react("was clicked")
        onPressedChanged: ledger.inOurHandler()
        onCanceled: ledger.inOurHandler()
    }

    DragListener {
        id: drag

        onDragStarted: handle.react("began a drag")
        onDragged: handle.react("was dragged")
        onDragStopped: ledger.inOurHandler()
    }
}
