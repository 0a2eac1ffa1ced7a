import QtQuick
import TouchStage

// One button of a StageMessageBox.
Actor {
    id: button

    property alias text: label.text
    property alias font: label.font
    property bool isDefault
    property bool accepts
    property bool acceptedAtPress
    property color color
    property color textColor
    property color focusColor

    signal clicked

    // It is called late, since a program changes the labels and cancelButton one after the other.
    function cancelChangedPress(): void {
        if (accepts === acceptedAtPress)
            return
        click.enabled = false
        click.enabled = true
    }

    function passFocus(forward: bool): void {
        const next = button.nextItemInFocusChain(forward)
        next.forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason)
    }

    implicitHeight: Math.max(44, Math.ceil(label.implicitHeight) + 16)
    activeFocusOnTab: true
    onAcceptsChanged: Qt.callLater(cancelChangedPress)

    Keys.onLeftPressed: passFocus(LayoutMirroring.enabled)
    Keys.onRightPressed: passFocus(!LayoutMirroring.enabled)

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.defaultButton: isDefault
    Accessible.onPressAction: clicked()

    ClickListener {
        id: click

        onPressedChanged: {
            if (pressed)
                button.acceptedAtPress = button.accepts
        }
        onClicked: {
            if (button.accepts === button.acceptedAtPress)
                button.clicked()
        }
    }

    Rectangle {
        readonly property real shade: click.pressed ? 0.2 : click.hovered ? 0.06 : 0

        anchors.fill: parent
        radius: 5
        color: button.isDefault ? Qt.darker(button.color, 1 + 1.5 * shade) : Qt.tint(button.color, Qt.alpha(button.textColor, shade))
        // In some styles a button has the colour of the panel.
        border.width: !button.isDefault && button.color.a === 1 ? 1 : 0
        border.color: Qt.tint(color, Qt.alpha(button.textColor, 0.2))
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -4
        radius: 9
        color: "transparent"
        border.width: 2
        border.color: Qt.alpha(button.focusColor, 0.6)
        visible: button.activeFocus
    }

    Text {
        id: label

        anchors.fill: parent
        anchors.margins: 8
        textFormat: Text.PlainText
        color: button.textColor
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
