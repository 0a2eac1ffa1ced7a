import QtQuick

Flickable {
    id: flickable

    property int variant
    readonly property Item seat: contentItem
    readonly property bool stuck: dragging

    contentHeight: height + 60
    boundsBehavior: Flickable.StopAtBounds
    pressDelay: variant % 4 ? 0 : 100000 // only a release ends it, so that a run repeats

    onDragStarted: {
        ledger.stockReacted(flickable, "began a drag");
        ledger.inStockHandler();
    }
    onContentYChanged: {
        if (dragging && !ledger.isAnimating())
            ledger.stockReacted(flickable, "was dragged");
    }
}
