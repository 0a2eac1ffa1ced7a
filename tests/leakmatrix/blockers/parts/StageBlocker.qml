// The blocker contract, met by a BareDialog.
import QtQuick

Item {
    property rect dialogRect
    required property Item beneath
    required property BareDialog dialog
    property Item inside: dialog.body

    function open() { dialog.open() }
    function close() { dialog.close() }
}
