touchstage_add_suites(differentialtests PREFIX tst_ SOURCES journal.cpp user.cpp
    LIBRARIES TouchStage)
target_compile_definitions(differentialtests PRIVATE SCENES="${CMAKE_CURRENT_SOURCE_DIR}")
