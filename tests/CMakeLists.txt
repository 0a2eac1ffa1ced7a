include(../cmake/Testing.cmake)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(traces)
add_subdirectory(properties)
add_subdirectory(benchmarks/core)
add_subdirectory(qml)
add_subdirectory(leakmatrix)

option(TOUCHSTAGE_TEST_PACKAGING "Test installing and packaging, which builds the library anew" ON)
if(TOUCHSTAGE_TEST_PACKAGING)
    add_subdirectory(packaging)
endif()
