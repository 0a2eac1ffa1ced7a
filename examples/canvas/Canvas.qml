import QtQuick
import TouchStageExamples
import "../common"

Board {
    width: 900
    height: 540

    Caption {
        anchors { bottom: parent.bottom; horizontalCenter: parent.horizontalCenter; margins: 20 }
        text: "Draw with any number of fingers"
    }
}
