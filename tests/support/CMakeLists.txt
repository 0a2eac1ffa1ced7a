add_executable(qmlrunner qmlrunner.cpp)
target_link_libraries(qmlrunner PRIVATE
    Qt6::QuickTest $<TARGET_NAME_IF_EXISTS:TouchStage> $<TARGET_NAME_IF_EXISTS:TouchStageTest>)
touchstage_warnings(qmlrunner)

# A window with simulated devices and a simulated animation clock: link it and include "rig.h".
if(NOT TARGET Qt6::GuiPrivate) # a package of its own since Qt 6.10
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
add_library(testsupport STATIC hardware.cpp rig.cpp)
set_target_properties(testsupport PROPERTIES AUTOMOC OFF)
target_include_directories(testsupport PUBLIC .)
target_link_libraries(testsupport PUBLIC Qt6::Quick PRIVATE Qt6::GuiPrivate)
touchstage_warnings(testsupport)

touchstage_add_test(tst_rig SOURCES tst_rig.cpp LIBRARIES testsupport)
touchstage_add_check(tst_rig_scaled COMMAND tst_rig ENVIRONMENT QT_SCALE_FACTOR=1.5)
