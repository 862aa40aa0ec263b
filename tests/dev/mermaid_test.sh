#!/usr/bin/env bash
# Installs Mermaid from stand-ins for npm, which fail, deliver another package and succeed.
set -uo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export DIGLOT_CACHE="$scratch/a cache"
mkdir -p "$DIGLOT_CACHE" "$scratch/package/dist"
echo script | tee "$scratch/package/LICENSE" >"$scratch/package/dist/mermaid.min.js"
tar -C "$scratch" -czf "$scratch/package.tgz" package

# $1 is what npm does, and $2 the hash to expect in place of the real one.
install_mermaid() {
    # shellcheck disable=SC2016 # expanded by the inner shell
    checkout=$checkout scratch=$scratch outcome=$1 hash=${2:-} bash -euc '
        . "$checkout/packaging/dev/environment.sh"
        . "$checkout/packaging/dev/mermaid.sh"
        mermaid_sha256=${hash:-$mermaid_sha256}
        deliver() { cp "$scratch/package.tgz" "mermaid-$mermaid_version.tgz"; }
        npm() { "$outcome"; }
        provide_mermaid' 2>&1
}

expect() {
    "${@:2}" || {
        printf 'FAILED: %s\n%s\n' "$1" "$output"
        exit 1
    }
}

for outcome in false deliver; do
    output=$(install_mermaid $outcome)
    expect "$outcome: dev goes on" [ $? -eq 0 ]
    expect "$outcome: it says what that means" grep -q "shown as source" <<<"$output"
    expect "$outcome: no folder is left" [ -z "$(find "$DIGLOT_CACHE" -mindepth 1 -type d)" ]
done

hash=$(sha256sum <"$scratch/package.tgz" | cut -d ' ' -f 1)
output=$(install_mermaid deliver "$hash")
expect "the right package is unpacked" grep -qx script "$DIGLOT_CACHE/mermaid/mermaid.min.js"
expect "so is its licence" [ -s "$DIGLOT_CACHE/mermaid/LICENSE" ]
output=$(install_mermaid false "$hash")
expect "it is fetched only once" [ -z "$output" ]
