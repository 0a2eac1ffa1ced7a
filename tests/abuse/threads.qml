import QtQuick
import QtTest
import TouchStage

// For scripts/threads: changes all that the render thread reads, while frames are being drawn.
Stage {
    id: stage

    width: 120
    height: 120

    ActorGroup {
        Actor {
            width: 40
            height: 40

            Rectangle {
                anchors.fill: parent
                color: "teal"
            }

            RotationAnimator on rotation {
                to: 360
                loops: Animation.Infinite
            }
        }
    }

    StageDialog {
        id: dialog

        width: 40
        height: 40
    }

    TestCase {
        when: windowShown

        function test_framesAreDrawnWhileBlockersAndBackdropsChange() {
            compare(stage.GraphicsInfo.api, GraphicsInfo.OpenGL);
            for (let round = 0; round < 6; ++round) {
                stage.coversWindow = round % 2 === 1;
                dialog.open();
                verify(waitForRendering(stage, 60000));
                dialog.dimColor = Qt.rgba(round / 6, 0, 0, 0.5);
                stage.height = 120 + round;
                mouseClick(stage, 5, 5);
                verify(waitForRendering(stage, 60000));
                dialog.close();
                verify(waitForRendering(stage, 60000));
            }
        }
    }
}
