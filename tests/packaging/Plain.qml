// A program that has never heard of TouchStage. It exits with 0 once it finds the inspector.
import QtQuick

Window {
    id: window

    function isInspected(item: Item): bool {
        return String(item).startsWith("AutomaticInspector") || Array.from(item.children).some(child => window.isInspected(child));
    }

    width: 200
    height: 200
    visible: true
    onFrameSwapped: Qt.callLater(() => Qt.exit(window.isInspected(window.contentItem) ? 0 : 1))
}
