# What Qt Quick Test cannot send or see.
touchstage_add_suites(dialogtests PREFIX dialogs_ LIBRARIES TouchStage)
