import QtQuick
import TouchStage

// What the content of a StageDialog scrolls in.
Flickable {
    id: content

    required property StageWindow window

    flickableDirection: Flickable.AutoFlickIfNeeded
    boundsBehavior: Flickable.StopAtBounds

    ScrollMark {
        view: content
        offset: Math.min(8, content.window?.padding ?? 0)
        color: content.window?.look.textColor ?? "black"
    }
}
