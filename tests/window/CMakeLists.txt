touchstage_add_suites(windowtests PREFIX tst_window_ LIBRARIES TouchStage Qt6::QuickWidgets)
# The one suite with widgets. QApplication's header redefines qApp, so it compiles by itself.
set_source_files_properties(tst_widget.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -DQT_WIDGETS_LIB)

touchstage_add_check(tst_window_hosts_at_scale_factor_1.5 COMMAND windowtests hosts
    ENVIRONMENT QT_SCALE_FACTOR=1.5)

touchstage_add_check(tst_window_pixels_software_x11
    COMMAND "${XVFB_RUN}" -a $<TARGET_FILE:windowtests> pixels
    ENVIRONMENT QT_QPA_PLATFORM=xcb)
# Mesa leaks, and is unloaded before LeakSanitizer could match it to a suppression.
touchstage_add_check(tst_window_pixels_threaded_opengl
    COMMAND "${XVFB_RUN}" -a $<TARGET_FILE:windowtests> pixels
    ENVIRONMENT QT_QPA_PLATFORM=xcb QT_QUICK_BACKEND=rhi QSG_RHI_BACKEND=opengl
                QSG_RENDER_LOOP=threaded TOUCHSTAGE_EXPECT_RENDER_THREAD=1
                LSAN_OPTIONS=detect_leaks=0)
set_tests_properties(tst_window_pixels_software_x11 tst_window_pixels_threaded_opengl
    PROPERTIES RESOURCE_LOCK xvfb)
