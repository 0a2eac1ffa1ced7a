pragma ComponentBehavior: Bound

import QtQuick

// The footer of a StageMessageBox: a row of buttons, or a column where a row does not fit.
Item {
    id: bar

    property list<string> labels
    property int defaultIndex
    property real margin
    property real room
    readonly property bool stacked: room < implicitWidth

    signal chosen(int index)

    function widthFor(label: string): real {
        return Math.max(88, Math.ceil(metrics.advanceWidth(label)) + 36)
    }

    function focusDefault(): void {
        for (let i = 0; i < buttons.count; ++i) {
            if (buttons.itemAt(i))
                buttons.itemAt(i).focus = i === defaultIndex
        }
    }

    implicitWidth: {
        let sum = 2 * margin - grid.spacing
        for (let i = 0; i < labels.length; ++i)
            sum += widthFor(labels[i]) + grid.spacing
        return sum
    }
    implicitHeight: labels.length > 0 ? grid.implicitHeight + margin : 0
    onDefaultIndexChanged: focusDefault()

    FontMetrics {
        id: metrics

        font.pixelSize: 15
        font.weight: Font.Medium
    }

    Grid {
        id: grid

        anchors.right: parent.right
        anchors.rightMargin: bar.margin
        columns: bar.stacked ? 1 : Math.max(1, bar.labels.length)
        spacing: 10

        Repeater {
            id: buttons

            model: bar.labels
            onItemAdded: bar.focusDefault()

            MessageButton {
                required property int index
                required property string modelData

                width: bar.stacked ? bar.room - 2 * bar.margin : bar.widthFor(text)
                text: modelData
                font: metrics.font
                isDefault: index === bar.defaultIndex
                onClicked: bar.chosen(index)
            }
        }
    }
}
