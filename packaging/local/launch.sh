#!/usr/bin/env bash
# Installed under each program's name where the system has no Qt 6.8. Runs it in the Debian 13 root beside it.
set -euo pipefail

self=$(realpath "$0")
name=${self##*/} home=${self%/bin/*}
die() {
    echo "$name: $*" >&2
    exit 2
}
[ -d "$home/debian-13/usr" ] || die "its libraries in $home/debian-13 are gone. Run ./dev install again."
command -v bwrap >/dev/null || die "it needs bwrap. Install the package bubblewrap."

# shellcheck source=packaging/dev/private_root.sh
. "$home/private_root.sh"
mounts=()
# All of /usr/local, since other users cannot create a place to mount a part of it.
plan_mounts "$home/debian-13" /usr/local "$home" "$@"
keep_time_zone
# The program ends with bwrap, but bwrap not with its parent: a menu's launcher exits at once.
exec bwrap "${mounts[@]}" --chdir "$PWD" --setenv PATH "$home/programs:/usr/bin" -- \
    setpriv --pdeathsig TERM "$home/programs/$name" "$@"
