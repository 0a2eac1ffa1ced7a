import QtQuick

Item {
    id: item

    property int variant
    readonly property bool stuck: tap.pressed || drag.active

    function react(how) {
        ledger.stockReacted(item, how);
        ledger.inStockHandler();
    }

    TapHandler {
        id: tap

        enabled: item.variant % 3 !== 0
        gesturePolicy: item.variant % 2 ? TapHandler.DragThreshold : TapHandler.WithinBounds

        onPressedChanged: pressed && item.react("was pressed")
        onTapped: item.react("was tapped")
    }

    DragHandler {
        id: drag

        enabled: item.variant % 3 !== 1
        target: null

        onActiveChanged: active && item.react("began a drag")
    }
}
