add_library(theatre STATIC hands.cpp ledger.cpp oracle.cpp step.cpp theatre.cpp)
touchstage_test_target(theatre TouchStage)
target_compile_definitions(theatre PRIVATE SCENE_FILE="${CMAKE_CURRENT_SOURCE_DIR}/Scene.qml")

add_executable(windowsoak soak.cpp)
add_executable(windowstuck stuck.cpp)
add_executable(windowproperties main.cpp)
touchstage_test_target(windowsoak theatre)
touchstage_test_target(windowstuck theatre)
touchstage_test_target(windowproperties theatre rapidcheck)
set_target_properties(windowsoak windowstuck windowproperties PROPERTIES AUTOMOC OFF)

touchstage_add_check(window_soak COMMAND windowsoak --events 2000 --seed 1)
foreach(property mirror promises)
    touchstage_add_check(window_property_${property} COMMAND windowproperties ${property}
        ENVIRONMENT "RC_PARAMS=seed=1 max_success=40")
endforeach()
