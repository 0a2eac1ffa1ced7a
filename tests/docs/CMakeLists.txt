touchstage_add_test(tst_manual SOURCES tst_manual.cpp qmltypes.cpp
    LIBRARIES TouchStage::TouchStage TouchStage::Test LABELS docs)
target_compile_definitions(tst_manual PRIVATE
    PROJECT_DIR="${PROJECT_SOURCE_DIR}"
    IMPORT_PATH="${TOUCHSTAGE_IMPORT_PATH}"
    QML_RUNNER="$<TARGET_FILE:qmlrunner>")
set_target_properties(tst_manual PROPERTIES UNITY_BUILD ON)
add_dependencies(tst_manual qmlrunner)

# The C++ blocks of docs/cpp.md together make a program, which exits with 0.
set(page "${PROJECT_SOURCE_DIR}/docs/cpp.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" rest)
set(program "")
while(rest MATCHES "```cpp\n([^`]*)```(.*)")
    string(APPEND program "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
endwhile()
file(CONFIGURE OUTPUT cppblocks.cpp CONTENT "@program@" @ONLY)
touchstage_add_test(manual_cpp SOURCES "${CMAKE_CURRENT_BINARY_DIR}/cppblocks.cpp"
    LIBRARIES TouchStage::TouchStage LABELS docs)
set_target_properties(manual_cpp PROPERTIES AUTOMOC OFF)
