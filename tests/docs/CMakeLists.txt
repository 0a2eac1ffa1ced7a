touchstage_add_suites(doctests PREFIX tst_ SOURCES qmltypes.cpp
    LIBRARIES TouchStage::TouchStage TouchStage::Test LABELS docs)
target_compile_definitions(doctests PRIVATE
    PROJECT_DIR="${PROJECT_SOURCE_DIR}"
    IMPORT_PATH="${TOUCHSTAGE_IMPORT_PATH}"
    QML_LINT="$<TARGET_FILE:Qt6::qmllint>"
    QML_RUNNER="$<TARGET_FILE:qmlrunner>")
add_dependencies(doctests qmlrunner)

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
# With no precompiled header, which would hide a missing #include.
add_executable(manual_cpp "${CMAKE_CURRENT_BINARY_DIR}/cppblocks.cpp")
set_target_properties(manual_cpp PROPERTIES AUTOMOC OFF)
target_link_libraries(manual_cpp PRIVATE TouchStage::TouchStage Qt6::Test)
touchstage_warnings(manual_cpp)
touchstage_add_check(manual_cpp COMMAND manual_cpp LABELS docs)
