# The fixtures, the main() of the suites, and the precompiled header.
add_library(testsupport STATIC hardware.cpp rig.cpp screen.cpp suite.cpp)
# One unit would hand main() to the programs that have their own.
set_target_properties(testsupport PROPERTIES UNITY_BUILD OFF)
target_include_directories(testsupport PUBLIC .)
target_link_libraries(testsupport PUBLIC Qt6::GuiPrivate Qt6::Quick Qt6::Test)
# All users of that header must compile alike. Qt Test defines the first two differently in each
# directory, for QFINDTESTDATA, and the third would make qApp a QApplication in every suite.
target_compile_options(testsupport PUBLIC
    -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR -UQT_WIDGETS_LIB
    ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
target_precompile_headers(testsupport PRIVATE precompiled.h)
touchstage_warnings(testsupport)

add_executable(qmlrunner platforminput.cpp qmlrunner.cpp)
touchstage_test_target(qmlrunner Qt6::QuickTest TouchStage TouchStageTest)
