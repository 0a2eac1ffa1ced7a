add_library(corerig STATIC rig.cpp)
target_include_directories(corerig PUBLIC .)
target_link_libraries(corerig PUBLIC TouchStage::Core Qt6::Test)
touchstage_warnings(corerig)

foreach(suite explanation foreign gestures keys limits reentrancy route scene windows)
    touchstage_add_test(core_${suite} SOURCES tst_${suite}.cpp LIBRARIES corerig)
endforeach()
