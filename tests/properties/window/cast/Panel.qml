import QtQuick
import TouchStage

StageWindow {
    property int variant
    readonly property Item seat: contentItem

    function toggle() {
        modal = !modal;
    }

    function close() {
        modal = false;
    }

    titleBarHeight: 20
    resizable: true

    onModalChanged: ledger.inOurHandler()
    onVisibleChanged: ledger.inOurHandler()
}
