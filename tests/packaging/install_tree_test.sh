#!/usr/bin/env bash
# Usage: install_tree_test.sh BUILD. Installs each component with CMake, moves the tree and uses it.
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/packaging/expect.sh
. "$checkout/tests/packaging/expect.sh"
build=$1
prefix="/opt/a prefix"
tree="$scratch/moved 目录"

add() {
    DESTDIR=$scratch/destination cmake --install "$build" --prefix "$prefix" --component "$1" >/dev/null
    mkdir -p "$tree"
    cp -r "$scratch/destination$prefix/." "$tree"
    expect "$1 stays inside its prefix" [ "$(find "$scratch/destination" -maxdepth 2 | wc -l)" -eq 3 ]
    rm -r "$scratch/destination"
}
cli() { env -i HOME="$scratch" PATH=/nonexistent LANGUAGE="${language:-en}" LANG=C.UTF-8 "$tree/bin/diglot-cli" "$@"; }
has_files() {
    for file; do expect "$file is installed" [ -s "$tree/$file" ]; done
}
cp -r "$checkout/resources/sample" "$scratch/sample"
book=(export "$scratch/sample" --all --to pdf --page "$scratch/sample/docs/guides/faq_cn.md" --out "$scratch/book")

add cli
has_files share/man/{,zh_CN/}man1/diglot-cli.1 share/bash-completion/completions/diglot-cli \
    share/zsh/site-functions/_diglot-cli share/doc/diglot-cli/copyright{,-katex}
expect "the command line comes alone" [ "$(ls "$tree/bin")" = diglot-cli ]
expect "it needs no browser engine" not grep -E 'WebEngine|Qt6Widgets' <<<"$(ldd "$tree/bin/diglot-cli")"
expect "it carries its translation" grep -q 用法 <<<"$(language=zh_CN cli --help)"
cli export "$scratch/sample" --all --out "$scratch/site"
expect "it carries KaTeX" [ -n "$(find "$scratch/site" -name katex.min.js)" ]
mkdir "$scratch/drawn"
printf '~~~mermaid\npie\n~~~\n' >"$scratch/drawn/a.md"
cli export "$scratch/drawn" --all --out "$scratch/drawn-site"
if [ -s "$(sed -n 's/^MERMAID_DIR:PATH=//p' "$build/CMakeCache.txt")/mermaid.min.js" ]; then
    expect "it carries Mermaid" [ -s "$scratch/drawn-site/_static/mermaid.min.js" ]
    has_files share/doc/diglot-cli/copyright-mermaid
fi
expect "it says what a PDF needs" refuses "comes with Diglot's window" cli "${book[@]}"

add window
has_files share/man/{,zh_CN/}man1/diglot{,-pdf}.1 share/bash-completion/completions/diglot \
    share/zsh/site-functions/_diglot share/doc/diglot/copyright{,-katex} share/metainfo/org.example.diglot.metainfo.xml
entry=$tree/share/applications/diglot.desktop
has_files "bin/$(sed -n 's/^Exec=\(.*\) %F/\1/p' "$entry")" \
    "share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"
cli "${book[@]}"
expect "it finds diglot-pdf beside itself" [ "$(head -c 4 "$scratch/book/book-zh.pdf")" = %PDF ]
expect "no file names the prefix" not grep -rlF "$prefix" "$tree"
