import QtQuick
import TouchStage

Recognising {
    id: handle

    readonly property bool busy: click.pressed || drag.dragging || pinch.pinching

    function toggle(detail) {
        const listener = [click, drag, pinch][detail % 3];
        listener.enabled = !listener.enabled;
    }

    ClickListener {
        id: click

        cancelOnLeave: handle.variant % 5 === 0

        onClicked: event => handle.recognised("click", event)
        onDoubleClicked: handle.recognised("double click")
        onSingleClicked: handle.recognised("single click")
        onLongPressed: event => handle.recognised("long press", event)
        onPressedChanged: ledger.inOurHandler()
        onCanceled: ledger.inOurHandler()
    }

    DragListener {
        id: drag

        axis: 3 - handle.variant % 3

        onDragStarted: event => handle.began("drag", event)
        onDragged: handle.recognised("a drag's move")
        onDragStopped: handle.ended("drag")
        onSwiped: handle.recognised("swipe")
        onCanceled: handle.ended("drag", true)
    }

    PinchListener {
        id: pinch

        onPinchStarted: handle.began("pinch")
        onPinched: handle.recognised("a pinch's move")
        onPinchStopped: handle.ended("pinch")
        onCanceled: handle.ended("pinch", true)
    }
}
