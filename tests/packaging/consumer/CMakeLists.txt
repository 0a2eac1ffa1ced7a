# A user's project. It fetches TouchStage if it is given a URL, and finds it otherwise.
cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES CXX)
enable_testing()

find_package(Qt6 REQUIRED COMPONENTS Quick)
if(TOUCHSTAGE_URL)
    include(FetchContent)
    FetchContent_Declare(TouchStage GIT_REPOSITORY "${TOUCHSTAGE_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(TouchStage)
else()
    find_package(TouchStage 1.0 REQUIRED)
endif()

foreach(setting BUILD_SHARED_LIBS CMAKE_AUTOMOC CMAKE_BUILD_TYPE CMAKE_CXX_FLAGS CMAKE_CXX_STANDARD)
    if(${setting})
        message(FATAL_ERROR "TouchStage has set ${setting} for its user")
    endif()
endforeach()

add_executable(app app.cpp)
qt_add_resources(app scene PREFIX / FILES Main.qml Scene.qml)
target_link_libraries(app PRIVATE TouchStage::TouchStage)

add_executable(coreonly coreonly.cpp)
target_link_libraries(coreonly PRIVATE TouchStage::Core)

add_executable(tester tester.cpp)
qt_add_resources(tester tested_scene PREFIX / FILES Scene.qml)
target_link_libraries(tester PRIVATE TouchStage::Test)

add_library(names OBJECT names.cpp)
target_link_libraries(names PRIVATE TouchStage::Test)
