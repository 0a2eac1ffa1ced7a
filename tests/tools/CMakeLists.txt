touchstage_add_suites(tooltests PREFIX tst_ LIBRARIES TouchStage::Test
    SOURCES desk.cpp ../support/platforminput.cpp)
target_compile_definitions(tooltests PRIVATE TOOLS_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
touchstage_add_check(tst_rig_scaled COMMAND tooltests rig ENVIRONMENT QT_SCALE_FACTOR=1.5)

# Misuse must fail a Qt Test function, so this one is run apart and expected to.
touchstage_add_check(tst_tools_misuse COMMAND tooltests tools misuseFailsTheRunningTest
    ENVIRONMENT TOUCHSTAGE_TEST_MISUSE=1)
set_tests_properties(tst_tools_misuse PROPERTIES PASS_REGULAR_EXPRESSION
    "FAIL! +: Tools::misuseFailsTheRunningTest.. StageTester: tap..: .* is hidden")

if(TARGET TouchStageGenericPlugin)
    touchstage_add_qml_test(attached attached/tst_plainprogram.qml
        ENVIRONMENT ${TOUCHSTAGE_ATTACHING} TOUCHSTAGE_INSPECT=1)
    # A program that has no Qt Quick window loads the plugin, and goes on as before.
    add_executable(noquick attached/noquick.cpp)
    set_target_properties(noquick PROPERTIES AUTOMOC OFF)
    target_link_libraries(noquick PRIVATE Qt6::Gui)
    touchstage_add_check(attached_without_quick COMMAND noquick ENVIRONMENT ${TOUCHSTAGE_ATTACHING})
    set_tests_properties(attached_without_quick PROPERTIES
        FAIL_REGULAR_EXPRESSION "plugin|Stage")
endif()

if(TOUCHSTAGE_BUILD_EXAMPLES)
    # The scene is a window with no Stage, and of another size than the recording's.
    touchstage_add_check(demo_replay LABELS examples
        COMMAND touchstage-demo --tour --replay "${CMAKE_CURRENT_SOURCE_DIR}/data/jog.jsonl"
                "${CMAKE_CURRENT_SOURCE_DIR}/data/Jog.qml")
    foreach(name demo retrofit panel game diagram canvas)
        touchstage_add_check(monkey_${name} COMMAND touchstage-demo ${name} --monkey 100
            LABELS examples)
    endforeach()
endif()
