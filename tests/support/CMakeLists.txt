# The fixtures, the main() of the suites, and the precompiled header. Its users must compile with
# the same macros, so each of them gets every Qt module that any of them needs.
add_library(testsupport STATIC hardware.cpp rig.cpp screen.cpp suite.cpp)
target_include_directories(testsupport PUBLIC .)
target_link_libraries(testsupport PUBLIC Qt6::GuiPrivate Qt6::Quick Qt6::QuickWidgets Qt6::Test)
# Qt Test defines these two differently in each directory, and only QFINDTESTDATA reads them.
target_compile_options(testsupport PUBLIC
    -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
target_precompile_headers(testsupport PRIVATE precompiled.h)
touchstage_warnings(testsupport)

add_executable(qmlrunner platforminput.cpp qmlrunner.cpp)
touchstage_test_target(qmlrunner Qt6::QuickTest TouchStage TouchStageTest)
