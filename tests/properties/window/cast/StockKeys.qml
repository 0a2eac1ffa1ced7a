import QtQuick

// Takes most keys, and lets some of them go on.
Item {
    id: keys

    property int variant

    Keys.onPressed: event => {
        ledger.stockTookKey(keys, event.key);
        event.accepted = variant % 3 !== 0 && event.key < Qt.Key_Escape;
        ledger.inStockHandler();
    }
    Keys.onReleased: event => {
        if (!event.isAutoRepeat)
            ledger.stockKeyEnded(keys, event.key);
        event.accepted = variant % 2 === 0;
        ledger.inStockHandler();
    }
}
