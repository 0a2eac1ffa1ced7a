add_library(TouchStage
    items/accessibleitem.cpp
    items/attached.cpp
    items/frame.cpp
    items/itemtree.cpp
    items/lifeline.cpp
    items/looks.cpp
    items/windowmove.cpp

    mirror/itemnode.cpp
    mirror/mirror.cpp
    mirror/poolwatch.cpp
    mirror/sceneitem.cpp

    delivery/accessiblegate.cpp
    delivery/bridge.cpp
    delivery/bypass.cpp
    delivery/clickfocuspause.cpp
    delivery/deletionhold.cpp
    delivery/filterpause.cpp
    delivery/finger.cpp
    delivery/fingertable.cpp
    delivery/focusfence.cpp
    delivery/gate.cpp
    delivery/grabs.cpp
    delivery/grabwarden.cpp
    delivery/hoverrelay.cpp
    delivery/itemtraits.cpp
    delivery/keyrelay.cpp
    delivery/modalhost.cpp
    delivery/modalnews.cpp
    delivery/mouseorder.cpp
    delivery/passages.cpp
    delivery/popups.cpp
    delivery/pressoffer.cpp
    delivery/pressrelay.cpp
    delivery/recenttaps.cpp
    delivery/shield.cpp
    delivery/stockitems.cpp
    delivery/stocksearch.cpp
    delivery/stragglers.cpp
    delivery/surface.cpp
    delivery/veil.cpp
    delivery/wheelrelay.cpp
    delivery/windowcover.cpp
    delivery/windowhook.cpp

    explain/naming.cpp
    explain/routereport.cpp

    types/actor.cpp
    types/actorgroup.cpp
    types/clicklistener.cpp
    types/draglistener.cpp
    types/eventsignals.cpp
    types/gesturelistener.h
    types/inputlistener.cpp
    types/inputprocessor.cpp
    types/inputreceiver.cpp
    types/misuse.cpp
    types/stage.cpp
    types/stageattached.cpp
    types/touchlayer.cpp
    types/values.cpp

    windows/accessiblewindow.cpp
    windows/closerequest.h
    windows/contentsize.cpp
    windows/dialoganimation.cpp
    windows/dialogfocus.cpp
    windows/dialogowner.cpp
    windows/dialogplacement.cpp
    windows/foreground.cpp
    windows/lift.cpp
    windows/nesting.cpp
    windows/outsidetap.cpp
    windows/promise.cpp
    windows/stagedialog.cpp
    windows/stagewindow.cpp
    windows/windowlayout.cpp
    windows/windownode.cpp

    inspector/inspection.cpp
    inspector/inspectorcanvas.cpp
    inspector/survey.cpp)
touchstage_library(TouchStage TouchStage)
# The generated type registration includes headers by their bare names.
target_include_directories(TouchStage PRIVATE . inspector mirror types windows)
target_link_libraries(TouchStage PUBLIC TouchStageCore Qt6::Quick)
# Most of each file's compile time goes on Qt's headers.
set_target_properties(TouchStage PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)

set(public_files StageInspector.qml StageMessageBox.qml)
set(internal_files
    parts/MessageButton.qml
    parts/MessageButtons.qml
    parts/MessageText.qml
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
