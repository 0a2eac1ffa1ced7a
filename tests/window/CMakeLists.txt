add_library(windowsupport STATIC screen.cpp)
target_include_directories(windowsupport PUBLIC .)
target_link_libraries(windowsupport PUBLIC testsupport TouchStage Qt6::Test)
touchstage_warnings(windowsupport)

foreach(suite actors containers differential effort hosts keys layers mixing modals opaque popups stuck)
    touchstage_add_test(tst_window_${suite} SOURCES tst_${suite}.cpp LIBRARIES windowsupport)
endforeach()

touchstage_add_check(tst_window_hosts_at_scale_factor_1.5 COMMAND tst_window_hosts
    ENVIRONMENT QT_SCALE_FACTOR=1.5)

find_package(Qt6 QUIET COMPONENTS QuickWidgets)
if(TARGET Qt6::QuickWidgets)
    touchstage_add_test(tst_window_widget SOURCES tst_widget.cpp LIBRARIES TouchStage Qt6::QuickWidgets)
endif()

touchstage_add_test(tst_window_pixels SOURCES tst_pixels.cpp LIBRARIES windowsupport)
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    touchstage_add_check(tst_window_pixels_software_x11
        COMMAND "${XVFB_RUN}" -a $<TARGET_FILE:tst_window_pixels>
        ENVIRONMENT QT_QPA_PLATFORM=xcb)
    # Mesa leaks, and is unloaded before LeakSanitizer could match it to a suppression.
    touchstage_add_check(tst_window_pixels_threaded_opengl
        COMMAND "${XVFB_RUN}" -a $<TARGET_FILE:tst_window_pixels>
        ENVIRONMENT QT_QPA_PLATFORM=xcb QT_QUICK_BACKEND=rhi QSG_RHI_BACKEND=opengl
                    QSG_RENDER_LOOP=threaded TOUCHSTAGE_EXPECT_RENDER_THREAD=1
                    LSAN_OPTIONS=detect_leaks=0)
    set_tests_properties(tst_window_pixels_software_x11 tst_window_pixels_threaded_opengl
        PROPERTIES RESOURCE_LOCK xvfb)
endif()
