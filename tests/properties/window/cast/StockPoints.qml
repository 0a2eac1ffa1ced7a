import QtQuick

MultiPointTouchArea {
    id: area

    property int variant
    readonly property bool stuck: first.pressed

    function react(how) {
        ledger.stockReacted(area, how);
        ledger.inStockHandler();
    }

    // Qt leaks the points that it has to make.
    maximumTouchPoints: 1
    mouseEnabled: false
    touchPoints: TouchPoint {
        id: first
    }

    onPressed: react("was pressed")
    onUpdated: react("heard a move")
}
