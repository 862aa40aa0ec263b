#!/usr/bin/env python3
"""Compare Diglot's reading of generated pages with Python-Markdown's. - is Python-Markdown's, + Diglot's."""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import markdown

from built_site import BuiltPage, BuiltSite
from diglot_site import exported_site
from generated_pages import PageWriter
from measures import compare

EXTENSIONS: dict[str, dict[str, Any]] = {
    **dict.fromkeys("toc tables abbr admonition attr_list def_list footnotes md_in_html".split(), {}),
    **{f"pymdownx.{name}": {} for name in """blocks.admonition blocks.details caret details emoji highlight
        inlinehilite keys magiclink mark superfences tasklist tilde""".split()},
    "pymdownx.arithmatex": {"generic": True}, "pymdownx.tabbed": {"alternate_style": True}}


def differences_in(texts: dict[str, str], cli: Path) -> dict[str, list[str]]:
    built = BuiltSite()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "docs").mkdir()
        settings = {"site_name": "Site", "markdown_extensions": [dict([each]) for each in EXTENSIONS.items()]}
        Path(folder, "mkdocs.yml").write_text(json.dumps(settings))
        for source, text in texts.items():
            Path(folder, source).write_text(text, encoding="utf-8")
            html = markdown.markdown(text, extensions=list(EXTENSIONS), extension_configs=EXTENSIONS)
            built.pages.append(BuiltPage(source, f"/{source}", "en", source, html))
        return compare(built, exported_site(cli, Path(folder)), "mkdocs")["pages"].differences


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", required=True, type=Path, help="the diglot-cli to run")
    parser.add_argument("--pages", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="that of the first page")
    parser.add_argument("--show", type=int, default=3, help="print so many of the shortest pages that differ")
    parser.add_argument("--require", type=float, default=0, help="fail below this percentage of equal pages")
    options = parser.parse_args()
    texts = {f"docs/{seed}.md": PageWriter(seed).page()
             for seed in range(options.seed, options.seed + options.pages)}
    differences = differences_in(texts, options.cli)
    for source in sorted(differences, key=lambda each: len(texts[each]))[:options.show]:
        print(f"=== {source}", texts[source], *differences[source], "", sep="\n")
    equal = len(texts) - len(differences)
    print(f"{equal} of {len(texts)} pages have the same text and structure ({100 * equal / len(texts):.1f}%)")
    return 0 if 100 * equal >= options.require * len(texts) else 1


if __name__ == "__main__":
    sys.exit(main())
