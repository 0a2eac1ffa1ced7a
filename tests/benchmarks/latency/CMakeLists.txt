# Needs POSIX clocks and Valgrind's headers, so it is built only on request.
add_executable(latency EXCLUDE_FROM_ALL bench.cpp gestures.cpp injector.cpp main.cpp measures.cpp)
set_target_properties(latency PROPERTIES AUTOMOC OFF UNITY_BUILD ON)
target_link_libraries(latency PRIVATE Qt6::Quick Qt6::Test)
add_dependencies(latency TouchStagePlugin)
touchstage_warnings(latency)
