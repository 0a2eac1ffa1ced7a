touchstage_add_suites(viewtests PREFIX views_ SOURCES boxmodel.h LIBRARIES TouchStage)

touchstage_add_check(views_overview_at_scale_factor_2
    COMMAND viewtests overview everyPixelShowsItsTopRowThroughChanges aRowSmallerThanAPixelHasOne
    ENVIRONMENT QT_SCALE_FACTOR=2)
# Mesa leaks, and is unloaded before LeakSanitizer could match it to a suppression.
touchstage_add_check(views_overview_threaded_opengl
    COMMAND "${XVFB_RUN}" -a $<TARGET_FILE:viewtests> overview
    ENVIRONMENT QT_QPA_PLATFORM=xcb QT_QUICK_BACKEND=rhi QSG_RHI_BACKEND=opengl
                QSG_RENDER_LOOP=threaded LSAN_OPTIONS=detect_leaks=0)
set_tests_properties(views_overview_threaded_opengl PROPERTIES RESOURCE_LOCK xvfb)
