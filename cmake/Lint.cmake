# The target lint-qml, which scripts/lint builds: qmllint on the module's QML and on the examples.
file(GLOB_RECURSE linted CONFIGURE_DEPENDS qml/*.qml examples/*.qml)
add_custom_target(lint-qml VERBATIM
    COMMAND Qt6::qmllint -I "${TOUCHSTAGE_IMPORT_PATH}"
            # Before Qt 6.8 any warning fails, and there is no such option.
            $<$<VERSION_GREATER_EQUAL:${Qt6_VERSION},6.8>:--max-warnings=0> ${linted}
    COMMAND_EXPAND_LISTS)
add_dependencies(lint-qml TouchStagePlugin)
if(TARGET touchstage-demo)
    add_dependencies(lint-qml touchstage-demo)
endif()
