if(NOT TARGET Qt6::GuiPrivate) # a package of its own since Qt 6.10
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

foreach(name baddevices badprograms nestedloops upheavals)
    touchstage_add_test(tst_${name} SOURCES tst_${name}.cpp
        LIBRARIES testsupport TouchStage Qt6::GuiPrivate)
endforeach()

# Past a limit the refusal is quick and needs little memory. ASan reserves more than any such cap.
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
if(UNIX AND NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}" MATCHES "sanitize")
    touchstage_add_check(badprograms_capped TIMEOUT 60
        COMMAND sh -c "ulimit -v 2000000 && exec \"$0\"" $<TARGET_FILE:tst_badprograms>)
endif()

add_executable(threadsrunner threadsrunner.cpp)
target_link_libraries(threadsrunner PRIVATE Qt6::QuickTest Qt6::Quick TouchStage)
touchstage_warnings(threadsrunner)
