#!/bin/sh
# Stands under each program's name in an archive, and starts it with the archive's own loader and libraries.
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
case $self in
/*) ;;
*) self=$PWD/$self ;;
esac
name=${self##*/}
# The program reads this variable, and removes it before it starts anything.
export DIGLOT_RUNTIME="${self%/*}/../runtime"
[ -x "$DIGLOT_RUNTIME/names/$name" ] || {
    echo "$name: the folder runtime is missing beside bin. Link to this file; do not copy or rename it." >&2
    exit 2
}
# The loader is called by a link, which gives the process its name. Its option takes the place of LD_LIBRARY_PATH,
# so the user's own does not count here, and still reaches the programs that this one starts.
# shellcheck disable=SC2016 # the loader expands it
exec "$DIGLOT_RUNTIME/names/$name" --library-path '$ORIGIN/../lib' --argv0 "$self" "$DIGLOT_RUNTIME/programs/$name" "$@"
