#!/usr/bin/env python3
"""Compare the visible text and block structure of Diglot's pages with Sphinx's.

Both read a copy of the folder with a conf.py of our own. docs/conformance.md lists what is normalized.
"""

import argparse
import difflib
import re
import shutil
import subprocess
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path

import html5lib

CONF = """
extensions = ['myst_parser', 'sphinx_tabs.tabs']
myst_enable_extensions = ['colon_fence', 'dollarmath']
myst_heading_anchors = 6
smartquotes = False
"""
NOT_COMPARED = re.compile(r"^ *(?i:COPY-FROM):.*$|^( *)\.\. auto\w+::.*(\n\1 .*|\n(?=\n))*", re.MULTILINE)
BLOCKS = "h1 h2 h3 h4 h5 h6 ul ol li dl dt dd pre table tr td th blockquote hr".split()
VOID = {"img", "hr", "br", "col", "input", "meta", "link", "wbr"}
HIDDEN = {"headerlink", "linenos", "fn-bracket", "backrefs", "admonition-title", "colon", "system-message",
          "unread"}


class Page(HTMLParser):
    """Reduces a page to a list of block boundaries, with the text between them."""

    def __init__(self, html):
        super().__init__()
        self.open, self.tokens, self.text = [], [], ""
        # Authored HTML often leaves tags open, so it is first read as a browser reads it.
        self.feed(html5lib.serialize(html5lib.parse(html), omit_optional_tags=False))

    def mark(self, token=None):
        text = re.sub(r"\s+", "", self.text)
        if self.open and self.open[-1][1] == "math":
            text = re.sub(r"^\\[(\[](.*)\\[)\]]$", r"\1", text)
            text = re.sub(r"\\(begin|end)\{(split|align|aligned)\}|\\\\", "", text)
        self.tokens += filter(None, [text, token])
        self.text = ""

    def role_of(self, tag, classes, attributes):
        above = self.open[-1][1:] if self.open else (None, set())
        if tag == "main" or attributes.get("role") == "main":
            return "main"
        if above[0] in (None, "hidden") or classes & HIDDEN or tag in ("script", "style", "label", "button"):
            return above[0] and "hidden"
        if "unapproved" in classes or ("title" in classes and "admonition" in above[1]):
            return "hidden"
        if "sig" in classes or "signature" in classes:
            return "signature"
        if "py" in classes and tag == "dl" or "py" in above[1] and tag == "dd":
            return "plain"
        if tag == "img" or "absent-image" in classes:
            self.mark("<image>")
            return "hidden"
        named = classes & {"math", "admonition"}
        return named.pop() if named else tag if tag in BLOCKS else "p" if tag in ("p", "div") else "plain"

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        classes = set((attributes.get("class") or "").split())
        role = self.role_of(tag, classes, attributes)
        if role not in (None, "hidden", "plain"):
            self.mark(None if role in ("p", "main") else f"<{role}>")
        if tag not in VOID:
            self.open.append((tag, role, classes))

    def handle_endtag(self, tag):
        while any(tag == each[0] for each in self.open):
            name, role, _ = self.open[-1]
            if role not in (None, "hidden", "plain"):
                self.mark(None if role in ("p", "main") else f"</{role}>")
            self.open.pop()
            if name == tag:
                break

    def handle_data(self, data):
        if self.open and self.open[-1][1] not in (None, "hidden"):
            self.text += data


def build(folder, work, options):
    source = work / "source"
    shutil.rmtree(source, ignore_errors=True)
    shutil.copytree(folder, source, ignore=shutil.ignore_patterns("*.py"), copy_function=shutil.copyfile)
    for each in [source, *filter(Path.is_dir, source.rglob("*"))]:
        each.chmod(0o755)
    pages = sorted(source.rglob(options.pattern))
    for page in pages:
        page.write_text(NOT_COMPARED.sub("", page.read_text(encoding="utf-8-sig")), encoding="utf-8")
    (source / "conf.py").write_text(CONF)
    if not list(source.glob("index.*")):
        (source / "index.rst").write_text("Index\n=====\n")
    if not (work / "sphinx").exists():
        subprocess.run([sys.executable, "-m", "sphinx", "-Qj", "auto", source, work / "sphinx"], check=True)
    export = [options.cli, "export", source, "--all", "--out", work / "diglot"]
    subprocess.run(export, check=True, capture_output=True)
    return [page.relative_to(source).with_suffix(".html") for page in pages]


def compare(folder, work, options):
    pages = build(folder, work, options)
    different = 0
    for page in pages:
        ours = next(filter(Path.exists, [work / "diglot" / language / page for language in ("zh", "en")]))
        expected, actual = (Page(path.read_text("utf-8")).tokens for path in (work / "sphinx" / page, ours))
        if expected != actual:
            different += 1
            lines = list(difflib.unified_diff(expected, actual, n=0))[2:]
            changes = [line[:200] for line in lines if not line.startswith("@@")]
            if different <= options.examples:
                print(f"  {page}", *changes[:4], sep="\n      ")
    share = 100 - 100 * different / len(pages)
    print(f"{folder}: {len(pages) - different} of {len(pages)} pages match Sphinx ({share:.2f}%)")
    return share >= options.require


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--cli", required=True, help="the diglot-cli to run")
    parser.add_argument("--pattern", default="*.rst", help="the files to compare")
    parser.add_argument("--keep", type=Path, help="build here, and reuse Sphinx's pages next time")
    parser.add_argument("--require", type=float, default=0, help="fail below this percentage")
    parser.add_argument("--examples", type=int, default=20, help="how many differences to show")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        work = options.keep or Path(scratch)
        passed = [compare(folder, work / folder.resolve().name, options) for folder in options.folders]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
