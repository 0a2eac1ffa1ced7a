cmake_minimum_required(VERSION 3.21)
project(TouchStage VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Exact, leak-proof touch routing for Qt Quick")

option(TOUCHSTAGE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TOUCHSTAGE_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(TOUCHSTAGE_INSTALL "Generate the install rules" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_SHARED_LIBS "Build shared libraries" ON)
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick)
# A Qt may bring its own, newer libstdc++, as conda-forge's does; the linker must find that one.
set(TOUCHSTAGE_QT_LIBRARY_DIR "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}")
link_directories("${TOUCHSTAGE_QT_LIBRARY_DIR}")
include(cmake/Install.cmake)
include(cmake/Modules.cmake)
include(cmake/Targets.cmake)

# The import path of the build tree: `qml -I` takes it.
set(TOUCHSTAGE_IMPORT_PATH "${PROJECT_BINARY_DIR}/qml")

add_subdirectory(src/core)
add_subdirectory(src/quick)
add_subdirectory(plugin)
add_subdirectory(src/test)

if(TOUCHSTAGE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TOUCHSTAGE_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()

if(TOUCHSTAGE_INSTALL)
    touchstage_install_package()
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Lint.cmake)
    include(cmake/Package.cmake)
endif()
