add_library(coreworld STATIC action.cpp probe.cpp world.cpp worldchecks.cpp)
add_executable(coresoak soak.cpp)
add_executable(coreproperties explanations.cpp index.cpp main.cpp promises.cpp)
touchstage_test_target(coreworld TouchStage::Core)
touchstage_test_target(coresoak coreworld)
touchstage_test_target(coreproperties corerig coreworld rapidcheck)
set_target_properties(coreworld coresoak coreproperties PROPERTIES AUTOMOC OFF)

touchstage_add_check(core_soak COMMAND coresoak --events 20000 --seed 1)
foreach(property explanations index promises)
    touchstage_add_check(core_property_${property} COMMAND coreproperties ${property}
        ENVIRONMENT "RC_PARAMS=seed=1 max_success=500")
endforeach()

add_subdirectory(window)
