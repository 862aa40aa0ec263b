"""Drafts real pages with a real model, and has Python-Markdown say whether their structure was kept.

It copies a MkDocs repository, removes one language of some pages, starts llama.cpp's server on the loopback
interface, and runs `diglot-cli draft`. It exits with 1 if a drafted page is built otherwise than its source.
"""

import argparse
import collections
import json
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from html.parser import HTMLParser
from pathlib import Path

import markdown

EXTENSIONS = ["tables", "attr_list", "admonition", "md_in_html", "footnotes", "pymdownx.superfences",
              "pymdownx.details", "pymdownx.tabbed"]
INLINE = {"a", "b", "br", "code", "em", "i", "img", "kbd", "span", "strong", "sub", "sup"}


class Skeleton(HTMLParser):
    """The blocks of a page in order, each with the inline elements, addresses and code that it holds."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.blocks: list[tuple[str, set[str]]] = [("page", set())]
        self.in_code = False
        text = re.sub(r"\A---\n.*?\n---\n", "", path.read_text("utf-8"), flags=re.S)
        self.feed(markdown.markdown(text, extensions=EXTENSIONS))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.in_code = self.in_code or tag == "code"
        if tag not in INLINE:
            self.blocks.append((tag, set()))
            return
        address = dict(attrs).get("href") or dict(attrs).get("src") or ""
        # Diglot itself moves a link within the site to the page's language.
        self.blocks[-1][1].add(f"<{tag} {address if '://' in address else ''}>")

    def handle_endtag(self, tag: str) -> None:
        self.in_code = self.in_code and tag != "code"

    def handle_data(self, data: str) -> None:
        if self.in_code:
            self.blocks[-1][1].add(data)


def run(cli: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([cli, *map(str, arguments)], capture_output=True, text=True, check=False)


def count_translated(row: dict[str, list[dict[str, str]]], source: str) -> int:
    theirs = [block["text"] for block in row["en" if source == "zh" else "zh"]]
    return sum(block["kind"] in ("paragraph", "title") and block["text"] not in theirs
               for block in row[source])


def choose_pages(cli: str, root: Path, source: str, blocks: int) -> list[dict[str, str]]:
    """The first pairs of Markdown files, by name, that are short and together have about this many blocks."""
    chosen = []
    for page in json.loads(run(cli, "status", root, "--format", "json").stdout)["pages"]:
        if blocks <= 0:
            break
        if not all("/" in (page[side] or "") and page[side].endswith(".md") for side in ("zh", "en")):
            continue
        parts = json.loads(run(cli, "align", root / page[source]).stdout)
        prose = sum(count_translated(row, source) for part in parts for row in part["rows"])
        if 0 < prose <= 60:
            chosen.append(page)
            blocks -= prose
    return chosen


def start_server(program: str, model: str, options: list[str]) -> tuple[subprocess.Popen[bytes], str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = subprocess.Popen(
        [program, "--model", model, "--host", "127.0.0.1", "--port", str(port), "--seed", "1",
         "--temp", "0.2", "--parallel", "4", "--ctx-size", "8192", *options],
        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while server.poll() is None:
        try:
            direct.open(f"http://127.0.0.1:{port}/health").close()
            return server, f"http://127.0.0.1:{port}/v1"
        except urllib.error.URLError:
            time.sleep(0.5)
    sys.exit(f"{program} ended with status {server.returncode}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", required=True)
    parser.add_argument("--server", default="llama-server")
    parser.add_argument("--model", required=True, help="a GGUF file")
    parser.add_argument("--into", choices=["zh", "en"], default="zh")
    parser.add_argument("--blocks", type=int, default=200)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--tokens", type=int, default=160, help="the longest reply")
    parser.add_argument("--ascii", type=int, metavar="N", help="hold a reply to N characters of ASCII, "
                        "so that a model too weak to translate still gets past the test of language")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the drafted copy")
    parser.add_argument("repository", type=Path)
    given = parser.parse_args()
    source = "en" if given.into == "zh" else "zh"
    with tempfile.TemporaryDirectory() as scratch:
        root = shutil.copytree(given.repository, given.keep or Path(scratch) / "copy", symlinks=True,
                               ignore=shutil.ignore_patterns(".git"))
        pages = choose_pages(given.cli, root, source, given.blocks)
        for page in pages:
            (root / page[given.into]).unlink()
        options = ["--threads", str(given.threads), "--n-predict", str(given.tokens)]
        if given.ascii:
            options += ["--grammar", f"root ::= [ -~]{{1,{given.ascii}}}"]
        server, address = start_server(given.server, given.model, options)
        try:
            drafted = run(given.cli, "draft", *(root / page[source] for page in pages), "--service", address,
                          "--model", Path(given.model).stem, "--timeout", "3600")
        finally:
            server.terminate()
            server.wait()
        reasons = re.findall(r"The draft was refused\. (.*)", drafted.stderr)
        kinds = collections.Counter(" ".join(re.split(r"[:,.]| [^a-zA-Z]", reason)[0].split()[:7])
                                    for reason in reasons)
        for kind, count in kinds.most_common():
            print(f"{count:4} {kind}")
        print(*(line for line in drafted.stderr.splitlines() if "was refused" not in line), sep="\n")
        written = [page for page in pages if (root / page[given.into]).exists()]
        changed = [page[given.into] for page in written
                   if Skeleton(root / page[given.into]).blocks != Skeleton(root / page[source]).blocks]
    print(f"Pages: {len(pages)}. With drafts: {len(written)}. With another structure: {len(changed)}.",
          *changed)
    return 2 if drafted.returncode > 1 else 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
