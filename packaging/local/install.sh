#!/usr/bin/env bash
# Usage: install.sh TREE PREFIX
# Copies TREE, from `cmake --install` and perhaps made relocatable, to PREFIX/lib/diglot, and links it into the
# prefix's usual folders. installed.txt records it all for uninstall.sh.
set -euo pipefail
umask 022

here=$(dirname "$(realpath "$0")")
tree=$(realpath "$1") prefix=$2
own=lib/diglot
record=$own/installed.txt

say() { printf 'dev: %s\n' "$*" >&2; }
die() {
    say "$*"
    exit 2
}
declare -A recorded
was_recorded() { [ -n "${recorded["$1 $2"]:-}" ]; }

# A desktop entry's Exec is quoted once as a command, and once more as a value.
write_desktop_entry() {
    local command
    # shellcheck disable=SC2016 # the characters are sed's
    command=$(sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g' <<<"$prefix/bin/diglot")
    while IFS= read -r line; do
        [[ $line != Exec=diglot* ]] || line="Exec=\"$command\"${line#Exec=diglot}"
        printf '%s\n' "$line"
    done <"$tree/share/applications/diglot.desktop" >"$new/share/applications/diglot.desktop"
}

prepare() {
    cp -r "$tree" "$new"
    # A menu's PATH may lack the prefix.
    write_desktop_entry
    install "$here/uninstall.sh" "$new/bin/diglot-uninstall"
    chmod -R u=rwX,go=rX "$new"
    mapfile -t files < <(find "$new" ! -type d -printf '%P\n' | sort)
    mapfile -t links < <(printf '%s\n' "${files[@]}" | grep -E '^(bin|share)/')
}

refuse_to_overwrite() {
    local path
    for path in "${links[@]}" "${files[@]/#/$own/}" $record; do
        [ -e "$path" ] || [ -L "$path" ] || continue
        was_recorded file "$path" || [[ $(readlink "$path") == */$own/"$path" ]] ||
            die "$prefix/$path is in the way, and dev did not put it there. Nothing was changed."
    done
}

write_record() {
    local path
    printf 'link %s\n' "${links[@]}"
    printf 'file %s\n' "${files[@]/#/$own/}" $record
    path=share/applications/mimeinfo.cache
    if [ ! -e $path ] || was_recorded cache $path; then echo "cache $path"; fi
    # The folders that we create, the deepest first.
    for path in "${links[@]}" "${files[@]/#/$own/}"; do
        while [[ $path == */* ]]; do
            path=${path%/*}
            if [ ! -d "$path" ] || was_recorded folder "$path"; then echo "folder $path"; fi
        done
    done | LC_ALL=C sort -ru
}

{ mkdir -p "$prefix" 2>/dev/null && [ -w "$prefix" ]; } || die "cannot write to $prefix. Choose another with --prefix."
prefix=$(realpath "$prefix")
cd "$prefix"
[ ! -f $record ] || while IFS= read -r line; do recorded[$line]=1; done <$record
staging=$(mktemp -d "$prefix/.diglot-XXXXXX")
new=$staging/diglot
trap 'rm -rf "$staging"' EXIT
trap 'die "interrupted."' INT TERM HUP

prepare
refuse_to_overwrite
write_record >"$staging/record"

[ ! -f $record ] || bash "$here/uninstall.sh" --replacing "$prefix"
# The record goes first, so that an installation that fails half way can be replaced or removed.
install -D -m 644 "$staging/record" $record
cp -r "$new/." $own
for path in "${links[@]}"; do
    mkdir -p "${path%/*}"
    ln -sfn "$prefix/$own/$path" "$path"
done
# Desktops that offer programs for a file's type by this cache also have the command.
! command -v update-desktop-database >/dev/null || update-desktop-database -q share/applications

say "installed diglot and diglot-cli in $prefix/bin. diglot-uninstall removes them."
[[ :$PATH: == *:"$prefix/bin":* ]] ||
    say "$prefix/bin is not on your PATH. Add it there; for ~/.local/bin, Debian does so at your next login."
[[ :${XDG_DATA_HOME:-$HOME/.local/share}:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}: =~ :"$prefix/share"/?: ]] ||
    say "add $prefix/share to XDG_DATA_DIRS for the menu to show Diglot."
