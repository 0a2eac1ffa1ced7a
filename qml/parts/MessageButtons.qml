pragma ComponentBehavior: Bound

import QtQuick

// The footer of a StageMessageBox: a row of buttons. Where that does not fit it wraps, and then scrolls.
Flickable {
    id: bar

    property list<string> labels
    property int defaultIndex
    property real margin
    property real room
    property real maximumHeight
    readonly property bool stacked: room < implicitWidth
    readonly property real widest: {
        let most = 0
        for (let i = 0; i < labels.length; ++i)
            most = Math.max(most, widthFor(labels[i]))
        return most
    }
    readonly property int columns: stacked ? Math.floor((room - 2 * margin + grid.spacing) / (widest + grid.spacing)) : labels.length
    // The focus frame reaches this far outside a button.
    readonly property real halo: 4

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

    function reveal(button: Item): void {
        contentY = Math.max(Math.min(contentY, button.y), button.y + button.height + 2 * halo - height)
    }

    implicitWidth: {
        let sum = 2 * margin - grid.spacing
        for (let i = 0; i < labels.length; ++i)
            sum += widthFor(labels[i]) + grid.spacing
        return sum
    }
    implicitHeight: Math.min(contentHeight, maximumHeight)
    contentHeight: labels.length > 0 ? halo + grid.implicitHeight + margin : 0
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onDefaultIndexChanged: focusDefault()

    FontMetrics {
        id: metrics

        font.pixelSize: 15
        font.weight: Font.Medium
    }

    Grid {
        id: grid

        y: bar.halo
        anchors.right: parent.right
        anchors.rightMargin: bar.margin
        columns: Math.max(1, bar.columns)
        spacing: 10

        Repeater {
            id: buttons

            model: bar.labels
            onItemAdded: bar.focusDefault()

            MessageButton {
                id: button

                required property int index
                required property string modelData

                width: bar.stacked ? (bar.room - 2 * bar.margin + grid.spacing) / grid.columns - grid.spacing : bar.widthFor(text)
                text: modelData
                font: metrics.font
                isDefault: index === bar.defaultIndex
                onActiveFocusChanged: {
                    if (activeFocus)
                        bar.reveal(button)
                }
                onClicked: bar.chosen(index)
            }
        }
    }
}
