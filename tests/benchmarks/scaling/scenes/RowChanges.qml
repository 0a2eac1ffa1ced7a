import QtQuick
import TouchStage

// Changes a model one row at a time, while every row is in sight.
Stage {
    required property int count
    readonly property ListModel rows: ListModel {}
    readonly property list<string> steps: [
        "fill", "changeEach", "swapNeighbours", "moveLastToFront", "removeFromEnd",
        "fill", "removeFromMiddle", "fill", "removeFromFront",
        "fill", "insertInFront"]

    function cell(i: int): var {
        return {x: i % 50 * 12, y: Math.floor(i / 50) * 10, width: 10, height: 10}
    }

    function repeat(change: var) {
        for (let i = 0; i < count; ++i)
            change(i)
    }

    function fill() { repeat(i => rows.append(cell(i))) }
    function changeEach() { repeat(i => rows.setProperty(i, "width", 11)) }
    function swapNeighbours() { repeat(i => rows.move(i, i ^ 1, 1)) }
    function moveLastToFront() { repeat(i => rows.move(count - 1, 0, 1)) }
    function removeFromEnd() { repeat(i => rows.remove(rows.count - 1)) }
    function removeFromMiddle() { repeat(i => rows.remove(Math.floor(rows.count / 2))) }
    function removeFromFront() { repeat(i => rows.remove(0)) }
    function insertInFront() { repeat(i => rows.insert(0, cell(i))) }

    width: 600; height: 400
}
