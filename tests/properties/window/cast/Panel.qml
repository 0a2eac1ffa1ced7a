import QtQuick
import TouchStage

StageWindow {
    id: panel

    property int variant
    property double scaledAt
    readonly property Item seat: contentItem

    function toggle() {
        modal = !modal;
    }

    function close() {
        modal = false;
    }

    titleBarHeight: 20
    resizable: true
    footer: Item {
        height: panel.variant % 2 * 20
    }

    onScaleChanged: scaledAt = Date.now()
    onModalChanged: ledger.inOurHandler()
    onVisibleChanged: ledger.inOurHandler()
}
