add_library(coreworld STATIC action.cpp probe.cpp world.cpp worldchecks.cpp)
target_link_libraries(coreworld PUBLIC TouchStage::Core)
touchstage_warnings(coreworld)

add_executable(coresoak soak.cpp)
target_link_libraries(coresoak PRIVATE coreworld)
touchstage_warnings(coresoak)
touchstage_add_check(core_soak COMMAND coresoak --events 20000 --seed 1)

find_package(rapidcheck QUIET)
add_subdirectory(window)
if(NOT rapidcheck_FOUND)
    message(WARNING "RapidCheck is not installed, so the property tests are left out.")
    return()
endif()

add_executable(coreproperties explanations.cpp index.cpp main.cpp promises.cpp)
target_link_libraries(coreproperties PRIVATE corerig coreworld rapidcheck)
touchstage_warnings(coreproperties)
foreach(property explanations index promises)
    touchstage_add_check(core_property_${property} COMMAND coreproperties ${property}
        ENVIRONMENT "RC_PARAMS=seed=1 max_success=500")
endforeach()
