find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(TouchStageTest)
touchstage_sources(TouchStageTest)
touchstage_library(TouchStageTest Test)
target_include_directories(TouchStageTest PRIVATE ../quick) # for qt/stocktypes.h
target_link_libraries(TouchStageTest PUBLIC TouchStage PRIVATE Qt6::Test)

touchstage_qml_module(TouchStageTest TouchStage.Test DEPENDENCIES QtQuick TouchStage)
