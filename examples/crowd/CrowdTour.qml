import QtQuick
import TouchStage
import TouchStage.Test
import TouchStageExamples
import "../common"

Tour {
    required property Crowd scene

    function play(): void {
        const camera = find("camera") as Viewport, crowd = find("crowd") as ActorView
        const status = find("status") as Caption

        const sight = crowd.mapFromItem(scene, Qt.rect(0, 0, scene.width, scene.height))
        check("At first, rows in sight", crowd.indicesIn(sight).length, 1000000)
        takePicture()

        const zoom = camera.zoom
        hands.pinch(camera, 2)
        check("A pinch zooms by", (camera.zoom / zoom).toFixed(1), "2.0")
        hands.tap(scene, 700, 200)
        check("A tap finds a row smaller than a pixel", /^Row \d{6} of/.test(status.text), true)

        camera.zoom = 1
        camera.center = Qt.point(0, 0)
        const member = crowd.itemAtIndex(0)
        const finger = hands.press(member)
        finger.slideTo(crowd, 200, 100)
        finger.release()
        check("From close by it is dragged, and found where it was dropped", crowd.indexAt(200, 100), 0)
        check("The camera has stayed", camera.center.x, 0)
    }

    StageTester { id: hands }
}
