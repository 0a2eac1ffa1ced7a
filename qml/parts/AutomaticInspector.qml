import TouchStage

// What TOUCHSTAGE_INSPECT lays over each Stage.
StageInspector {}
