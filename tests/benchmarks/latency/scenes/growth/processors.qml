import TouchStage

Many {
    id: root

    InputProcessor {
        onTouchUp: ++root.hits
    }
}
