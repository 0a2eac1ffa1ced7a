find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(TouchStageTest
    arrivals.cpp
    dialogs.cpp
    gestures.cpp
    hand.cpp
    leaks.cpp
    qmltester.cpp
    stagetester.cpp
    testroute.cpp
    touchscreen.cpp)
touchstage_library(TouchStageTest Test)
# The generated type registration includes headers by their bare names.
target_include_directories(TouchStageTest PRIVATE .)
target_link_libraries(TouchStageTest PUBLIC TouchStage PRIVATE Qt6::Test)
set_target_properties(TouchStageTest PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

touchstage_qml_module(TouchStageTest TouchStage.Test DEPENDENCIES QtQuick)
