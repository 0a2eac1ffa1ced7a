include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(TOUCHSTAGE_INSTALL_QMLDIR "${CMAKE_INSTALL_LIBDIR}/qt6/qml"
    CACHE STRING "Where the QML modules are installed, relative to the prefix")
set(TOUCHSTAGE_INSTALL_CMAKEDIR "${CMAKE_INSTALL_LIBDIR}/cmake/TouchStage")

# Lets a target that is installed in <directory> find our libraries wherever the prefix is moved,
# and the Qt that it was built with.
function(touchstage_install_rpath target directory)
    cmake_path(ABSOLUTE_PATH directory BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY "${directory}"
               OUTPUT_VARIABLE libraries)
    set_target_properties(${target} PROPERTIES
        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${libraries}"
        INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

# Installs a library and its public headers, which are those under include/ beside its sources.
# Other arguments are the object libraries that its users link too.
function(touchstage_install_library target)
    if(NOT TOUCHSTAGE_INSTALL)
        return()
    endif()
    touchstage_install_rpath(${target} "${CMAKE_INSTALL_LIBDIR}")
    install(TARGETS ${target} ${ARGN} EXPORT TouchStage
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}"
        OBJECTS DESTINATION "${TOUCHSTAGE_INSTALL_CMAKEDIR}")
    get_target_property(sources ${target} SOURCE_DIR)
    if(IS_DIRECTORY "${sources}/include")
        install(DIRECTORY "${sources}/include/" TYPE INCLUDE)
    endif()
endfunction()

# Installs a QML module: its library, its plugin, and what qmllint and editors read. Other
# arguments are the OUTPUT_TARGETS of qt_add_qml_module.
function(touchstage_install_module target)
    if(NOT TOUCHSTAGE_INSTALL)
        return()
    endif()
    qt_query_qml_module(${target} PLUGIN_TARGET plugin TARGET_PATH path QMLDIR qmldir
        TYPEINFO types)
    # Qt 6.4 fails when it is asked for the QML files of a module that has none.
    get_target_property(has_files ${target} QT_QML_MODULE_QML_FILES)
    if(has_files)
        qt_query_qml_module(${target} QML_FILES files QML_FILES_DEPLOY_PATHS aliases)
    endif()
    set(directory "${TOUCHSTAGE_INSTALL_QMLDIR}/${path}")

    install(FILES "${qmldir}" "${types}" DESTINATION "${directory}")
    foreach(file alias IN ZIP_LISTS files aliases)
        cmake_path(GET alias PARENT_PATH subdirectory)
        install(FILES "${file}" DESTINATION "${directory}/${subdirectory}")
    endforeach()

    if(BUILD_SHARED_LIBS)
        touchstage_install_rpath(${plugin} "${directory}")
        install(TARGETS ${plugin} DESTINATION "${directory}")
    else()
        install(TARGETS ${plugin} EXPORT TouchStage DESTINATION "${directory}")
    endif()
    touchstage_install_library(${target} ${ARGN})
endfunction()

# Installs what find_package(TouchStage) reads. Call it once, after all the libraries.
function(touchstage_install_package)
    set(config "${PROJECT_BINARY_DIR}/cmake/TouchStageConfig.cmake")
    set(version "${PROJECT_BINARY_DIR}/cmake/TouchStageConfigVersion.cmake")
    configure_package_config_file("${PROJECT_SOURCE_DIR}/cmake/TouchStageConfig.cmake.in" "${config}"
        INSTALL_DESTINATION "${TOUCHSTAGE_INSTALL_CMAKEDIR}" PATH_VARS TOUCHSTAGE_INSTALL_QMLDIR)
    write_basic_package_version_file("${version}" COMPATIBILITY SameMajorVersion)
    install(FILES "${config}" "${version}" DESTINATION "${TOUCHSTAGE_INSTALL_CMAKEDIR}")
    install(EXPORT TouchStage NAMESPACE TouchStage:: FILE TouchStageTargets.cmake
        DESTINATION "${TOUCHSTAGE_INSTALL_CMAKEDIR}")
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/touchstage")
endfunction()
