# Needs POSIX clocks, so it is built only on request.
add_executable(crowdbench EXCLUDE_FROM_ALL
    graphicssubject.cpp main.cpp quicksubject.cpp ../latency/injector.cpp)
set_target_properties(crowdbench PROPERTIES AUTOMOC OFF UNITY_BUILD ON)
target_include_directories(crowdbench PRIVATE ../latency)
target_link_libraries(crowdbench PRIVATE Qt6::Quick Qt6::Test Qt6::Widgets)
add_dependencies(crowdbench TouchStagePlugin)
touchstage_warnings(crowdbench)
