import QtQuick
import TouchStage

// Both a source of drags and a target for them.
Recognising {
    id: card

    readonly property bool busy: source.dragging || drop.containsDrag

    function toggle(detail) {
        const listener = detail % 2 ? source : drop;
        listener.enabled = !listener.enabled;
    }

    DragSource {
        id: source

        holdToDrag: card.variant % 7 === 0
        proxy: Rectangle {
            width: 20
            height: 20
        }

        onDragStarted: event => {
            ledger.began(card.serial, "carrying");
            card.began("drag", event);
        }
        onDragStopped: card.ended("drag")
        onCanceled: card.ended("drag", true)
        onFinished: card.ended("carrying")
    }

    DropListener {
        id: drop

        onEntered: card.began("stay")
        onMoved: card.recognised("a move over it")
        onExited: card.ended("stay")
        onDropped: {
            ledger.recognised(card.serial, "drop", "");
            card.ended("stay");
        }
    }
}
