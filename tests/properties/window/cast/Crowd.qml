import QtQuick
import TouchStage

// Enough Actors to make an index worth asking.
ActorGroup {
    id: crowd

    property int variant

    function toggle(detail) {
        rows.model = 20 + detail % 8;
    }

    Repeater {
        id: rows

        model: 24

        Pad {
            required property int index

            objectName: crowd.objectName + "/" + index
            x: index % 5 * 25
            y: Math.floor(index / 5) * 25
            width: 30
            height: 20
            variant: 1
        }
    }
}
