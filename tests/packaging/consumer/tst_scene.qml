import QtQuick
import QtTest

Scene {
    id: scene

    TestCase {
        id: suite
        name: "Installed"
        when: windowShown

        function test_tapsGoThroughTheDialog() {
            compare(scene.tapThrough(suite), scene.expected)
        }
    }
}
