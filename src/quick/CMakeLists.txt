add_library(TouchStage)
touchstage_sources(TouchStage)
touchstage_library(TouchStage TouchStage)
target_link_libraries(TouchStage PUBLIC TouchStageCore Qt6::Quick)

set(public_files StageInspector.qml)
set(internal_files
    parts/ContentView.qml
    parts/MessageButton.qml
    parts/MessageButtons.qml
    parts/MessageText.qml
    parts/PropertyLoan.qml
    parts/ScrollMark.qml
    parts/TitleBar.qml
    parts/WindowBackground.qml)
set(qml_files)
foreach(name IN LISTS public_files internal_files)
    set(file "${PROJECT_SOURCE_DIR}/qml/${name}")
    list(APPEND qml_files "${file}")
    set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS ${name})
    # Qt 6.4 exports even "internal" entries, which would hide a program's files of the same name.
    if(name IN_LIST internal_files)
        set_source_files_properties("${file}" PROPERTIES QT_QML_SKIP_QMLDIR_ENTRY ON)
    endif()
endforeach()

# QML types name their base classes with the namespace, or Qt 6.4 leaves those out of the type
# information for qmllint and editors.
touchstage_qml_module(TouchStage TouchStage
    DEPENDENCIES QtQuick NO_GENERATE_PLUGIN_SOURCE NO_CACHEGEN QML_FILES ${qml_files})
