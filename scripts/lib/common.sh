# shellcheck shell=bash
# What the scripts share: where the build is, and how to get it made on a fresh machine.
#
#   TOUCHSTAGE_PRESET   dev (default), asan, release, or another of CMakePresets.json
#   CMAKE_PREFIX_PATH   a Qt other than the system's

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
preset=${TOUCHSTAGE_PRESET:-dev}
cores=$(getconf _NPROCESSORS_ONLN)

# CMake never lets go of the Qt that it found first, so each Qt has a build directory of its own.
build=$root/build/$preset
if [[ -n ${CMAKE_PREFIX_PATH:-} ]]; then
    build+=-$(cksum <<<"$CMAKE_PREFIX_PATH" | cut -d' ' -f1)
fi

# Whether this is Debian 12, Ubuntu 24.04 or later, whose Qt is new enough.
has_apt_with_qt() (
    [[ -r /etc/os-release ]] || return 1
    # shellcheck disable=SC1091
    source /etc/os-release
    local version=${VERSION_ID:-99} # Debian's testing and unstable have none
    [[ $ID == debian && ${version%%.*} -ge 12 || $ID == ubuntu && ${version%%.*} -ge 24 ]]
)

# Installs those of the Debian packages that are missing, saying so first. Other systems are
# left alone.
install_packages() {
    has_apt_with_qt || return 0
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing with apt-get: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# Installs what the library and the examples need, and with `tests`, what the tests need too.
install_requirements() {
    local tools=(g++ cmake ninja-build libgl-dev fonts-dejavu-core)
    local qt=(qt6-base-dev qt6-declarative-dev qt6-qpa-plugins
        qml6-module-qtqml{,-models,-workerscript}
        qml6-module-qtquick{,-controls,-layouts,-templates,-window})
    if [[ ${1:-} == tests ]]; then
        tools+=(git dpkg-dev file xvfb xauth libgl1-mesa-dri libxkbcommon-dev librapidcheck-dev)
        # The end-to-end tests use the system's Wayland compositor with any Qt.
        tools+=(xdotool qt6-wayland qt6-qpa-plugins qt6-declarative-dev-tools qml6-module-qttest
            qml6-module-qtwayland-compositor qml6-module-qtquick{,-window}
            qml6-module-qtqml{,-workerscript})
        qt+=(qt6-base-private-dev qml-qt6 qt6-virtualkeyboard-plugin
            qml6-module-qtquick-{shapes,virtualkeyboard} qml6-module-qt-labs-folderlistmodel)
    fi
    if [[ -z ${CMAKE_PREFIX_PATH:-} ]]; then
        tools+=("${qt[@]}")
    fi
    install_packages "${tools[@]}"
}

# Configures $build. Arguments go to cmake.
configure() {
    cmake -S "$root" -B "$build" --preset "$preset" --log-level=WARNING "$@" && return
    cat <<'EOF'

TouchStage needs a C++17 compiler, CMake 3.21, Ninja, and Qt 6.4 or later with Qt Quick and
Qt Quick Controls; CONTRIBUTING.md lists what the tests need besides. Install them, and if Qt is
in a directory of its own, name it:

    export CMAKE_PREFIX_PATH=~/Qt/6.8.3/gcc_64
EOF
    return 1
}

# Builds the given targets, or all.
compile() {
    cmake --build "$build" --parallel "$cores" --target "${@:-all}"
}

# Builds the given targets, or all, in a build that has the tests.
compile_with_tests() {
    install_requirements tests
    configure -DTOUCHSTAGE_BUILD_TESTS=ON
    compile "$@"
}
