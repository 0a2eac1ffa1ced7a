import TouchStage

Foreground {
    property int variant

    clip: true
    priority: variant % 3
}
