import QtQuick
import TouchStage

// Darkens an idle window. As it is a modal, the tap or key that wakes it does nothing else, and a
// Foreground stays in sight and live.
StageDialog {
    id: saver

    property alias idleTime: idle.interval
    // Keeps it awake, such as while a finger rests on a button.
    property bool busy: false

    function stir(): void {
        if (idle.running)
            idle.restart()
    }

    priority: -1
    dimColor: "black"
    background: null
    closePolicy: StageDialog.CloseOnTapOutside

    onBusyChanged: close()
    Keys.onPressed: close()

    ClickListener { onClicked: saver.close() }

    // It hears all of the window's input first, that for dialogs and popups too.
    InputProcessor {
        onTouchDown: saver.stir()
        onKeyDown: saver.stir()
    }

    Timer {
        id: idle

        interval: 20000
        running: !saver.busy && !saver.visible
        onTriggered: saver.open()
    }

    Text {
        text: "Touch to wake"
        color: "#475569"
        font.pixelSize: 20
    }
}
