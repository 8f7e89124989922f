#!/usr/bin/env bash
# Both packages are whole and valid, and the archive works wherever it is put:  packages_test.sh BUILD ARTICLE
set -Eeuo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
build=$1
article=$2
prefix=$(sed -n 's/^set(CPACK_COPYDESK_PREFIX "\(.*\)")/\1/p' "$build/CPackConfig.cmake")
work=$(mktemp -d)
tree="$work/the night desk"
trap 'rm -rf "$work"' EXIT

none() { ! grep "$@"; }

# As a builder whose own files nobody else may read.
pack() { (umask 077 && cpack --config "$build/CPackConfig.cmake" "$@"); }

check_contents() {
    local package
    desktop-file-validate "$1/share/applications/copydesk.desktop"
    appstreamcli validate --no-net "$1"/share/metainfo/*.xml
    test -s "$1/share/icons/hicolor/scalable/apps/copydesk.svg"
    test -s "$1/share/doc/copydesk/docs/install.md"
    grep -q Credits "$1/share/copydesk/model/README.md"
    for package in conda-forge/libarrow conda-forge/openssl conda-forge/libstdcxx debian/libcli11-dev; do
        grep -qri 'licen[cs]e' "$1/share/doc/copydesk/third-party/$package"
    done
    none -rlF "$prefix" "$1"
    find "$1" -xtype l -o ! -perm -o=r | none --max-count=10 .
}

check_deb() {
    local package
    pack -B "$work/deb" -G DEB -D CPACK_DEBIAN_COMPRESSION_TYPE=none -D CPACK_COPYDESK_WITHOUT_ENCODER=ON
    dpkg-deb --extract "$work"/deb/*.deb "$work/deb/root"
    check_contents "$work/deb/root/usr"
    test ! -e "$work/deb/root/usr/share/copydesk/encoder"
    test ! -e "$work/deb/root/usr/lib/copydesk/system"
    for package in libqt6widgets6 libpoppler-qt6 libqcustomplot libsqlite3 qt6-qpa-plugins; do
        dpkg-deb --field "$work"/deb/*.deb Depends | grep -q "$package"
    done
    "$work/deb/root/usr/bin/copydesk-cli" score "$article" | grep 'Editorial quality'
    rm -r "$work/deb"
}

check_archive() {
    local package
    # The same tree as in the .tar.gz, with a quicker compressor.
    pack -B "$work/archive" -G TZST
    (cd "$work" && cmake -E tar xf archive/*.tar.zst && mv copydesk-* "$tree" && rm -r archive)
    check_contents "$tree"
    for package in libqt6core6 libpoppler-qt6-3 fonts-inter; do
        test -s "$tree/share/doc/copydesk/third-party/debian/$package/copyright"
    done
}

check_relocation() {
    ldd "$tree"/bin/copydesk{,-cli} | grep '=>' | grep -vF "=> $tree/" |
        none -Ev '^\s*lib(c|dl|gcc_s|m|pthread|resolv|rt|stdc\+\+|util)\.so'
    ldd "$tree/bin/copydesk" | none /worker/

    # With an empty cache and no hub, only the archive's own encoder can score.
    "$tree/bin/copydesk-cli" score "$article" | grep 'Editorial quality'
    [[ $("$tree/bin/copydesk-cli" fetch-encoder) == "$tree"/* ]]
    LD_DEBUG=libs QT_QPA_PLATFORM=offscreen "$tree/bin/copydesk" --version 2>&1 |
        grep -F "calling init: $tree/lib/copydesk/plugins/platforms/libqoffscreen.so"
}

check_desktop_entry() {
    local kind
    install -D /dev/stdin "$XDG_DATA_DIRS/applications/reader.desktop" \
        <<<$'[Desktop Entry]\nType=Application\nName=Reader\nExec=true\nMimeType=application/pdf;'
    update-desktop-database "$XDG_DATA_DIRS/applications"

    "$tree/add-to-desktop"
    desktop-file-validate "$XDG_DATA_HOME/applications/copydesk.desktop"
    grep -Fx "Exec=\"$tree/bin/copydesk\" %f" "$XDG_DATA_HOME/applications/copydesk.desktop"
    for kind in library:copydesk assignment:assignment ratings:ratings model:copydesk-model; do
        grep -Fx "50:application/x-copydesk-${kind%:*}:*.${kind#*:}" "$XDG_DATA_HOME/mime/globs2"
        grep -Fx "application/x-copydesk-${kind%:*}=copydesk.desktop;" "$XDG_DATA_HOME/applications/mimeinfo.cache"
    done
    [[ $(xdg-mime query default application/pdf) == reader.desktop ]]

    "$tree/add-to-desktop" --remove
    none -rl copydesk "$XDG_DATA_HOME"
}

umask 022
check_deb
check_archive

export XDG_CACHE_HOME=$work/cache XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data XDG_DATA_DIRS=$work/system
export COPYDESK_ENCODER='' HF_ENDPOINT=file:///no-hub
check_relocation
check_desktop_entry
