import TouchStage

Many {
    id: root

    nested: true

    Actor {
        width: 100
        height: 100

        InputListener {
            onTouchDown: event => {
                event.handle();
                ++root.hits;
            }
        }
    }
}
