import QtQuick
import TouchStage

// Enough Actors to make an index worth asking.
ActorGroup {
    id: crowd

    property int variant
    property int size: 24

    function toggle(detail) {
        size = 20 + detail % 8;
    }

    Repeater {
        // Bound, because Qt crashes if a delegate that is going assigns to the model.
        model: crowd.size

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
