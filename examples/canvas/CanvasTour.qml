import QtQuick
import TouchStage.Test
import TouchStageExamples

Tour {
    required property Board scene

    function tapSwatch(index: int): void {
        hands.tap(scene, scene.paletteRect.x + 38 + 47 * index, scene.paletteRect.y + 72)
    }

    function play(): void {
        const fingers = Array.from([1, 2, 4], (swatch, row) => {
            tapSwatch(swatch)
            return hands.press(scene, 80, 260 + 70 * row)
        })
        check("The last swatch that was tapped", scene.ink, "#2563eb")
        for (let x = 10; x <= 740; x += 10) {
            hands.together(() => fingers.forEach((finger, row) => finger.moveTo(
                scene, 80 + x, 260 + 70 * row - 50 * Math.sin(x / (70 + 8 * row)))))
        }
        fingers.forEach(finger => finger.release())
        check("Three fingers draw at once: strokes", scene.strokeCount, 3)

        const mover = hands.press(scene, 150, 50)
        mover.moveTo(scene, 220, 60)
        mover.release()
        check("The palette moves by its title: x", scene.paletteRect.x, 100)
        hands.tap(scene, 105, 140)
        check("The pen gets nothing through it: strokes", scene.strokeCount, 3)
        takePicture()

        hands.press(scene, 600, 100)
        check("A fourth begins: strokes", scene.strokeCount, 4)
        hands.systemCancel()
        check("The system cancels it: strokes", scene.strokeCount, 3)
    }

    StageTester { id: hands }
}
