#!/usr/bin/env bash
# Builds Qt, SDL2 and Zstandard for Windows from Debian's source packages, in build/windows-libraries.
# A library that is already there is not built again.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$here/../../build/windows-libraries"
cd "$here/../../build/windows-libraries"

# build PACKAGE FOLDER-OF-CMAKELISTS CMAKE-OPTION...
build() {
    [[ ! -e $1.done ]] || return 0
    echo "Building $1 for Windows."
    "$here/../../tests/tools/debian-source.sh" "$1"
    cmake -S "$1/$2" -B "$1-build" -G Ninja --toolchain "$here/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$PWD/installed" "${@:3}" >"$1.log"
    cmake --build "$1-build" --target install >>"$1.log"
    touch "$1.done"
}

# Debian strips the header that tabletevent needs. Qt takes its own zlib, so that it needs no other library.
build qt6-base . -DINPUT_opengl=no \
    -DFEATURE_{network,sql,dbus,xml,opengl,opengl_dynamic,pkg_config,tabletevent,system_zlib,zstd}=OFF
build qt6-svg .
build qt6-imageformats .
build libzstd build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
build libsdl2 . -DSDL_{STATIC,TEST,RENDER,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,OPENGL,OPENGLES,VULKAN}=OFF
