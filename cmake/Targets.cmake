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
        SOVERSION ${PROJECT_VERSION_MAJOR}
        POSITION_INDEPENDENT_CODE ON
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
    target_compile_features(${target} PUBLIC cxx_std_17)
    target_include_directories(${target} PUBLIC
        "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    if(NOT BUILD_SHARED_LIBS)
        target_compile_definitions(${target} PUBLIC TOUCHSTAGE_STATIC)
    endif()
    touchstage_warnings(${target})
endfunction()

# Gives the target all C++ in and under the current directory, and compiles each folder as one unit.
function(touchstage_sources target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER files EXCLUDE REGEX "/include/touchstage/[^/]*$")
    target_sources(${target} PRIVATE ${files})
    target_include_directories(${target} PRIVATE .)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${group})
        # The generated type registration includes headers by their bare names.
        target_include_directories(${target} PRIVATE "${folder}")
    endforeach()
endfunction()
