import TouchStage

Many {
    id: root

    readonly property int keyHearers: count

    hearers: 0

    Stage {
        x: 20
        width: 100
        height: 100

        InputProcessor {
            onKeyDown: ++root.hits
        }
    }
}
