# qt_add_qml_module() has made the target, along with what a static build needs to import it.
target_sources(TouchStagePlugin PRIVATE plugin.cpp)
