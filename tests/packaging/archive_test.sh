#!/usr/bin/env bash
# Usage: archive_test.sh BUILD. Makes the trees of both archives, moves them and uses them.
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/packaging/expect.sh
. "$checkout/tests/packaging/expect.sh"
build=$1
tree="$scratch/moved \$HOME 目录"

make_tree() {
    rm -rf "$tree"
    cmake --install "$build" --prefix "$scratch/made" "$@" >/dev/null
    python3 -B "$checkout/packaging/archive/relocate.py" "$scratch/made"
    mv "$scratch/made" "$tree"
}
cd "$scratch"
mkdir links foreign
ln -s "../${tree##*/}/bin/diglot-cli" links/diglot-cli
echo broken >foreign/libQt6Core.so.6
own=("HOME=$scratch" "LD_LIBRARY_PATH=$scratch/foreign" "PATH=$scratch/links:/usr/bin:/bin" QT_PLUGIN_PATH=/nowhere)
cli() { env -i "${own[@]}" ${variable:+"$variable"} diglot-cli "$@"; }
cp -r "$checkout/resources/sample" sample
book=(export sample --all --to pdf --language zh --page sample/docs/guides/faq_cn.md --out book)

make_tree --component cli
expect "it needs no other program" env -i PATH=/nonexistent "$tree/bin/diglot-cli" --version
expect "it finds what the build finds" \
    [ "$(cli check sample)" = "$(env -i HOME="$scratch/another" "$build/bin/diglot-cli" check sample)" ]
loaded=$(variable=LD_DEBUG=files cli --version 2>&1 | sed -n 's/.*calling init: //p' | sed -n '/\/runtime\//,$p')
expect "it loads its own glibc" grep -q "^$scratch/.*/libc.so.6" <<<"$loaded"
expect "and nothing of the system's" not grep -v "^$scratch/" <<<"$loaded"
expect "it holds no browser engine" [ -z "$(find "$tree" -iname '*webengine*' -o -name '*Widgets*')" ]
expect "what is left of ICU's data has pinyin and GB18030" \
    python3 -B "$checkout/tests/packaging/icu_data_test.py" "$tree/runtime/lib"
for package in libc6 libqt6core6t64 libssl3t64 qt6-translations-l10n; do
    expect "it has the licence of $package" [ -s "$tree/licences/$package.txt" ]
    expect "and names its source" grep -q "^$package [^ ]*=[0-9]" "$tree/licences/README"
done
expect "it has the licences that those refer to" [ -s "$tree/licences/common-licenses/LGPL-3" ]
cp "$tree/bin/diglot-cli" foreign
expect "a copied launcher says what is wrong" refuses "do not copy" foreign/diglot-cli

printf '#!/bin/sh\nenv >%s/seen\n' "$scratch" >links/diglot-pdf
chmod +x links/diglot-pdf
expect "it starts a program of the system" refuses "" cli "${book[@]}"
expect "in the user's own environment" [ "$(grep -Ev '^(PWD|OLDPWD|SHLVL|_)=' seen | sort)" = "$(printf '%s\n' "${own[@]}")" ]

make_tree
prefix=$scratch/prefix
bash "$checkout/packaging/local/install.sh" "$tree" "$prefix" 2>/dev/null
rm -r "$tree"
ln -sf "$prefix/bin/diglot-cli" links
cli "${book[@]}"
expect "the whole program prints a book, once installed" [ "$(head -c 4 book/book-zh.pdf)" = %PDF ]
expect "its libraries and fonts stay out of the prefix's folders" [ -z "$(find "$prefix" -type l -name '*.tt[cf]')" ]
"$prefix/bin/diglot-uninstall" 2>/dev/null
expect "uninstalling leaves nothing" [ -z "$(ls -A "$prefix")" ]
