find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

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

# A Qt Test executable and its ctest entry, both called <name>. Other arguments go to
# touchstage_add_check.
#   touchstage_add_test(<name> SOURCES ... [LIBRARIES ...])
function(touchstage_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" TIMEOUT "SOURCES;LIBRARIES;LABELS;ENVIRONMENT")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    touchstage_warnings(${name})
    touchstage_add_check(${name} COMMAND ${name}
        TIMEOUT ${arg_TIMEOUT} LABELS ${arg_LABELS} ENVIRONMENT ${arg_ENVIRONMENT})
endfunction()

# A ctest entry for one Qt Quick Test file. Other arguments go to touchstage_add_check.
#   touchstage_add_qml_test(<name> <file>)
function(touchstage_add_qml_test name file)
    cmake_path(ABSOLUTE_PATH file)
    touchstage_add_check(${name} COMMAND qmlrunner -input "${file}" ${ARGN})
endfunction()
