import TouchStage

Stage { objectName: "own"; width: 100; height: 100 }
