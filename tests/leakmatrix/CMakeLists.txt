file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(leakmatrix ${sources})
set_target_properties(leakmatrix PROPERTIES AUTOMOC OFF)
touchstage_test_target(leakmatrix TouchStage)
qt_add_resources(leakmatrix leakmatrix_qml PREFIX /leakmatrix FILES Victims.qml blockers/none.qml)

set(blockers "${CMAKE_CURRENT_SOURCE_DIR}/blockers")

# The matrix can fail: it finds leaks under a MouseArea overlay, and its exit status says so.
touchstage_add_check(leakmatrix_catches_mousearea LABELS leakmatrix
    COMMAND sh -c "\"$@\" || echo exit status $?" sh
            $<TARGET_FILE:leakmatrix> --blocker "${blockers}/mousearea.qml" --only ^in-flight/)
set_tests_properties(leakmatrix_catches_mousearea PROPERTIES
    PASS_REGULAR_EXPRESSION "cells fail \\([1-9][0-9]* leak.*exit status 1\n")

file(GLOB arrangements CONFIGURE_DEPENDS blockers/touchstage*.qml)
foreach(blocker IN LISTS arrangements)
    cmake_path(GET blocker STEM name)
    touchstage_add_check(leakmatrix_${name} LABELS leakmatrix
        COMMAND leakmatrix --blocker "${blocker}")
endforeach()

touchstage_add_check(leakmatrix_touchstage_at_scale_factor_1.5 LABELS leakmatrix
    COMMAND leakmatrix --blocker "${blockers}/touchstage.qml"
    ENVIRONMENT QT_SCALE_FACTOR=1.5)

# A Popup keeps a second finger from these four kinds of its own content, sealed or not.
set(all_but_four "^(?!inside-second-finger/(mouseArea|button|multiPointTouchArea|listView)/)")
touchstage_add_check(leakmatrix_sealed-popup LABELS leakmatrix
    COMMAND leakmatrix --blocker "${blockers}/sealed-popup.qml" --only "${all_but_four}")
if(TARGET TouchStageGenericPlugin)
    touchstage_add_check(leakmatrix_attached-popup LABELS leakmatrix
        COMMAND leakmatrix --blocker "${blockers}/popup.qml" --only "${all_but_four}"
        ENVIRONMENT ${TOUCHSTAGE_ATTACHING})
endif()
