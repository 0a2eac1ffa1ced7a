add_library(TouchStage)
touchstage_sources(TouchStage)
touchstage_library(TouchStage TouchStage)
target_link_libraries(TouchStage PUBLIC TouchStageCore Qt6::Quick)

# A public header that moc and the type registration must read.
target_sources(TouchStage PRIVATE include/touchstage/routevalue.h)
target_include_directories(TouchStage PRIVATE include/touchstage)

set(internal_files
    parts/AutomaticInspector.qml
    parts/ContentView.qml
    parts/InspectorPanel.qml
    parts/MessageButton.qml
    parts/MessageButtons.qml
    parts/MessageText.qml
    parts/PropertyLoan.qml
    parts/ScrollMark.qml
    parts/TitleBar.qml
    parts/WindowBackground.qml)
set(qml_files)
foreach(name IN LISTS internal_files)
    set(file "${PROJECT_SOURCE_DIR}/qml/${name}")
    list(APPEND qml_files "${file}")
    set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS ${name})
    # Qt 6.4 exports even "internal" entries, which would hide a program's files of the same name.
    set_source_files_properties("${file}" PROPERTIES QT_QML_SKIP_QMLDIR_ENTRY ON)
endforeach()

# QML types name their base classes with the namespace, or Qt 6.4 leaves those out of the type
# information for qmllint and editors.
touchstage_qml_module(TouchStage TouchStage
    DEPENDENCIES QtQuick NO_GENERATE_PLUGIN_SOURCE NO_CACHEGEN QML_FILES ${qml_files})
