import QtQuick
import TouchStage

TouchLayer {
    id: layer

    property int variant
    property int serial
    readonly property bool busy: touches.length > 0

    function toggle(detail) {
        if (detail % 2)
            touchEnabled = !touchEnabled;
        else
            mode = mode === TouchLayer.OneByOne ? TouchLayer.AllAtOnce : TouchLayer.OneByOne;
    }

    function tell(touches, entry) {
        touches.forEach(entry);
        ledger.inOurHandler();
    }

    function took(touch) {
        ledger.reacted(serial, "heard a press");
        ledger.took(serial, touch.pointId, touch.deviceType);
    }

    function moved(touch) {
        ledger.moved(serial, touch.pointId);
    }

    function released(touch) {
        ledger.released(serial, touch.pointId);
    }

    function canceled(touch) {
        ledger.canceled(serial, touch.pointId, touch.cancelReason);
    }

    mode: variant % 4 ? TouchLayer.OneByOne : TouchLayer.AllAtOnce
    priority: variant % 3 - 1
    swallowsTouches: variant % 5 < 2

    onTouchBegan: touch => {
        if (ledger.quiet)
            return;
        touch.claim();
        tell([touch], took);
    }
    onTouchMoved: touch => tell([touch], moved)
    onTouchEnded: touch => tell([touch], released)
    onTouchCanceled: touch => tell([touch], canceled)
    onTouchesBegan: touches => tell(touches, took)
    onTouchesMoved: touches => tell(touches, moved)
    onTouchesEnded: touches => tell(touches, released)
    onTouchesCanceled: touches => tell(touches, canceled)

    Component.onCompleted: serial = ledger.enrol(objectName, layer)
    Component.onDestruction: ledger.strike(serial)
}
