import QtQuick
import TouchStage
import TouchStageExamples
import "../common"

Stage {
    width: 900
    height: 540

    Rectangle {
        anchors.fill: parent
        color: "#0f172a"
    }

    Viewport {
        id: camera

        objectName: "camera"
        anchors.fill: parent
        minimumZoom: 0.004
        maximumZoom: 4
        Component.onCompleted: fit(crowd.bounds)

        ActorView {
            id: crowd

            objectName: "crowd"
            model: CrowdModel {}
            delegate: Member {}
            detailSize: 28
            hitMargin: 2

            // One listener hears every row, however small.
            ClickListener {
                onClicked: event => status.text = "Row " + event.index + " of " + crowd.count
                onDoubleClicked: event => camera.zoomAt(Qt.point(event.stageX, event.stageY), 4)
            }
        }
    }

    Caption {
        id: status

        objectName: "status"
        anchors { bottom: parent.bottom; horizontalCenter: parent.horizontalCenter; margins: 20 }
        text: "Zoom in on any of " + crowd.count + " rows, and drag it."
    }
}
