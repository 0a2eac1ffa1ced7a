pragma ComponentBehavior: Bound

import QtQuick
import TouchStage

// The footer of a StageMessageBox: a row of buttons. Where that does not fit it wraps, and then scrolls.
Flickable {
    id: bar

    required property StageMessageBox window
    // For each button, its label and whether it accepts. The box sets them.
    property list<string> labels
    property list<bool> accepting
    readonly property int defaultIndex: window ? window.defaultButton : -1
    readonly property real margin: window ? window.padding : 0
    readonly property real room: window ? window.width : 0
    // It leaves the text two lines, but keeps room for one button.
    readonly property real maximumHeight: {
        const stage = window ? window.Stage.stage : null
        if (!stage)
            return 48
        const inset = stage.bottomInset < stage.height ? stage.bottomInset : 0
        return Math.max(48, metrics.height + 24, stage.height - inset - window.titleBarHeight - 2 * margin - Math.max(40, 2.3 * metrics.height))
    }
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
        // Reading the height has a binding follow the font, which advanceWidth() does not.
        return Math.max(88, 3 * Math.ceil(metrics.height), Math.ceil(metrics.advanceWidth(label)) + 36)
    }

    function focusDefault(): void {
        for (let i = 0; i < buttons.count; ++i) {
            if (buttons.itemAt(i))
                buttons.itemAt(i).focus = i === defaultIndex
        }
    }

    function hasFocusedButton(): bool {
        for (let i = 0; i < buttons.count; ++i) {
            if (buttons.itemAt(i)?.focus)
                return true
        }
        return false
    }

    function rowOf(label: string, first: int): int {
        for (let i = first; i < rows.count; ++i) {
            if (rows.get(i).label === label)
                return i
        }
        return -1
    }

    // A button keeps its focus and its press: it moves with its label, or else takes the new one.
    function followLabels(): void {
        const wanted = Array.from(labels)
        const hadFocus = rows.count === 0 || hasFocusedButton()
        for (let i = 0; i < wanted.length; ++i) {
            const known = rowOf(wanted[i], i)
            if (known >= 0)
                rows.move(known, i, 1)
            else if (i < rows.count && !wanted.includes(rows.get(i).label, i))
                rows.setProperty(i, "label", wanted[i])
            else
                rows.insert(i, {label: wanted[i]})
        }
        if (rows.count > wanted.length)
            rows.remove(wanted.length, rows.count - wanted.length)
        if (!visible || (hadFocus && !hasFocusedButton()))
            focusDefault()
    }

    // A button may get the focus before the row has been laid out.
    function revealFocusedButton(): void {
        for (let i = 0; i < buttons.count; ++i) {
            const button = buttons.itemAt(i)
            if (button?.activeFocus)
                contentY = Math.max(Math.min(contentY, button.y), button.y + button.height + 2 * halo - height)
        }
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
    onHeightChanged: revealFocusedButton()
    onContentHeightChanged: revealFocusedButton()
    onLabelsChanged: followLabels()
    Component.onCompleted: followLabels()

    ListModel {
        id: rows
    }

    FontMetrics {
        id: metrics

        font: bar.window ? bar.window.look.buttonFont : Application.font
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

            model: rows

            MessageButton {
                required property int index
                required property string label

                width: bar.stacked ? (bar.room - 2 * bar.margin + grid.spacing) / grid.columns - grid.spacing : bar.widthFor(text)
                text: label
                font: metrics.font
                accepts: bar.accepting[index] ?? false
                isDefault: index === bar.defaultIndex
                color: (isDefault ? bar.window?.look.accentColor : bar.window?.look.buttonColor) ?? "white"
                textColor: (isDefault ? bar.window?.look.accentTextColor : bar.window?.look.buttonTextColor) ?? "black"
                focusColor: bar.window?.look.accentColor ?? "black"
                onActiveFocusChanged: bar.revealFocusedButton()
                onClicked: bar.chosen(index)
            }
        }
    }
}
