#!/usr/bin/env bash
# Unpacks Debian's source of a package into a folder of that name, without changing the machine's list of sources.
set -euo pipefail
[[ ! -d $1 ]] || exit 0
mkdir -p apt/{lists/partial,sources}
apt=(apt-get -qq -o "Dir::Etc::sourceparts=$PWD/apt/sources" -o "Dir::Etc::sourcelist=$PWD/apt/sources.list"
    -o "Dir::State::lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")

# Debian 12 lists its archive in one of these two files.
if [[ -e /etc/apt/sources.list.d/debian.sources ]]; then
    sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >apt/sources/debian.sources
else
    sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >apt/sources.list
fi
"${apt[@]}" update
(cd apt && "${apt[@]}" source --download-only "$1")
dpkg-source --extract --no-copy apt/"$1"_*.dsc "$1" >/dev/null
