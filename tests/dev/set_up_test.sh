#!/usr/bin/env bash
# Runs the set-up code of `dev` against stand-ins for mmdebstrap, which fail, get interrupted and succeed.
set -uo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export DIGLOT_CACHE=$scratch

# Creates a root in a shell of its own, with $1 as what mmdebstrap does after making the folder.
create_root() {
    # shellcheck disable=SC2016 # expanded by the inner shell
    checkout=$checkout outcome=$1 bash -euc '
        . "$checkout/packaging/dev/environment.sh"
        install_on_host() { :; }
        require_root_rights() { :; }
        as_root() { "$@"; }
        mmdebstrap() { mkdir -p "${*: -1}/usr"; eval "$outcome"; }
        install_in_root "test tools" some-package' 2>&1
}

expect() {
    "${@:2}" || {
        printf 'FAILED: %s\n%s\n' "$1" "$output"
        exit 1
    }
}
no_root_is_left() { ! compgen -G "$scratch/debian-13*" >/dev/null; }

output=$(create_root 'echo "E: the mirror is unreachable"; false')
expect "a failure has status 2" [ $? -eq 2 ]
expect "it says what it installs" grep -q "test tools: some-package" <<<"$output"
expect "it names the cause" grep -q "the mirror is unreachable" <<<"$output"
expect "a failure leaves nothing" no_root_is_left

# shellcheck disable=SC2016 # expanded by the inner shell
output=$(create_root 'kill -TERM $$')
expect "an interruption is reported" grep -q interrupted <<<"$output"
expect "an interruption leaves nothing" no_root_is_left

output=$(create_root true)
expect "success puts the root in place" [ -d "$scratch/debian-13/usr" ]
expect "success leaves no staging folder" [ ! -e "$scratch/debian-13.partial" ]
