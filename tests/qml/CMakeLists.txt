file(GLOB suites CONFIGURE_DEPENDS tst_*.qml)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    string(REGEX REPLACE "^tst_" "qml_" name "${name}")
    touchstage_add_qml_test(${name} "${suite}")
endforeach()

# A process keeps the palette of the first style that it loads.
foreach(style Fusion Imagine)
    touchstage_add_check(qml_dialog_looks_${style} ENVIRONMENT QT_QUICK_CONTROLS_STYLE=${style}
        COMMAND qmlrunner -input "${CMAKE_CURRENT_SOURCE_DIR}/tst_dialog_looks.qml"
                "DialogLooks::test_everyTextCanBeRead:${style}, usual")
endforeach()
