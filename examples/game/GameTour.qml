import QtQuick
import TouchStage
import TouchStage.Test
import TouchStageExamples

Tour {
    required property Game scene
    property Tank tank

    function doings(): string {
        return (tank.drive.length() > 0 ? "drives" : "stands")
                + (tank.aim.length() > 0 ? ", aims" : "") + (tank.firing ? ", fires" : "")
    }

    function play(): void {
        const drive = find("drive"), aim = find("aim"), world = find("world") as Viewport
        tank = find("tank") as Tank

        hands.tap(find("bag"), 92, 80)
        check("A tap on a gem paints the tank", tank.color, "#4ade80")

        const left = hands.press(drive), right = hands.press(aim)
        hands.press(find("fire"))
        hands.together(() => {
            left.moveTo(drive, 85, 70)
            right.moveTo(aim, 135, 45)
        })
        check("Under three fingers the tank", doings(), "drives, aims, fires")
        check("The world has none of them: zoom", world.zoom, 1)

        hands.press(scene, 400, 300)
        hands.press(scene, 500, 300).moveTo(scene, 520, 300)
        check("Two more fingers pinch it: zoom", world.zoom.toFixed(1), "1.2")
        left.moveTo(drive, 120, 40)
        takePicture()

        hands.tap(find("Pause"))
        check("Paused by a sixth finger, the tank", doings(), "stands")
        waitUntil(() => scene.topModal.scale === 1)
        hands.tap(find("Resume"))
        left.moveTo(drive, 20, 20)
        check("Resumed with the fingers still down, it", doings(), "stands")
        hands.reset()
        hands.press(find("fire"))
        check("At the next press it", doings(), "stands, fires")
    }

    StageTester { id: hands }
}
