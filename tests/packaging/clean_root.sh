#!/usr/bin/env bash
# Usage: clean_root.sh PACKAGES FOLDER
# Installs the packages of `./dev package` in a new Debian 13 root in FOLDER, without what they only recommend, and
# uses them. Needs root, the network, mmdebstrap, bubblewrap and what use_installed.sh needs.
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/packaging/expect.sh
. "$here/expect.sh"
root=$(realpath -m "$2")/root
export HOME=${root%/*}/home
mkdir -p "$HOME"
cp -r "$1"/*.deb "$here/../../resources/sample" "$HOME"
printf '[user]\nname = Reviewer\n' >"$HOME/.gitconfig"

mmdebstrap --variant=apt --dpkgopt=force-unsafe-io trixie "$root"
inside=(bwrap --bind "$root" / --dev /dev --proc /proc --bind "$HOME" "$HOME" --chdir "$HOME" --die-with-parent
    --ro-bind /etc/resolv.conf /etc/resolv.conf --bind /tmp/.X11-unix /tmp/.X11-unix --cap-add ALL
    --setenv PATH /usr/bin:/usr/sbin --setenv DEBIAN_FRONTEND noninteractive)
"${inside[@]}" apt-get update

"${inside[@]}" apt-get install -y --no-install-recommends "$HOME"/diglot-cli_*.deb
expect "the command line brings no WebEngine" not grep -i '^Package: .*webengine' "$root/var/lib/dpkg/status"
expect "it exports a site" "${inside[@]}" diglot-cli export sample --all --out all
expect "it says what a PDF needs" refuses diglot-pdf "${inside[@]}" diglot-cli export sample --all --to pdf --out none

"${inside[@]}" apt-get install -y --no-install-recommends "$HOME"/diglot_*.deb
bash "$here/use_installed.sh" "${inside[@]}"
