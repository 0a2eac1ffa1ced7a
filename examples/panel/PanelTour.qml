import QtQuick
import QtTest
import TouchStage.Test
import TouchStageExamples

Tour {
    required property Panel scene

    function topDialog(): string {
        return scene.stage.topModal ? scene.stage.topModal.objectName : "none"
    }

    function holdToRun(): void {
        const start = scene.position
        let finger = hands.press(find("Jog  ▶"))
        check("Holding Jog moves the axis", waitUntil(() => scene.position > start), true)
        hands.tap(find("STOP"))
        check("Stop lets go of it: direction", scene.direction, 0)
        finger.release()

        finger = hands.press(find("Jog  ▶"))
        scene.raiseAlarm("The guard door is open.")
        check("So does an alarm: direction", scene.direction, 0)
        finger.release()
        hands.tap(find("Acknowledge"))
    }

    function alarmOverConfirmation(): void {
        hands.tap(find("Go home"))
        scene.raiseAlarm("The guard door is open.")
        check("An alarm during a confirmation: on top", topDialog(), "alarm")
        hands.tap(find("Acknowledge"))
        check("Acknowledged: on top", topDialog(), "confirmation")
        hands.tap(find("Move"))
        check("Confirmed, the axis goes home", scene.homing, true)
    }

    function stopOverDialog(): void {
        hands.tap(find("speed"))
        hands.tap(find("STOP"))
        check("Stop works over a dialog: direction", scene.direction, 0)
        check("The dialog stays: open dialogs", scene.stage.modalDepth, 1)
    }

    function keypad(): void {
        for (const key of ["7", "5", "5", "Set"])
            hands.tap(find(key))
        check("755 is refused: open dialogs", scene.stage.modalDepth, 1)
        hands.tap(find("←"))
        hands.tap(find("Set"))
        check("75 is taken: speed", scene.speed, 75)
    }

    function alarmOverForm(): void {
        scene.speed = 1
        hands.tap(find("Go home"))
        hands.tap(find("Move"))
        hands.tap(find("☰  Menu"))
        waitUntil(() => scene.drawer.opened)
        hands.tap(find("Edit the job"))
        hands.tap(find("STOP"))
        check("Stop works over a Drawer and a form: direction", scene.direction, 0)

        const part = find("part") as TextInput
        part.text = "Flange"
        scene.raiseAlarm("The guard door is open.")
        check("Input that gets past an alarm to the form", hands.leaks(part).join(), "")
        check("Or to the header", hands.leaks(find("☰  Menu")).join(), "")
        takePicture()
        hands.tap(find("Acknowledge"))
        check("Acknowledged, the form has the focus again", part.activeFocus, true)

        scene.homing = true
        keys.keyClick(Qt.Key_F12, Qt.NoModifier, -1)
        check("The emergency key works too: direction", scene.direction, 0)
        hands.tap(find("Save"))
        check("The form has kept its text: job", scene.job, "10 × Flange")
        waitUntil(() => !scene.drawer.visible)
    }

    function screenSaver(): void {
        scene.saver.idleTime = 1
        check("An idle screen goes dark", waitUntil(() => scene.saver.visible), true)
        scene.saver.idleTime = 60000
        hands.tap(find("Go home"))
        check("A tap wakes it", scene.saver.visible, false)
        check("And does nothing else: on top", topDialog(), "none")
        hands.tap(find("Go home"))
        check("The next tap works: on top", topDialog(), "confirmation")
    }

    function play(): void {
        scene.saver.idleTime = 600000
        scene.speed = 1
        holdToRun()
        alarmOverConfirmation()
        stopOverDialog()
        keypad()
        alarmOverForm()
        screenSaver()
    }

    StageTester { id: hands }
    TestEvent { id: keys }
}
