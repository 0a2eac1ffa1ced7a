// Stock items with nothing behind them, where one more target in Qt's search would show.
Window {
    id: window

    Item { id: body; anchors.fill: parent
        clip: true // as a Stage does

        Drawer {
            objectName: "drawer"
            width: 120; height: window.height
            modal: false
            enter: Transition { NumberAnimation { duration: 100 } }
            exit: Transition { NumberAnimation { duration: 100 } }
        }
        Button { objectName: "button"; width: 130; height: 80 }
        Slider { objectName: "slider"; x: 130; width: 140; height: 80 }
        TextField { objectName: "field"; x: 270; width: 130; height: 80 }
        MouseArea {
            objectName: "area"
            y: 80; width: 130; height: 110
            hoverEnabled: true
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            onDoubleClicked: {}
            onWheel: {}
        }
        MultiPointTouchArea { objectName: "points"; x: 130; y: 80; width: 140; height: 110 }
        Flickable {
            objectName: "flickable"
            x: 270; y: 80; width: 130; height: 220
            contentWidth: 300; contentHeight: 600; clip: true

            Button { objectName: "row"; width: 100; height: 300 }
        }
        Item {
            x: 16; y: 190; width: 254; height: 110

            PinchHandler { objectName: "pinch"; target: null }
            Item { width: 160; height: 110; DragHandler { objectName: "drag"; target: null } }
            Item { x: 94; width: 160; height: 110; TapHandler { objectName: "tap" } }
        }
    }
}
