import QtQuick
import TouchStage.Test
import TouchStageExamples

Tour {
    required property Retrofit scene

    // Holds the button and drags the map into the alarm, and returns what goes on beneath it.
    function workIntoTheAlarm(): string {
        const map = find("map")
        scene.alarmDelay = 600000
        hands.press(find("run"))
        const finger = hands.press(scene, 700, 360)
        for (const x of [720, 740, 760])
            finger.moveTo(scene, x, 360)
        check("Two fingers run the motor and drag the map", scene.motorRuns && scene.mapMoves, true)
        scene.alarmDelay = 1
        check("The alarm opens", waitUntil(() => scene.alarmed), true)
        scene.alarmDelay = 600000
        const before = map.x
        finger.moveTo(scene, 800, 360)
        return (scene.motorRuns ? "motor runs" : "motor stopped")
                + (map.x !== before ? ", map moves" : ", map still")
    }

    function dismissTheAlarm(): void {
        hands.reset()
        if (scene.alarmed)
            hands.tap(find("OK"))
    }

    function play(): void {
        check("Beneath the plain Dialog", workIntoTheAlarm(), "motor runs, map moves")
        takePicture()
        dismissTheAlarm()

        hands.tap(find("Sealed by the Stage"))
        check("Beneath the sealed Dialog", workIntoTheAlarm(), "motor stopped, map still")
        dismissTheAlarm()
        hands.press(find("run"))
        check("Afterwards the button works at once", scene.motorRuns, true)
    }

    StageTester { id: hands }
}
