# Real display servers drive an ordinary program from outside.
find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
touchstage_tests_need("Xvfb and xdotool" XVFB AND XDOTOOL)

# The compositor is a process of its own, so a Qt that has none can borrow the system's.
set(probe "${CMAKE_CURRENT_BINARY_DIR}/tst_probe.qml")
file(WRITE "${probe}" "import QtTest\nimport QtWayland.Compositor\nTestCase {}\n")
foreach(directory "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" /usr/lib/qt6/bin)
    if(COMPOSITOR_RUNNER)
        break()
    endif()
    execute_process(COMMAND "${directory}/qmltestrunner" -platform offscreen -input "${probe}"
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
        set(COMPOSITOR_RUNNER "${directory}/qmltestrunner" CACHE FILEPATH
            "A qmltestrunner that can import QtWayland.Compositor" FORCE)
    endif()
endforeach()
touchstage_tests_need("the QML module QtWayland.Compositor" COMPOSITOR_RUNNER)

add_executable(plainprogram program.cpp)
target_link_libraries(plainprogram PRIVATE TouchStage::TouchStage)
set_target_properties(plainprogram PROPERTIES AUTOMOC OFF)
touchstage_precompile(plainprogram)
touchstage_warnings(plainprogram)

touchstage_add_check(endtoend_wayland LABELS endtoend
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/wayland" $<TARGET_FILE:plainprogram> "${COMPOSITOR_RUNNER}")
touchstage_add_check(endtoend_x11 LABELS endtoend
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/x11" $<TARGET_FILE:plainprogram>)
# xvfb-run would take the same display.
set_tests_properties(endtoend_x11 PROPERTIES RESOURCE_LOCK xvfb)
