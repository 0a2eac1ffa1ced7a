set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS QuickWidgets)
if(NOT TARGET Qt6::GuiPrivate) # a package of its own since Qt 6.10
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(rapidcheck QUIET)
find_program(XVFB_RUN xvfb-run)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(REGEX MATCH sanitize TOUCHSTAGE_SANITIZED "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")

# Stops configuring unless the condition holds, so that no test drops out unseen.
function(touchstage_tests_need what)
    if(NOT (${ARGN}))
        message(FATAL_ERROR "The tests need ${what}. Install it, as scripts/test does on Debian "
                            "and Ubuntu, or leave the tests out with -DTOUCHSTAGE_BUILD_TESTS=OFF.")
    endif()
endfunction()

touchstage_tests_need("Qt Quick Widgets" TARGET Qt6::QuickWidgets)
touchstage_tests_need(RapidCheck rapidcheck_FOUND)
touchstage_tests_need("Xvfb, with xvfb-run" XVFB_RUN)

# Registers a command with ctest. It needs no display, and imports the modules of the build tree.
#   touchstage_add_check(<name> COMMAND ... [TIMEOUT <seconds>] [LABELS ...] [ENVIRONMENT A=b ...])
function(touchstage_add_check name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" TIMEOUT "COMMAND;LABELS;ENVIRONMENT")
    if(NOT arg_TIMEOUT)
        set(arg_TIMEOUT 300)
    endif()
    set(environment
        QT_QPA_PLATFORM=offscreen
        QT_QUICK_BACKEND=software
        QT_QUICK_CONTROLS_STYLE=Basic
        QML_DISABLE_DISK_CACHE=1
        "LSAN_OPTIONS=print_suppressions=0:suppressions='${PROJECT_SOURCE_DIR}/tests/support/leaks.supp'"
        "QML_IMPORT_PATH=${TOUCHSTAGE_IMPORT_PATH}"
        ${arg_ENVIRONMENT})
    add_test(NAME ${name} COMMAND ${arg_COMMAND})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT ${arg_TIMEOUT} LABELS "${arg_LABELS}" ENVIRONMENT "${environment}")
endfunction()

# Compiles a target as one unit, with tests/support and its precompiled header. Other arguments
# are the libraries that it links.
function(touchstage_test_target target)
    target_link_libraries(${target} PUBLIC ${ARGN} testsupport)
    target_precompile_headers(${target} REUSE_FROM testsupport)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    touchstage_warnings(${target})
endfunction()

# One program of every tst_<suite>.cpp in the current directory, and the ctest entry
# <prefix><suite> for each. tests/support/suite.h says what such a file holds.
#   touchstage_add_suites(<program> [PREFIX <prefix>] [SOURCES ...] [LIBRARIES ...] [LABELS ...])
function(touchstage_add_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PREFIX "SOURCES;LIBRARIES;LABELS")
    file(GLOB files CONFIGURE_DEPENDS tst_*.cpp)
    add_executable(${program} ${arg_SOURCES} ${files})
    touchstage_test_target(${program} ${arg_LIBRARIES})
    foreach(file IN LISTS files)
        string(REGEX REPLACE "^.*/tst_(.*)\\.cpp$" "\\1" suite "${file}")
        touchstage_add_check(${arg_PREFIX}${suite} COMMAND ${program} ${suite} LABELS ${arg_LABELS})
    endforeach()
endfunction()

# A ctest entry for one Qt Quick Test file. Other arguments go to touchstage_add_check.
#   touchstage_add_qml_test(<name> <file>)
function(touchstage_add_qml_test name file)
    cmake_path(ABSOLUTE_PATH file)
    touchstage_add_check(${name} COMMAND qmlrunner -input "${file}" ${ARGN})
endfunction()
