#!/usr/bin/env bash
# Usage: build.sh BUILD. Packs a finished build into two relocatable archives in BUILD/packages.
set -euo pipefail
umask 022

here=$(dirname "$(realpath "$0")")
build=$(realpath "$1")
scratch=$(mktemp -d "$build/archives.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
version=$("$build/bin/diglot-cli" --version)

# $1 names the archive, $2 is the level of compression, and the other arguments choose what CMake installs.
pack() {
    local name
    name=$1-${version##* }-linux-$(uname -m)
    DESTDIR='' cmake --install "$build" --prefix "$scratch/$name" --strip "${@:3}" >/dev/null
    python3 -B "$here/relocate.py" "$scratch/$name"
    XZ_OPT=${XZ_OPT:--$2 --threads=0} tar --create --xz --file "$scratch/$name.tar.xz" --directory "$scratch" \
        --sort name --owner 0 --group 0 --numeric-owner --mtime "@${SOURCE_DATE_EPOCH:-$(date +%s)}" "$name"
    mv "$scratch/$name.tar.xz" "$build/packages"
    echo "$build/packages/$name.tar.xz"
}

mkdir -p "$build/packages"
pack diglot-cli 6 --component cli
# Level 6 would make this one an eighth smaller, and take five minutes more.
pack diglot 1
