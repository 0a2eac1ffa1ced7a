import QtQuick
import TouchStage

// Follows every gesture, and handles a few.
InputProcessor {
    property int serial

    onTouchDown: event => {
        if (event.stageX < 20)
            event.handle();
        ledger.took(serial, event.pointId, event.deviceType);
        if (event.stageY < 50)
            ledger.inOurHandler();
    }
    onTouchDragged: event => ledger.moved(serial, event.pointId)
    onTouchUp: event => {
        ledger.released(serial, event.pointId);
        if (event.stageY < 50)
            ledger.inOurHandler();
    }
    onTouchCanceled: event => ledger.canceled(serial, event.pointId, event.cancelReason)

    Component.onCompleted: serial = ledger.enrol("a processor", null)
    Component.onDestruction: ledger.strike(serial)
}
