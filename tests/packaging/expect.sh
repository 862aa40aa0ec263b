# shellcheck shell=bash
# Shared by the packaging tests: a scratch folder, and checks that name themselves when they fail.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT

expect() {
    "${@:2}" || {
        printf 'FAILED: %s\n' "$1" >&2
        exit 1
    }
}
not() { ! "$@"; }

# Succeeds if the command has status 2 and its messages hold the words $1.
refuses() {
    local status=0 messages
    messages=$("${@:2}" 2>&1 >/dev/null) || status=$?
    [[ $status -eq 2 && $messages == *"$1"* ]] || {
        echo "status $status: $messages" >&2
        false
    }
}
