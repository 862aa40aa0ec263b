# shellcheck shell=bash
# What Debian does not have, from PyPI and npm, in fixed versions. Sourced by tasks.sh, which sets $checkout.

# Installs the generators that `conformance sites` and `bench` compare with. npm's are left out unless $1 is "all".
provide_site_generators() {
    local tools=${DIGLOT_CACHE:?}/site-generators lists=${checkout:?}/tests/conformance/sites
    mkdir -p "$tools"
    if ! cmp -s "$lists/requirements.txt" "$tools/requirements.installed"; then
        echo "dev: installing the MkDocs plugins of $lists/requirements.txt in $tools" >&2
        rm -rf "$tools/python"
        python3 -m pip install --quiet --no-deps --only-binary :all: --require-hashes --root-user-action ignore \
            --target "$tools/python" --requirement "$lists/requirements.txt" >&2
        cp "$lists/requirements.txt" "$tools/requirements.installed"
    fi
    if [ "${1:-}" = all ] && ! cmp -s "$lists/package.json" "$tools/package.installed"; then
        echo "dev: installing Docusaurus and VitePress in $tools (about 400 MB)" >&2
        cp "$lists/package.json" "$tools/package.json"
        npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund --loglevel error >&2
        cp "$lists/package.json" "$tools/package.installed"
    fi
}

# Installs Playwright's driver and axe-core for `conformance reader`, and lets Node.js find them.
provide_browser_tools() {
    local tools=${DIGLOT_CACHE:?}/browser-tools list=${checkout:?}/tests/conformance/reader/package.json
    mkdir -p "$tools"
    if ! cmp -s "$list" "$tools/package.installed"; then
        echo "dev: installing playwright-core and axe-core in $tools" >&2
        cp "$list" "$tools/package.json"
        npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund --loglevel error >&2
        cp "$list" "$tools/package.installed"
    fi
    export NODE_PATH=$tools/node_modules
}
