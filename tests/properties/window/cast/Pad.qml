import TouchStage

Actor {
    id: pad

    property int variant

    function toggle() {
        ear.enabled = !ear.enabled;
    }

    preventStealing: variant % 11 === 0

    Ear {
        id: ear

        variant: pad.variant
        place: pad
    }
}
