# shellcheck shell=bash
# Mermaid, which Debian does not have, from its makers' npm package. Sourced by `dev`, after environment.sh.

mermaid_version=11.17.2
mermaid_sha256=6ad2f42c3fc26bbf9e45cbb6d11898972573ea52b33a5f4ff51952899f950ffd
mermaid_folder=${cache:?}/mermaid

has_mermaid() { grep -qsxF "$mermaid_sha256" "$mermaid_folder/package.sha256"; }

# Unpacks the script and its licence into the folder $1. The other arguments are the command that runs npm.
fetch_mermaid() {
    local package=$1/mermaid-$mermaid_version.tgz
    (cd "$1" && "${@:2}" pack "mermaid@$mermaid_version" --ignore-scripts --loglevel error \
        --fetch-retries 0 --fetch-timeout 60000) &&
        sha256sum --check <<<"$mermaid_sha256  $package" &&
        tar --extract --touch --no-same-owner --file "$package" --directory "$1" --transform 's|.*/||' \
            package/dist/mermaid.min.js package/LICENSE &&
        rm "$package" && echo "$mermaid_sha256" >"$1/package.sha256"
}

# Puts Mermaid where the build looks for it. Diglot works without it, so a failure is only reported.
# Debian's npm brings some hundreds of packages, and is installed only if $1 is "with-npm".
provide_mermaid() {
    local npm=(npm) log=$cache/mermaid.log staging
    has_mermaid && return
    if ! command -v npm >/dev/null; then
        if [ "${1:-}" != with-npm ] || ! (provide diagrams); then
            say "diagrams will be shown as source, since Mermaid needs npm. \`./dev build\` installs both."
            return
        fi
        npm=(enter npm)
    fi
    say "installing Mermaid $mermaid_version with npm (18 MB), to draw diagrams."
    staging=$(mktemp -d "$mermaid_folder.XXXXXX")
    if fetch_mermaid "$staging" "${npm[@]}" </dev/null >"$log" 2>&1; then
        rm -rf "$mermaid_folder"
        mv -T "$staging" "$mermaid_folder"
    else
        rm -rf "$staging"
        say "Mermaid could not be installed, so diagrams will be shown as source. The cause is in $log."
    fi
}
