add_executable(qmlrunner qmlrunner.cpp)
target_link_libraries(qmlrunner PRIVATE
    Qt6::QuickTest $<TARGET_NAME_IF_EXISTS:TouchStage> $<TARGET_NAME_IF_EXISTS:TouchStageTest>)
touchstage_warnings(qmlrunner)
