#!/usr/bin/env bash
# Makes the installer and the portable zip in build/package, from the programs in build/windows.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
libraries=$root/build/windows-libraries
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/windows/CMakeCache.txt)
files=$root/build/windows/staged/Mazewright
name=$root/build/package/mazewright-$version-windows

rm -rf "$files"
mkdir -p "$files"/{licences,translations} build/package
cp build/windows/bin/{mazewright,mazewright-cli}.exe "$files"
cp "$libraries"/installed/bin/{SDL2,Qt6{Core,Concurrent,Gui,Widgets,Svg,PrintSupport}}.dll "$files"
for runtime in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll zlib1.dll; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name="$runtime")" "$files"
done
(cd "$libraries/installed/plugins" && cp --parents platforms/qwindows.dll imageformats/q{gif,jpeg,tiff,webp}.dll "$files")
find "$files" \( -name '*.exe' -o -name '*.dll' \) -exec x86_64-w64-mingw32-strip {} +

for translation in resources/translations/mazewright_*.ts; do
    language=$(basename "$translation" .ts)
    cp "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)/qtbase_${language#mazewright_}.qm" "$files/translations"
done

cp resources/windows/NOTICES.txt "$files/licences"
for package in qt6-base qt6-svg qt6-imageformats libzstd libsdl2; do
    cp "$libraries/$package/debian/copyright" "$files/licences/$package.txt"
done
for package in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64; do
    cp "/usr/share/doc/$package/copyright" "$files/licences/$package.txt"
done
cp "$libraries"/qt6-base/LICENSES/{LGPL,GPL}-3.0-only.txt "$files/licences"

(cd "$files" && find . -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \)) |
    tr / '\\' >build/windows/removals.nsh
makensis -V2 -DVERSION="$version" -DFILES="$files" -DREMOVALS="$root/build/windows/removals.nsh" \
    -DOUTPUT="$name-setup.exe" resources/windows/installer.nsi

echo "While this file is here, Mazewright keeps its settings and progress in the folder named user, beside it." \
    >"$files/portable.txt"
rm -f "$name-portable.zip"
(cd "$files/.." && zip -qr "$name-portable.zip" Mazewright)
ls "$name"-*
