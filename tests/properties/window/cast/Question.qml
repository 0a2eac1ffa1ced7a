import QtQuick
import TouchStage

StageDialog {
    id: dialog

    property int variant
    property double scaledAt
    readonly property Item seat: contentItem
    readonly property Animation fade: NumberAnimation {
        property: "opacity"
        from: 0.5
        to: 1
        duration: 40
    }

    function present() {
        const book = ledger; // the context may be gone by then
        const ticket = book.asked(dialog);
        ask().then(() => book.resolved(ticket));
    }

    closePolicy: variant % 4
    enter: variant % 5 === 0 ? fade : null
    exit: variant % 5 === 1 ? fade : null
    priority: variant % 3

    onScaleChanged: scaledAt = Date.now()
    onAboutToShow: ledger.inOurHandler()
    onOpened: ledger.inOurHandler()
    onClosing: request => {
        request.accepted = request.reason !== StageDialog.ClosedByEscape || variant % 2 === 0;
        ledger.inOurHandler();
    }
    onRejected: ledger.inOurHandler()
    onClosed: ledger.inOurHandler()
    onOpenedChanged: ledger.inOurHandler()
    onVisibleChanged: ledger.inOurHandler()

    Pad {
        objectName: dialog.objectName + "/pad"
        width: 50
        height: 50
        variant: 1
    }
}
