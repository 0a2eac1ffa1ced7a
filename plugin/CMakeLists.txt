# qt_add_qml_module() has made the target, along with what a static build needs to import it.
target_sources(TouchStagePlugin PRIVATE plugin.cpp)

# What QT_QPA_GENERIC_PLUGINS=touchstage loads. It is for programs that are already built, so a
# static library has no use for it.
if(BUILD_SHARED_LIBS)
    add_library(TouchStageGenericPlugin MODULE generic/attachplugin.cpp)
    set_target_properties(TouchStageGenericPlugin PROPERTIES
        OUTPUT_NAME touchstageplugin
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/plugins/generic")
    target_include_directories(TouchStageGenericPlugin PRIVATE ../src/quick) # for qt/stocktypes.h
    target_link_libraries(TouchStageGenericPlugin PRIVATE TouchStage)
    touchstage_precompile(TouchStageGenericPlugin)
    touchstage_warnings(TouchStageGenericPlugin)
    set(TOUCHSTAGE_ATTACHING # the environment, for the tests
        QT_QPA_GENERIC_PLUGINS=touchstage "QT_PLUGIN_PATH=${PROJECT_BINARY_DIR}/plugins" PARENT_SCOPE)

    if(TOUCHSTAGE_INSTALL)
        set(TOUCHSTAGE_INSTALL_PLUGINDIR "${CMAKE_INSTALL_LIBDIR}/qt6/plugins"
            CACHE STRING "Where Qt's plugins are installed, relative to the prefix")
        touchstage_install_rpath(TouchStageGenericPlugin "${TOUCHSTAGE_INSTALL_PLUGINDIR}/generic")
        install(TARGETS TouchStageGenericPlugin
            DESTINATION "${TOUCHSTAGE_INSTALL_PLUGINDIR}/generic")
    endif()
endif()
