#!/usr/bin/env bash
# Usage: use_installed.sh [RUNNER…]
# Opens the sample in the installed window, approves a page by its key, and exports it as a site and a PDF.
# Needs xdotool, ImageMagick, a DISPLAY and a new HOME, where it leaves window.png. RUNNER enters another root.
# shellcheck source=tests/packaging/expect.sh
. "$(dirname "$0")/expect.sh"
sample=$HOME/.local/share/diglot/sample
runner=("$@")

cli() { "${runner[@]}" diglot-cli "$@"; }
approve() {
    xdotool key ctrl+shift+a
    sleep 2
    cli status "$sample" --format json | grep -q '"approved"'
}

"$@" diglot --sample &
window=$!
trap 'kill $window; rm -rf "$scratch"' EXIT
expect "the window opens the sample" timeout 60 xdotool search --sync --name moving_average
# Nothing outside the window tells when its previews are drawn.
sleep 6
approve || approve || true
import -window root "$HOME/window.png"
expect "the page is approved" grep -q '"approved"' <<<"$(cli status "$sample" --format json)"
cli export "$sample" --out "$HOME/site"
expect "the site holds the approved page" [ -n "$(find "$HOME/site/zh" -name 'moving_average*.html')" ]
expect "and no other" [ -z "$(find "$HOME/site" -name 'clip*.html')" ]
cli export "$sample" --to pdf --out "$HOME/book"
expect "the book is a PDF" [ "$(head -c 4 "$HOME/book/book-zh.pdf")" = %PDF ]
echo "The installed Diglot opens, approves and exports. See $HOME/window.png."
