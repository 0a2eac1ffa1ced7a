add_executable(touchstage-demo launcher/main.cpp launcher/playing.cpp launcher/tour.cpp
    canvas/board.cpp crowd/crowdmodel.cpp)
# The examples' C++ types. Their QML is read where it lies, so an edit needs no build.
qt_add_qml_module(touchstage-demo URI TouchStageExamples VERSION 1.0 DEPENDENCIES QtQuick
    OUTPUT_DIRECTORY "${TOUCHSTAGE_IMPORT_PATH}/TouchStageExamples"
    RESOURCE_PREFIX /qt-project.org/imports)
target_compile_definitions(touchstage-demo PRIVATE EXAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(touchstage-demo PRIVATE canvas crowd launcher)
target_link_libraries(touchstage-demo PRIVATE TouchStage::TouchStage TouchStage::Test)
set_target_properties(touchstage-demo PROPERTIES UNITY_BUILD ON)
touchstage_precompile(touchstage-demo)
touchstage_warnings(touchstage-demo)

if(TOUCHSTAGE_BUILD_TESTS)
    foreach(name demo retrofit panel game diagram canvas crowd)
        touchstage_add_check(example_${name} COMMAND touchstage-demo ${name} --tour LABELS examples)
    endforeach()
endif()
