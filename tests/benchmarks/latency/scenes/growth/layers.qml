import TouchStage

Many {
    id: root

    TouchLayer {
        swallowsTouches: false
        onTouchBegan: touch => touch.claim()
        onTouchEnded: ++root.hits
    }
}
