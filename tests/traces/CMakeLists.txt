file(GLOB replays CONFIGURE_DEPENDS *.cpp)
list(FILTER replays EXCLUDE REGEX "/tst_[^/]*$")
touchstage_add_suites(tracetests SOURCES ${replays} LIBRARIES TouchStage::TouchStage)
target_compile_definitions(tracetests PRIVATE
    TRACES_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" TRACES_QML="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(tracetests TouchStagePlugin)
