#!/usr/bin/env bash
# Runs every linter and type check, and fails at the end if any did. Expects a finished build.
# The C++ type check is that build: it compiles with -Wall -Wextra -Werror.
set -uo pipefail
cd "$(dirname "$0")/.." || exit 2

files() {
    git ls-files --cached --others --exclude-standard -- "$@" | sort -u | while read -r file; do
        [ ! -f "$file" ] || echo "$file"
    done
}
failed=()
check() {
    echo "lint: $1"
    "$@" || failed+=("$1")
}

mapfile -t cpp < <(files '*.cpp' '*.h')
mapfile -t shell < <(files '*.sh' dev .ci/run)
mapfile -t python < <(files '*.py')
mapfile -t javascript < <(files '*.js')

[ "${1:-}" != --fix ] || clang-format -i "${cpp[@]}"
check clang-format --dry-run --Werror "${cpp[@]}"
check shellcheck -x "${shell[@]}"
check flake8 "${python[@]}"
# Debian does not have it.
if command -v actionlint >/dev/null; then
    check actionlint
else
    echo "lint: actionlint is not installed, so .github/workflows is not checked"
fi
if [ ${#javascript[@]} -gt 0 ]; then
    check eslint --no-eslintrc --format unix -c .ci/eslintrc.json "${javascript[@]}"
    check tsc --noEmit --allowJs --checkJs --strict --target es2020 --lib es2020,dom,dom.iterable \
        resources/web/*.js resources/web/globals.d.ts
    # The scripts of an exported site share one scope, which is not that of the preview or the book.
    check tsc --noEmit --allowJs --checkJs --strict --target es2020 --lib es2020,dom,dom.iterable \
        resources/web/site/*.{js,ts} resources/web/{diagrams.js,formulas.js,globals.d.ts}
fi
check .ci/tidy.py build

[ ${#failed[@]} -eq 0 ] || {
    echo "lint: failed: ${failed[*]}" >&2
    exit 1
}
echo "lint: clean"
