import QtQuick
import TouchStage
import TouchStage.Test
import TouchStageExamples

Tour {
    required property Diagram scene

    function boxAt(x: real, y: real): string {
        return (scene.hit(x, y) as Box)?.name ?? "nothing"
    }

    function play(): void {
        const view = find("view") as Viewport

        const mover = hands.press(scene, 520, 230)
        mover.slideTo(scene, 520, 300)
        mover.release()
        check("A drag on a node moves", boxAt(520, 300), "Blur")
        check("And leaves the camera at", view.center.y, 270)

        hands.pinch(view, 0.8)
        check("A pinch, with a finger on a node or not: zoom", view.zoom.toFixed(1), "0.8")

        const carrier = hands.press(find("Filter"))
        carrier.slideTo(scene, 700, 380)
        carrier.release()
        check("A drop from the palette adds", boxAt(700, 380), "Filter")

        hands.longPress(scene, 700, 380)
        waitUntil(() => find("Delete") !== null)
        hands.tap(find("Delete"))
        check("Its long-press menu leaves", boxAt(700, 380), "nothing")

        const bander = hands.press(scene, 260, 100)
        hands.wait(1000)
        bander.slideTo(scene, 620, 350)
        check("A rubber band selects", scene.selection.length, 2)
        hands.press(find("Output")).slideTo(scene, 720, 400)
        takePicture()
    }

    StageTester { id: hands }
}
