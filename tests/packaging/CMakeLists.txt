# Each way in, tried as a user would: with this build's compiler and its Qt.
set(environment
    "CXX=${CMAKE_CXX_COMPILER}"
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
    "CMAKE_PREFIX_PATH=${QT6_INSTALL_PREFIX}"
    "QT_BINARIES=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}"
    "QT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}"
    "QT_MODULES=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}")
# An ordinary build is installed as it is. Every other way builds the library afresh.
if(BUILD_SHARED_LIBS AND TOUCHSTAGE_INSTALL AND NOT TOUCHSTAGE_SANITIZED
   AND CMAKE_INSTALL_LIBDIR STREQUAL lib)
    list(APPEND environment "TESTED_BUILD=${PROJECT_BINARY_DIR}")
endif()

function(add_packaging_test way)
    touchstage_add_check(packaging_${way} LABELS packaging TIMEOUT 1200
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${way} "${CMAKE_CURRENT_BINARY_DIR}/work"
        ENVIRONMENT ${environment})
    set_tests_properties(packaging_${way} PROPERTIES ${ARGN})
endfunction()

add_packaging_test(install FIXTURES_SETUP installed)
foreach(way find_package qml qmllint exports)
    add_packaging_test(${way} FIXTURES_REQUIRED installed)
endforeach()

# These take minutes, so they are for a release.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    add_packaging_test(static COST 100)
    add_packaging_test(fetch_content COST 100)
    if(QT6_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
        add_packaging_test(debian COST 100)
    endif()
endif()
