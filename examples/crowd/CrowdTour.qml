import QtQuick
import TouchStage.Test
import TouchStageExamples
import "../common"

Tour {
    required property Crowd scene

    function play(): void {
        const crowd = find("crowd"), status = find("status") as Caption

        const actor = scene.hit(378, 198)
        const finger = hands.press(actor)
        check("A finger on an actor", status.text, "Actor 2010 of 100000")
        finger.moveTo(scene, 432, 252)
        finger.release()
        check("It is found where it was dropped", scene.hit(432, 252) === actor, true)
        check("And not where it was", scene.hit(378, 198) === null, true)

        hands.press(scene, 216, 216)
        hands.press(scene, 576, 216).moveTo(scene, 486, 216)
        hands.reset()
        check("A pinch in the gaps: zoom", crowd.scale.toFixed(2), "0.75")
        const pan = hands.press(crowd, 216, 216)
        pan.moveTo(crowd, 108, 108)
        pan.release()
        check("A drag in a gap pans", Math.round(crowd.x), -27)
        takePicture()

        crowd.x = scene.width - crowd.width * crowd.scale
        crowd.y = scene.height - crowd.height * crowd.scale
        hands.tap(crowd, crowd.width - 18, crowd.height - 18)
        check("A tap in the far corner", status.text, "Actor 99999 of 100000")
    }

    StageTester { id: hands }
}
