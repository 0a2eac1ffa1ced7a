import QtQuick
import QtQuick.Controls

Item {
    property int variant
    readonly property alias showsPopup: popup.visible

    function present() {
        popup.open();
    }

    function close() {
        popup.close();
    }

    Popup {
        id: popup

        width: 60
        height: 60
        modal: true
    }
}
