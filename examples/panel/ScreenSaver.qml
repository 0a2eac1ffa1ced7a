import QtQuick
import TouchStage

// Darkens an idle screen. The touch or key that wakes it does nothing else.
Rectangle {
    id: saver

    property alias idleTime: idle.interval
    // Keeps it awake, such as while a finger rests on a button.
    property bool busy: false

    function stir(event: stageEvent): void {
        if (visible)
            event.handle()
        visible = false
        if (idle.running)
            idle.restart()
    }

    visible: false
    color: "black"

    onBusyChanged: visible = false

    // It hears everything first, under a dialog too.
    InputProcessor {
        onTouchDown: event => saver.stir(event)
        onKeyDown: event => saver.stir(event)
    }

    Timer {
        id: idle

        interval: 20000
        running: !saver.busy && !saver.visible
        onTriggered: saver.visible = true
    }

    Text {
        anchors.centerIn: parent
        text: "Touch to wake"
        color: "#475569"
        font.pixelSize: 20
    }
}
