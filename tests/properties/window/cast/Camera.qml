import QtQuick
import TouchStage

Viewport {
    id: camera

    property int variant
    readonly property Item seat: contentItem

    rotatable: variant % 2 === 0
    minimumZoom: 0.5
    maximumZoom: 2

    onZoomChanged: ledger.stockReacted(camera, "zoomed")
    onMovingChanged: {
        if (moving)
            ledger.stockReacted(camera, "began to move");
        ledger.inOurHandler();
    }
}
