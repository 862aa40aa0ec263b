#!/usr/bin/env bash
# Installed as diglot-uninstall. Removes what install.sh recorded, and nothing else.
set -euo pipefail

own=lib/diglot
self=$(realpath "$0")
prefix=${self%/"$own"/bin/*}
usage="Usage: diglot-uninstall

Remove Diglot from $prefix. Projects, settings and recovery drafts stay."
case $#:${1:-} in
0:) ;;
2:--replacing) prefix=$2 ;;
1:-h | 1:--help)
    echo "$usage"
    exit 0
    ;;
*)
    echo "$usage" >&2
    exit 2
    ;;
esac
[ -w "$prefix/$own/installed.txt" ] || {
    echo "diglot-uninstall: $prefix holds no Diglot that you may remove." >&2
    exit 2
}

cd "$prefix"
mapfile -t record <$own/installed.txt
for line in "${record[@]}"; do
    path=${line#* }
    case ${line%% *} in
    link) [[ $(readlink "$path") != */$own/"$path" ]] || rm "$path" ;;
    file) rm -f "$path" ;;
    # An older installation on Debian 12 had a whole Debian 13 root.
    root) rm -rf --one-file-system "$path" ;;
    cache) compgen -G "${path%/*}/*.desktop" >/dev/null || rm -f "$path" ;;
    folder) [ ! -d "$path" ] || [ -L "$path" ] || rmdir --ignore-fail-on-non-empty "$path" ;;
    esac
done
if [ -f share/applications/mimeinfo.cache ] && command -v update-desktop-database >/dev/null; then
    update-desktop-database -q share/applications
fi
[ $# -gt 0 ] || echo "Diglot was removed from $prefix. Projects, settings and recovery drafts stay." >&2
