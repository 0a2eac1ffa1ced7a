# Warnings for a target of this project.
function(touchstage_warnings target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra)
    endif()
endfunction()

# What the libraries share: a version, hidden symbols, and the alias TouchStage::<name>.
function(touchstage_library target name)
    add_library(TouchStage::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name}
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} # installed headers show layouts
        POSITION_INDEPENDENT_CODE ON
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
    target_compile_features(${target} PUBLIC cxx_std_17)
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    if(NOT BUILD_SHARED_LIBS)
        target_compile_definitions(${target} PUBLIC TOUCHSTAGE_STATIC)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        set(script "${PROJECT_SOURCE_DIR}/cmake/exports.map")
        target_link_options(${target} PRIVATE "-Wl,--version-script=${script}")
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${script}")
    endif()
    # An event makes hundreds of calls to Qt's small getters, and this spares each a jump.
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -fno-plt)
    endif()
    touchstage_warnings(${target})
endfunction()

# Most of a file's compile time goes on Qt Quick's headers, so they are compiled once for all the
# targets that call this. Those must agree in their options, which this sets too.
function(touchstage_precompile target)
    set_target_properties(${target} PROPERTIES
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    if(NOT target STREQUAL TouchStageHeaders)
        target_precompile_headers(${target} REUSE_FROM TouchStageHeaders)
    endif()
endfunction()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(TouchStageHeaders OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
set_target_properties(TouchStageHeaders PROPERTIES AUTOMOC OFF)
target_link_libraries(TouchStageHeaders PRIVATE Qt6::Quick)
target_precompile_headers(TouchStageHeaders PRIVATE
    <QtCore/QTimer> <QtGui/QGuiApplication> <QtQml/QQmlEngine> <QtQml/qqmlinfo.h>
    <QtQuick/QQuickItem> <QtQuick/QQuickWindow>)
touchstage_precompile(TouchStageHeaders)

# Gives the target all C++ in and under the current directory. Each folder compiles as one unit or,
# with CMAKE_UNITY_BUILD, the whole target does.
function(touchstage_sources target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER files EXCLUDE REGEX "/include/touchstage/[^/]*$")
    target_sources(${target} PRIVATE ${files})
    target_include_directories(${target} PRIVATE .)
    touchstage_precompile(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    if(NOT CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    endif()
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${group})
        # The generated type registration includes headers by their bare names.
        target_include_directories(${target} PRIVATE "${folder}")
    endforeach()
endfunction()
