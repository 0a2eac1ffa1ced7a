add_library(corerig STATIC rig.cpp)
target_include_directories(corerig PUBLIC .)
touchstage_test_target(corerig TouchStage::Core)

touchstage_add_suites(coretests PREFIX core_ LIBRARIES corerig)
