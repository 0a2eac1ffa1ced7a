# shellcheck shell=bash
# What the end-to-end tests share. Each has a runtime directory of its own, knows of no display or
# bus of the user's, and leaves no process behind.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR DBUS_SESSION_BUS_ADDRESS=disabled:
unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET QT_IM_MODULE QT_QPA_PLATFORMTHEME QT_SCALE_FACTOR

clean_up() {
    jobs -pr | xargs -r kill || true
    wait
    rm -rf "$XDG_RUNTIME_DIR"
}
trap clean_up EXIT

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# Repeats a command until it succeeds. Fails after a minute, or once the latest job has ended.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        kill -0 $! || fail "a process ended while waiting for: $*"
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.02
    done
}

# Starts the program on a platform plugin, as a job: start_program PLATFORM PROGRAM
start_program() {
    QT_QPA_PLATFORM=$1 "$2" "$here/Program.qml" &
}
