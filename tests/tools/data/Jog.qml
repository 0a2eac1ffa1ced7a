import QtQuick
import QtQuick.Controls

ApplicationWindow {
    width: 300
    height: 200
    visible: true
    header: ToolBar {
        ToolButton { id: menu; text: "Menu"; onClicked: drawer.open() }
    }

    Button { id: jog; anchors.centerIn: parent; text: jog.pressed ? "Running" : "Jog" }
    Drawer {
        id: drawer
        width: 200
        height: parent.height

        Button { id: stop; y: 100; text: "Stop" }
    }
}
