import QtQuick
import TouchStage

// Pans and zooms its target with the fingers, and the wheel, that nothing else wanted.
TouchLayer {
    id: pad

    // A sibling whose transformOrigin is Item.TopLeft.
    required property Item target
    property real minimumScale: 0.4
    property real maximumScale: 3

    // The middle of the fingers, and their mean distance from it.
    property point centre
    property real spread

    function measure(): void {
        const fingers = pad.touches
        const mean = of => fingers.reduce((sum, finger) => sum + of(finger), 0) / fingers.length
        centre = Qt.point(mean(finger => finger.x), mean(finger => finger.y))
        spread = mean(finger => Math.hypot(finger.x - centre.x, finger.y - centre.y))
    }

    // Scales the target, and brings the spot that is at `from` to `to`.
    function carry(from: point, to: point, factor: real): void {
        const scale = Math.max(minimumScale, Math.min(maximumScale, target.scale * factor))
        target.x = to.x - (from.x - target.x) * scale / target.scale
        target.y = to.y - (from.y - target.y) * scale / target.scale
        target.scale = scale
    }

    mode: TouchLayer.AllAtOnce

    onTouchesBegan: measure()
    onTouchesEnded: measure()
    onTouchesCanceled: measure()
    onTouchesMoved: {
        const from = Qt.point(centre.x, centre.y)
        const spreadBefore = spread
        measure()
        carry(from, centre, spreadBefore > 0 ? spread / spreadBefore : 1)
    }

    InputProcessor {
        order: InputProcessor.AfterStage
        onScrolled: event => {
            const pointer = Qt.point(event.x, event.y)
            pad.carry(pointer, pointer, Math.pow(1.001, event.angleDelta.y))
            event.handle()
        }
    }
}
