# The scripts install Qt Virtual Keyboard for the system's Qt. Another Qt may have been built without.
if(Qt6_DIR MATCHES "^/usr/" OR EXISTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}/QtQuick/VirtualKeyboard")
    touchstage_add_qml_test(keyboard tst_keyboard.qml ENVIRONMENT QT_IM_MODULE=qtvirtualkeyboard
        QML_XHR_ALLOW_FILE_READ=1)
endif()
