# Loading, stepping and comparing, for every back end.
add_library(replay STATIC layerreplay.cpp replay.cpp scenario.cpp scenereplay.cpp)
target_compile_definitions(replay PRIVATE "TRACES_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\"")
target_link_libraries(replay PUBLIC TouchStage::Core Qt6::Test)

add_library(corereplay STATIC corelayers.cpp corescene.cpp)
target_link_libraries(corereplay PUBLIC replay)

foreach(library replay corereplay)
    set_target_properties(${library} PROPERTIES AUTOMOC OFF)
    touchstage_warnings(${library})
endforeach()

touchstage_add_test(traces_core SOURCES tst_coretraces.cpp LIBRARIES corereplay)
touchstage_add_test(defects SOURCES tst_defects.cpp LIBRARIES corereplay)

touchstage_add_test(traces_window
    SOURCES stagedwindow.cpp tst_windowtraces.cpp windowlayers.cpp windowscene.cpp
    LIBRARIES replay testsupport TouchStage::TouchStage)
target_compile_definitions(traces_window PRIVATE "TRACES_QML=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
add_dependencies(traces_window TouchStagePlugin)
