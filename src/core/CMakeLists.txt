add_library(TouchStageCore
    boxtree.cpp
    childindex.cpp
    claim.cpp
    clickgesture.cpp
    dialogstate.cpp
    dispatcher.cpp
    doubletapguard.cpp
    draggesture.cpp
    event.cpp
    explanation.cpp
    holds.cpp
    hover.cpp
    multiplexer.cpp
    node.cpp
    passage.cpp
    presses.cpp
    propagation.cpp
    receiver.cpp
    rehearsal.cpp
    route.cpp
    router.cpp
    scene.cpp
    sharing.cpp
    walk.cpp
    window.cpp
    windowdrag.cpp)
touchstage_library(TouchStageCore Core)
# One unit compiles faster, and lets the route of a press be inlined across files.
set_target_properties(TouchStageCore PROPERTIES AUTOMOC OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(TouchStageCore PUBLIC Qt6::Gui)
target_link_directories(TouchStageCore INTERFACE
    "$<BUILD_INTERFACE:${TOUCHSTAGE_QT_LIBRARY_DIR}>"
    "$<INSTALL_INTERFACE:$<TARGET_FILE_DIR:Qt6::Core>>")
touchstage_install_library(TouchStageCore)
