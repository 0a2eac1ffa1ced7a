import QtQuick.Controls

Button {
    id: button

    property int variant
    readonly property bool stuck: pressed

    function react(how) {
        ledger.stockReacted(button, how);
        ledger.inStockHandler();
    }

    background: null
    contentItem: null

    onPressed: react("was pressed")
    onClicked: react("was clicked")
    onCanceled: ledger.inStockHandler()
}
