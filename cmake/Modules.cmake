# Makes a library the QML module <uri>, with the plugin <target>Plugin, and installs it. Linking
# the library, shared or static, is all that a program needs to import the module.
# Other arguments go to qt_add_qml_module.
function(touchstage_qml_module target uri)
    string(REPLACE "." "/" path ${uri})
    if(QT_KNOWN_POLICY_QTP0004) # files in subdirectories are private, and need no qmldir
        list(APPEND ARGN NO_GENERATE_EXTRA_QMLDIRS)
    endif()
    qt_add_qml_module(${target}
        URI ${uri}
        VERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
        PLUGIN_TARGET ${target}Plugin
        INSTALLED_PLUGIN_TARGET TouchStage::${target}Plugin
        CLASS_NAME ${target}Plugin
        OUTPUT_DIRECTORY "${TOUCHSTAGE_IMPORT_PATH}/${path}"
        RESOURCE_PREFIX /qt-project.org/imports # the one that Qt 6.4 searches
        OUTPUT_TARGETS objects
        ${ARGN})
    touchstage_precompile(${target}Plugin)

    string(REPLACE "." "_" registration qml_register_types_${uri})
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/anchor.cpp.in" anchor.cpp @ONLY)
    add_library(${target}Anchor OBJECT "${CMAKE_CURRENT_BINARY_DIR}/anchor.cpp")
    set_target_properties(${target}Anchor PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(${target} INTERFACE
        ${target}Anchor "$<TARGET_OBJECTS:$<TARGET_NAME:${target}Anchor>>")

    touchstage_install_module(${target} ${target}Anchor ${objects})
endfunction()
