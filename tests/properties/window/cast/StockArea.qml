import QtQuick

MouseArea {
    id: area

    property int variant
    readonly property bool stuck: pressed

    function react(how) {
        ledger.stockReacted(area, how);
        ledger.inStockHandler();
    }

    onPressed: react("was pressed")
    onPositionChanged: react("heard a move")
    onClicked: react("was clicked")
    onWheel: react("heard the wheel")
    onCanceled: ledger.inStockHandler()
}
