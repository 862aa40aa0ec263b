#!/usr/bin/env bash
# Usage: build.sh BUILD. Packs a finished build into BUILD/packages, and inspects the packages.
set -euo pipefail
umask 022

here=$(dirname "$(realpath "$0")")
DIGLOT_BUILD=$(realpath "$1")
export DIGLOT_BUILD
packages=$DIGLOT_BUILD/packages
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

version=$("$DIGLOT_BUILD/bin/diglot-cli" --version)
mkdir -p "$scratch/diglot/debian"
cd "$scratch/diglot"
cp "$here"/{control,rules} debian
cat >debian/changelog <<END
diglot (${version##* }) unstable; urgency=medium

  * Packaged from the source tree, whose history is in git.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
dpkg-buildpackage --build=binary --no-sign --no-pre-clean --no-check-builddeps >../log 2>&1 || {
    cat ../log >&2
    exit 2
}
mkdir -p "$packages"
mv ../*.deb "$packages"

desktop-file-validate debian/diglot/usr/share/applications/*.desktop
# Only Diglot's owner can name a licence and a homepage, and appstreamcli cannot be told to excuse the first.
report=$(LC_ALL=C.UTF-8 appstreamcli validate --no-net --no-color debian/diglot/usr/share/metainfo/*.xml) || true
[ "$(awk '/^[EW]: / { print $3 }' <<<"$report" | sort | xargs)" = "metadata-license-missing url-homepage-missing" ] || {
    printf '%s\n' "$report" "AppStream's findings are not the two that are expected." >&2
    exit 1
}
echo "appstreamcli: finds only that no licence and no homepage are named."
lintian --allow-root --fail-on error "$packages"/*.deb
ls "$packages"/*.deb
