# shellcheck shell=bash
# Builds with Clang's sanitizers, for `dev fuzz` and `dev sanitize`. Sourced by tasks.sh.

# Usage: build_with_clang FOLDER FLAGS TARGET…
build_with_clang() {
    local folder=$1 flags="$2 -gline-tables-only -fno-omit-frame-pointer -fno-sanitize-recover=all"
    # Without NDEBUG, Qt's containers and views also assert that each index is in range.
    [ -f "$folder/build.ninja" ] ||
        cmake -S "${checkout:?}" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ \
            -DCMAKE_BUILD_TYPE=Sanitized -DCMAKE_CXX_FLAGS="$flags -DQT_FORCE_ASSERTS" -DDIGLOT_WERROR=OFF >&2
    nice -n 19 cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:3}" >&2
}

# Usage: fuzz [TARGET] [MINUTES]
fuzz() {
    local folder=$checkout/build-fuzz cases=$checkout/tests/fuzz/cases targets target seeds
    [ -d "$cases/${1:-}" ] || [ "$1" = all ] || {
        echo "dev: there is no fuzz target \"$1\". Choose all, or one of: $(cd "$cases" && echo *)" >&2
        exit 2
    }
    build_with_clang "$folder" "-O1 -fsanitize=fuzzer-no-link,address,undefined" diglot-fuzz
    [ "${1:-all}" = all ] && targets=("$cases"/*) || targets=("$cases/$1")
    for target in "${targets[@]##*/}"; do
        seeds=("$cases/$target")
        [ "$target" != rst ] || seeds+=("$checkout/tests/conformance/fixtures")
        mkdir -p "$folder/corpus/$target" "$folder/found"
        dictionary_of "$target" >"$folder/$target.dict"
        DIGLOT_FUZZ_TARGET=$target nice -n 19 "$folder/bin/diglot-fuzz" "$folder/corpus/$target" "${seeds[@]}" \
            -dict="$folder/$target.dict" -artifact_prefix="$folder/found/$target-" \
            -max_total_time=$((${2:-15} * 60)) -max_len=2048 -timeout=60 -print_final_stats=1
    done
}

# libFuzzer cannot see what Qt compares a text with, so it is given the reader's own short strings.
dictionary_of() {
    local sources
    case $1 in
    python) sources=python ;;
    catalogue) sources=containers/catalogues ;;
    notebook) sources=containers/notebooks ;;
    site) sources=markup/site_markdown ;;
    snippet) sources=assist/snippets/snippet.cpp ;;
    *) sources=markup ;;
    esac
    grep -rhv '^#include' "$checkout/app/$sources" | LC_ALL=C grep -oE '"[]-~ !#-[]{1,20}"' | sort -u
}

# Usage: sanitize [address|thread] [CTEST_ARGUMENT…]
sanitize() {
    local kind=${1:-address} status=0
    local folder=$checkout/build-$kind
    local reports=$folder/reports
    # Caps on memory and time mean nothing here, and the others test scripts and packaging.
    local left_out='pathological|translations|dev|usage|install_tree|local_install'
    case $kind in
    address) build_with_clang "$folder" "-O0 -fsanitize=address,undefined" app-tests ui-tests planted-faults ;;
    thread) build_with_clang "$folder" "-O0 -fsanitize=thread" app-tests ui-tests planted-faults ;;
    *)
        echo "dev: there is no sanitizer \"$kind\". Choose address or thread." >&2
        exit 2
        ;;
    esac
    # Reports go to files, since a test may not look at how a program that it started has ended.
    rm -rf "$reports" && mkdir "$reports"
    # Chromium leaves memory behind and hides its locks, so the programs that hold it have options of their own.
    local own="include_if_exists='$checkout/tests/sanitizers/%b.options'"
    ASAN_OPTIONS="log_path='$reports/address':$own" \
        UBSAN_OPTIONS="print_stacktrace=1" \
        TSAN_OPTIONS="log_path='$reports/thread':$own:suppressions='$checkout/tests/sanitizers/thread.supp'" \
        nice -n 19 ctest --test-dir "$folder" --output-on-failure --no-tests=error -E "^($left_out)\$" "${@:2}" || status=1
    find "$reports" -type f -exec cat {} + | grep . && status=1
    return $status
}
