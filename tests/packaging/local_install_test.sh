#!/usr/bin/env bash
# Usage: local_install_test.sh BUILD. Installs as `./dev install` does, beside files of others, and uninstalls.
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/packaging/expect.sh
. "$checkout/tests/packaging/expect.sh"
prefix="$scratch/my \$HOME 100% 目录"

cmake --install "$1" --prefix "$scratch/tree" >/dev/null
# A copy of the scripts stands for a checkout that can be deleted.
cp -r "$checkout/packaging" "$scratch"
add() { bash "$scratch/packaging/local/install.sh" "$scratch/tree" "$prefix"; }
listing() { find "$prefix" | sort; }

mkdir -p "$prefix"/{bin,share/icons}
echo mine | tee "$prefix/bin/diglot-cli" >"$prefix/bin/other"
before=$(listing)
expect "a file in the way stops it" refuses "bin/diglot-cli is in the way" add
expect "and nothing is changed" [ "$(listing)$(cat "$prefix/bin/diglot-cli")" = "${before}mine" ]
rm "$prefix/bin/diglot-cli"
expect "a prefix that cannot be made is named" refuses "cannot write to" \
    bash "$scratch/packaging/local/install.sh" "$scratch/tree" "$prefix/bin/other/below"

before=$(listing)
touch "$scratch/tree/share/doc/diglot/dropped"
expect "it says that the PATH lacks it" grep -q "not on your PATH" <<<"$(add 2>&1)"
rm "$scratch/tree/share/doc/diglot/dropped"
add
expect "an upgrade leaves no old file" not grep dropped <<<"$(listing)"
expect "the menu's command is quoted" grep -qxF "Exec=\"$scratch/my \\\\\$HOME 100%% 目录/bin/diglot\" %F" \
    "$prefix/share/applications/diglot.desktop"
"$checkout/dev" uninstall --prefix "$prefix"
expect "uninstalling restores the prefix" [ "$(listing)" = "$before" ]
expect "and cannot be done twice" refuses "installed nothing" "$checkout/dev" uninstall --prefix "$prefix"

# As an earlier version left it on Debian 12.
add
mkdir -p "$prefix/lib/diglot/debian-13/usr"
sed -i '1i root lib/diglot/debian-13' "$prefix/lib/diglot/installed.txt"
add
expect "an upgrade removes the old root" [ ! -e "$prefix/lib/diglot/debian-13" ]
rm -r "${scratch:?}"/{tree,packaging}
for program in diglot diglot-cli; do
    expect "$program outlives the checkout" grep -q "^$program [0-9]" <<<"$("$prefix/bin/$program" --version)"
done
rm "$prefix/bin/diglot"
ln -s other "$prefix/bin/diglot"
echo mine | tee "$prefix/lib/diglot/notes" >"$prefix/share/man/man1/other.1"
"$prefix/bin/diglot-uninstall"
expect "only the files of others remain" [ "$(find "$prefix" ! -type d -printf '%P\n' | sort | xargs)" = \
    "bin/diglot bin/other lib/diglot/notes share/man/man1/other.1" ]
