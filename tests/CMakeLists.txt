include(../cmake/Testing.cmake)

add_subdirectory(support)
add_subdirectory(qml)
add_subdirectory(leakmatrix)
