file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(TouchStageCore ${sources})
touchstage_library(TouchStageCore Core)
# One unit compiles faster, and lets the route of a press be inlined across files.
set_target_properties(TouchStageCore PROPERTIES AUTOMOC OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(TouchStageCore PRIVATE .)
target_link_libraries(TouchStageCore PUBLIC Qt6::Gui)
target_link_directories(TouchStageCore INTERFACE
    "$<BUILD_INTERFACE:${TOUCHSTAGE_QT_LIBRARY_DIR}>"
    "$<INSTALL_INTERFACE:$<TARGET_FILE_DIR:Qt6::Core>>")
touchstage_install_library(TouchStageCore)
