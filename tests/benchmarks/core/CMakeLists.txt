# Needs valgrind's header and glibc, so it is built only on request.
add_executable(corebench EXCLUDE_FROM_ALL main.cpp)
set_target_properties(corebench PROPERTIES AUTOMOC OFF)
target_link_libraries(corebench PRIVATE TouchStage::Core)
touchstage_warnings(corebench)
