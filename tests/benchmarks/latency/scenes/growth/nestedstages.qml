import TouchStage

Many {
    id: root

    nested: true

    Stage {
        width: 100
        height: 100

        TouchLayer {
            swallowsTouches: false
            onTouchBegan: ++root.hits
        }
    }
}
