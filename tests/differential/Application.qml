// A Controls application with no type of ours. Every signal of an object with a name is compared.
// The test puts a Stage in the place of `body`. Handlers that grab keep off the edges, since Qt
// takes such a handler for an item while a Drawer watches its finger, and acts at random.
ApplicationWindow {
    id: window

    readonly property bool modalPopups: false
    // In plain Qt, handlers take a pen from beneath a modal popup, and a SwipeView goes on beneath
    // a modal Drawer that has taken its finger.
    readonly property bool hasGestures: !modalPopups

    header: ToolBar {
        Row {
            ToolButton { objectName: "back"; width: 80; height: 36; text: "&Back"; onClicked: stack.pop() }
            ToolButton { objectName: "more"; width: 80; height: 36; onClicked: menu.open() }
            ToolButton { objectName: "form"; width: 80; height: 36; onClicked: dialog.open() }
            TextField { objectName: "search"; width: 120; height: 36 }
        }
    }
    footer: TabBar {
        TabButton { objectName: "first tab"; height: 30; onClicked: pages.currentIndex = 0 }
        TabButton { objectName: "second tab"; height: 30; onClicked: pages.currentIndex = 1 }
        TabButton { objectName: "third tab"; height: 30; onClicked: pages.currentIndex = 2 }
        TabButton { objectName: "details"; height: 30; onClicked: if (stack.depth < 2) stack.push(details) }
    }

    Repeater {
        model: [Qt.LeftEdge, Qt.RightEdge, Qt.TopEdge, Qt.BottomEdge]

        Item {
            Drawer {
                id: drawer
                objectName: "drawer " + modelData
                edge: modelData
                modal: window.modalPopups
                width: edge === Qt.LeftEdge || edge === Qt.RightEdge ? 160 : window.width
                height: edge === Qt.LeftEdge || edge === Qt.RightEdge ? window.height : 120
                // The style's own transitions end by the real clock.
                enter: Transition { NumberAnimation { duration: 100 } }
                exit: Transition { NumberAnimation { duration: 100 } }

                Button { objectName: "in " + drawer.objectName; width: 100; height: 100; onClicked: drawer.close() }
            }
        }
    }
    Menu {
        id: menu
        objectName: "menu"
        x: 80; width: 140
        modal: window.modalPopups

        MenuItem { objectName: "open"; text: "Open" }
        MenuItem { objectName: "check"; text: "Check"; checkable: true }
    }
    Dialog {
        id: dialog
        objectName: "dialog"
        x: 90; y: 20; width: 220; height: 180
        modal: window.modalPopups; focus: true
        footer: Button { objectName: "ok"; height: 60; onClicked: dialog.accept() }

        TextField { objectName: "name"; width: 160; height: 60; focus: true }
    }

    Item { id: body; anchors.fill: parent
        clip: true // as a Stage does

        Shortcut { objectName: "save"; sequence: "Ctrl+S" }
        Shortcut { objectName: "chord"; sequence: "Ctrl+K,Ctrl+S" }
        Shortcut { objectName: "two letters"; sequence: "G,H" }
        Shortcut { objectName: "escape"; sequence: "Escape"; enabled: stack.depth > 1; onActivated: stack.pop() }

        StackView {
            id: stack
            objectName: "stack"
            anchors.fill: parent

            initialItem: SwipeView {
                id: pages
                objectName: "pages"
                interactive: window.hasGestures

                Page {
                    objectName: "controls page"

                    Button { objectName: "button"; width: 130; height: 70 }
                    Slider { objectName: "slider"; x: 130; width: 150; height: 70 }
                    ComboBox { objectName: "combo"; x: 280; width: 120; height: 70; model: 3; popup.modal: window.modalPopups }
                    TextField { objectName: "field"; y: 70; width: 200; height: 50 }
                    Label { x: 20; y: 140; z: 1; text: "A label over an area" }
                    MouseArea {
                        objectName: "area"
                        y: 120; width: 200; height: 114
                        hoverEnabled: true
                        acceptedButtons: Qt.LeftButton | Qt.RightButton
                        onDoubleClicked: {}
                        onWheel: {}
                        onClicked: mouse => { if (mouse.button === Qt.RightButton) menu.open() }
                    }
                    MultiPointTouchArea { objectName: "points"; x: 200; y: 70; width: 200; height: 120 }
                }
                Item {
                    PinchHandler { objectName: "pinch"; enabled: window.hasGestures; target: null }
                    WheelHandler { objectName: "wheel"; acceptedDevices: PointerDevice.AllDevices }
                    Item {
                        x: 16; width: 234; height: 160

                        DragHandler { objectName: "drag"; enabled: window.hasGestures; target: null }
                        HoverHandler { objectName: "hover" }
                        Button { objectName: "over drag"; width: 80; height: 80 }
                    }
                    Item {
                        x: 150; y: 80; width: 250; height: 154

                        TapHandler { objectName: "tap"; enabled: window.hasGestures }
                        PointHandler { objectName: "pen"; enabled: window.hasGestures }
                    }
                }
                Row {
                    Repeater {
                        model: [0, 100]

                        ListView {
                            id: list
                            objectName: "list " + index
                            width: 200; height: 234
                            model: 12; cacheBuffer: 0; clip: true
                            pressDelay: modelData
                            delegate: ItemDelegate { objectName: list.objectName + " row " + index; width: 200; height: 60 }
                        }
                    }
                }
            }
        }
    }

    Component {
        id: details

        Item {
            Keys.onPressed: event => log.say("key " + event.key)
            Keys.onReleased: event => log.say("key up " + event.key)
            focus: true

            PointHandler { objectName: "trail"; enabled: window.hasGestures }
            CheckBox { objectName: "box"; width: 130; height: 110 }
            Dial { objectName: "dial"; x: 130; width: 130; height: 110 }
            Item {
                x: 260; width: 124; height: 110

                TapHandler { objectName: "firm tap"; enabled: window.hasGestures; gesturePolicy: TapHandler.WithinBounds }
            }
            MouseArea {
                objectName: "handle"
                y: 120; width: 150; height: 100
                drag.target: Item {}

                Switch { objectName: "switch"; width: 80; height: 50 }
            }
            PinchArea { objectName: "pinch area"; x: 220; y: 120; width: 180; height: 114 }
        }
    }
}
