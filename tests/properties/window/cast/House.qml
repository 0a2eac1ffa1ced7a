import QtQuick
import TouchStage

// The Stage, with what it always has. The witnesses are out of the cast's way, and above it.
Stage {
    id: house

    property int taps: 0
    readonly property Item seat: contentItem
    readonly property bool blocked: witness.Stage.blocked
    readonly property var observer: () => ledger.inOurHandler()

    width: 400
    height: 300

    Processor {}

    Processor {
        order: InputProcessor.AfterStage
    }

    Ear {
        variant: 4
    }

    Actor {
        id: witness

        x: 360
        z: 100
        width: 40
        height: 40

        ClickListener {
            onClicked: ++house.taps
        }
    }

    MouseArea {
        x: 360
        y: 40
        z: 100
        width: 40
        height: 40

        onPressed: ++house.taps
    }
}
