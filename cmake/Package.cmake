# The Debian package that scripts/package builds.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME touchstage)
set(CPACK_PACKAGE_CONTACT "The TouchStage authors")
set(CPACK_PACKAGE_DESCRIPTION
    "The QML module, its libraries, the plugin for attaching, the headers and the CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees libraries, but not what QML imports.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qml6-module-qtqml, qml6-module-qtqml-workerscript, qml6-module-qtquick, qml6-module-qtquick-window")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qml-qt6, qt6-declarative-dev")
include(CPack)
