#!/usr/bin/env bash
# The tasks of `dev`, run inside the build environment and in the caller's folder.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
build=$checkout/build
# shellcheck source=packaging/dev/sanitizers.sh
. "$checkout/packaging/dev/sanitizers.sh"
# shellcheck source=packaging/dev/registries.sh
. "$checkout/packaging/dev/registries.sh"

build_targets() {
    if [ ! -f "$build/CMakeCache.txt" ]; then
        cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING >&2 || {
            rm -f "$build/CMakeCache.txt"
            exit 2
        }
    fi
    cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2
}

task=$1
shift
case $task in
build) build_targets installables ;;
stage)
    build_targets installables
    rm -rf "$build/stage"
    DESTDIR='' cmake --install "$build" --prefix "$build/stage" --strip >/dev/null
    [ "$1" = plain ] || python3 -B "$checkout/packaging/archive/relocate.py" "$build/stage"
    ;;
package)
    build_targets installables
    rm -rf "$build/packages"
    bash "$checkout/packaging/debian/build.sh" "$build"
    bash "$checkout/packaging/archive/build.sh" "$build"
    cd "$build/packages"
    sha256sum -- *.deb *.tar.xz >SHA256SUMS
    ;;
run)
    build_targets diglot
    [ $# -gt 0 ] || set -- --sample
    exec "$build/bin/diglot" "$@"
    ;;
test)
    build_targets all
    exec ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
    ;;
lint)
    build_targets all
    exec "$checkout/.ci/lint.sh" "$@"
    ;;
bench)
    build_targets diglot-cli diglot-bench
    provide_site_generators
    # Some rows set Sphinx and MkDocs up as the conformance scripts do.
    export PYTHONPATH=$checkout/tests/conformance:$checkout/tests/conformance/sites
    exec python3 -B "$checkout/tests/benchmarks/bench.py" --programs "$build/bin" "$@"
    ;;
conformance)
    build_targets diglot-cli
    scripts=$checkout/tests/conformance
    case ${1:-} in
    pages) exec python3 -B "$scripts/sphinx_pages.py" --cli "$build/bin/diglot-cli" "${@:2}" ;;
    catalogues) exec python3 -B "$scripts/catalogues.py" --cli "$build/bin/diglot-cli" "${@:2}" ;;
    sites)
        provide_site_generators all
        exec python3 -B "$scripts/sites/compare.py" --cli "$build/bin/diglot-cli" "${@:2}"
        ;;
    guard)
        build_targets diglot-guard-survey
        exec "$build/bin/diglot-guard-survey" "${@:2}"
        ;;
    drafts) exec python3 -B "$scripts/drafts/real_model.py" --cli "$build/bin/diglot-cli" "${@:2}" ;;
    conservation)
        build_targets diglot-pdf
        exec python3 -B "$scripts/conservation.py" --cli "$build/bin/diglot-cli" "${@:2}"
        ;;
    reader)
        provide_browser_tools
        [ $# -gt 1 ] || set -- reader "$checkout/resources/sample"
        exec node "$scripts/reader/read.js" "$build/bin/diglot-cli" "${@:2}"
        ;;
    formulas) exec node "$scripts/formulas.js" "$build/bin/diglot-cli" "${@:2}" ;;
    python)
        packages=(/usr/lib/python3/dist-packages/{torch,numpy})
        [ $# -eq 1 ] || packages=("${@:2}")
        [ $# -gt 1 ] || library=/usr/lib/python3.13
        python3 -B "$scripts/python_symbols.py" --cli "$build/bin/diglot-cli" "${packages[@]}" ${library:+"$library"}
        exec python3 -B "$scripts/napoleon_sections.py" --cli "$build/bin/diglot-cli" "${packages[@]}"
        ;;
    "") set -- /usr/share/doc/{linux-doc-6.12/html/_sources,python3.13/html/_sources,docutils-doc} ;;
    esac
    exec python3 -B "$scripts/docutils_trees.py" --cli "$build/bin/diglot-cli" "$@"
    ;;
fuzz | sanitize) "$task" "$@" ;;
translations)
    cd "$checkout"
    exec /usr/lib/qt6/bin/lupdate -I app -I ui -locations none -no-obsolete app ui -ts translations/diglot_zh_CN.ts
    ;;
esac
