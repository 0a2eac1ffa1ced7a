import QtQuick
import TouchStage

// An Actor whose gesture listeners tell the ledger what they recognise.
Actor {
    id: actor

    property int variant
    property int serial

    // An id is used again, but hardly from the same place while the first finger's gesture lasts.
    function fingerOf(event) {
        const start = mapToItem(null, event.startX, event.startY);
        return `${event.pointId} from ${Math.round(start.x)},${Math.round(start.y)}`;
    }

    function began(gesture, event) {
        ledger.began(serial, gesture, event ? fingerOf(event) : "");
        ledger.inOurHandler();
    }

    function ended(gesture, isCancel = false) {
        ledger.ended(serial, gesture, isCancel);
        ledger.inOurHandler();
    }

    function recognised(gesture, event) {
        ledger.recognised(serial, gesture, event ? fingerOf(event) : "");
        ledger.inOurHandler();
    }

    Component.onCompleted: serial = ledger.enrol(objectName, actor)
    Component.onDestruction: ledger.strike(serial)
}
