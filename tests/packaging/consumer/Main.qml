// Taps through the scene, and exits with 0 if every tap went where it should.
import QtQuick
import QtTest

Window {
    width: scene.width
    height: scene.height
    visible: true

    Scene { id: scene }
    TestEvent { id: input }
    Timer {
        running: true
        interval: 100
        onTriggered: {
            const heard = scene.tapThrough(input)
            console.info(heard)
            Qt.exit(heard === scene.expected ? 0 : 1)
        }
    }
}
