#!/usr/bin/env bash
# Builds Debian's QtCore and QtConcurrent with ThreadSanitizer, in the folder given. Without them the sanitizer cannot
# see Qt's locks, and reports every hand-over to a worker as a race.
set -euo pipefail
tools=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"

# A Qt container learns by a relaxed load that a worker has let go of its copy, which the sanitizer takes for a race.
mkdir -p include/QtCore
header=include/QtCore/qarraydata.h
[[ -e $header ]] || sed s/loadRelaxed/loadAcquire/ "$(qtpaths6 --query QT_INSTALL_HEADERS)/QtCore/qarraydata.h" >$header
[[ ! -e build/lib/libQt6Concurrent.so.6 ]] || exit 0

"$tools/debian-source.sh" qt6-base

# Debian's other Qt libraries are loaded beside it, and need its GLib and Zstandard parts. With forkfd_pidfd, Qt starts
# a process by vfork, after which the sanitizer takes the parent for the child.
cmake -S qt6-base -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE='-Og -g1' \
    -DFEATURE_sanitize_thread=ON -DFEATURE_{glib,zstd}=ON -DFEATURE_{gui,widgets,network,sql,dbus,xml,icu,forkfd_pidfd}=OFF \
    >configure.log
cmake --build build --target Core Concurrent >build.log
