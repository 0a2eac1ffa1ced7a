import QtQuick
import TouchStage

// A listener that tells the ledger all that it hears.
InputListener {
    property int variant
    property Item place
    property int serial
    readonly property bool handles: variant % 4 !== 0

    capture: variant % 5 === 0

    onTouchDown: event => {
        ledger.reacted(serial, "heard a press");
        if (variant % 3 === 0)
            ledger.inOurHandler();
        if (handles && !ledger.quiet) {
            event.handle();
            ledger.took(serial, event.pointId, event.deviceType);
        }
        if (variant % 7 === 0 && !ledger.quiet)
            event.stop();
        ledger.inOurHandler();
    }
    onTouchDragged: event => {
        ledger.moved(serial, event.pointId);
        ledger.inOurHandler();
    }
    onTouchUp: event => {
        ledger.released(serial, event.pointId);
        ledger.inOurHandler();
    }
    onTouchCanceled: event => {
        ledger.canceled(serial, event.pointId, event.cancelReason);
        ledger.inOurHandler();
    }
    onKeyDown: event => {
        ledger.reacted(serial, "heard a key");
        if (handles && event.key !== Qt.Key_Escape) {
            event.handle();
            ledger.tookKey(serial, event.key);
        }
        ledger.inOurHandler();
    }
    onKeyUp: event => {
        ledger.keyEnded(serial, event.key);
        ledger.inOurHandler();
    }
    onKeyTyped: ledger.reacted(serial, "heard text")
    onMouseMoved: ledger.reacted(serial, "heard the mouse")
    onEntered: ledger.inOurHandler()
    onExited: ledger.inOurHandler()
    onScrolled: {
        ledger.reacted(serial, "heard the wheel");
        ledger.inOurHandler();
    }

    Component.onCompleted: serial = ledger.enrol(place ? place.objectName : "the Stage", place)
    Component.onDestruction: ledger.strike(serial)
}
