import QtQuick
import TouchStage

// One button of a StageMessageBox.
Actor {
    id: button

    property alias text: label.text
    property alias font: label.font
    property bool isDefault

    signal clicked

    function pressByKey(event: KeyEvent): void {
        if (!event.isAutoRepeat)
            clicked()
    }

    function passFocus(forward: bool): void {
        const next = button.nextItemInFocusChain(forward)
        next.forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason)
    }

    implicitHeight: 44
    activeFocusOnTab: true

    Keys.onReturnPressed: event => pressByKey(event)
    Keys.onEnterPressed: event => pressByKey(event)
    Keys.onSpacePressed: event => pressByKey(event)
    Keys.onLeftPressed: passFocus(LayoutMirroring.enabled)
    Keys.onRightPressed: passFocus(!LayoutMirroring.enabled)

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.defaultButton: isDefault
    Accessible.onPressAction: clicked()

    ClickListener {
        id: click

        onClicked: button.clicked()
    }

    Rectangle {
        readonly property color ink: button.palette.windowText
        readonly property real shade: click.pressed ? 0.2 : click.hovered ? 0.06 : 0

        anchors.fill: parent
        radius: 5
        color: button.isDefault ? Qt.darker(button.palette.highlight, 1 + 1.5 * shade) : Qt.alpha(ink, 0.09 + shade)
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -4
        radius: 9
        color: "transparent"
        border.width: 2
        border.color: Qt.alpha(button.palette.highlight, 0.6)
        visible: button.activeFocus
    }

    Text {
        id: label

        anchors.fill: parent
        anchors.margins: 8
        textFormat: Text.PlainText
        color: button.isDefault ? button.palette.highlightedText : button.palette.windowText
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
