import QtQuick
import TouchStage

Stage {
    id: scene
    required property int count
    readonly property list<string> steps: ["fill", "removeFromEnd"]

    function fill() {
        for (let i = 0; i < count; ++i)
            rows.append({x: i % 50 * 12, y: Math.floor(i / 50) * 10, width: 10, height: 10})
    }

    function removeFromEnd() {
        while (rows.count > 0)
            rows.remove(rows.count - 1)
    }

    width: 600; height: 400

    ActorView {
        model: ListModel { id: rows }
        detailSize: 0
        delegate: Actor {}
    }
}
