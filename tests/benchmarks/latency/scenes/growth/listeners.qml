import TouchStage

Many {
    id: root

    InputListener {
        onTouchDown: event => event.handle()
        onTouchUp: ++root.hits
    }
}
