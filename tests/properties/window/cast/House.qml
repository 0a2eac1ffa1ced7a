import QtQuick
import TouchStage

// The Stage, with what it always has. The witnesses are out of the cast's way, and above it.
Stage {
    id: house

    property int taps: 0
    readonly property Item seat: contentItem
    property bool blocked // as last announced
    readonly property var observer: () => ledger.inOurHandler()

    width: 400
    height: 300

    onModalDepthChanged: ledger.inOurHandler()
    onTopModalChanged: ledger.inOurHandler()

    Processor {}

    Processor {
        order: InputProcessor.AfterStage
    }

    Ear {
        variant: 4
    }

    Actor {
        x: 360
        z: 100
        width: 40
        height: 40

        Stage.onBlockedChanged: {
            house.blocked = Stage.blocked;
            ledger.inOurHandler();
        }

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
