import QtQuick
import TouchStage
import TouchStage.Test
import TouchStageExamples

Tour {
    id: tour

    required property Demo scene
    property string takers

    // Checks who has taken a press since the last call, by the scene's own account.
    function expect(press: string, who: string): void {
        check(press, takers, who)
        takers = ""
    }

    function play(): void {
        const world = find("world") as Viewport, red = find("red"), notes = find("notes")

        const thumb = hands.press(red)
        expect("A finger on the red disc", "the red actor")
        thumb.moveTo(scene, 140, 165)
        const index = hands.press(notes, 100, 20)
        expect("A second finger on a title bar", "the Notes window")
        const left = hands.press(scene, 360, 300), right = hands.press(scene, 460, 300)
        expect("Two more beside them", "the world, the world")
        hands.together(() => {
            thumb.moveTo(scene, 172, 152)
            index.moveTo(scene, 720, 130)
        })
        check("The disc follows its finger to", red.x + ", " + red.y, "130, 110")
        check("And the window to", notes.x + ", " + notes.y, "620, 110")
        hands.together(() => {
            left.moveTo(scene, 350, 300)
            right.moveTo(scene, 470, 300)
        })
        check("The pinch zooms the world by", world.zoom.toFixed(1), "1.2")
        hands.together(() => [thumb, index, left, right].forEach(finger => finger.release()))

        const corner = hands.press(notes, notes.width - 4, notes.height - 4)
        expect("A finger on the window's corner", "the Notes window")
        corner.moveTo(notes, notes.width + 16, notes.height + 16)
        corner.release()
        check("It resizes the window to", notes.width + " x " + notes.height, "250 x 170")

        hands.tap(find("Open a dialog"))
        expect("A tap on the button", "the button")
        hands.tap(red)
        expect("A tap on the red disc, under the dialog", "blocked by the dialog")
        takePicture()
        hands.tap(find("Close"))
        expect("A tap on Close", "the Close button")
        hands.tap(red)
        expect("A tap on the red disc again", "the red actor")
    }

    StageTester { id: hands }

    Connections {
        target: tour.scene

        function onTook(who: string): void { tour.takers += (tour.takers ? ", " : "") + who }
    }
}
