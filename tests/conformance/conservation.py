#!/usr/bin/env python3
"""Measure the share of the words in a project's pages that reach the exported site, and the PDF's text.

Prints each share and the longest passages that are lost, and fails if a share is too low.
"""

import argparse
import collections
import heapq
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

import source_words
from source_words import Source, words_of

LANGUAGES = ("zh", "en")
Sources = dict[str, Source]


@dataclass(frozen=True, order=True)
class Loss:
    path: str
    line: int
    place: tuple[int, int]
    word: str


class MainText(HTMLParser):
    """The text of a page of the site, without its menus."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.parts: list[str] = []
        main = page.partition("<main>")[2].partition("</main>")[0]
        self.feed(main)
        self.close()

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def lost_words(sources: Sources, published: str) -> list[Loss]:
    """Strikes each passage out of the published text, the longest first, so that nothing there counts twice.

    Spaces and punctuation are ignored, since a PDF breaks lines anywhere.
    A passage that is not found whole is halved.
    """
    left = bytearray("".join(words_of(published)).encode())
    waiting = [(-len(passage.words), path, number, 0, passage.words)
               for path, source in sources.items() for number, passage in enumerate(source.passages)]
    heapq.heapify(waiting)
    last_found: dict[str, int] = {}
    losses = []
    while waiting:
        _, path, number, start, words = heapq.heappop(waiting)
        wanted = "".join(words).encode()
        # In a book, the search begins where this page's last passage was.
        found = left.find(wanted, last_found.get(path, 0))
        found = found if found >= 0 else left.rfind(wanted)
        if found >= 0:
            left[found:found + len(wanted)] = bytes(len(wanted))
            last_found[path] = found
        elif (half := len(words) // 2) > 0:
            heapq.heappush(waiting, (-half, path, number, start, words[:half]))
            heapq.heappush(waiting, (half - len(words), path, number, start + half, words[half:]))
        else:
            losses.append(Loss(path, sources[path].passages[number].line, (number, start), words[0]))
    return losses


def output_of(*command: str | Path) -> str:
    run = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if run.returncode != 0:
        sys.exit(f"{command[0]} failed with status {run.returncode}: {run.stderr[-500:]}")
    return run.stdout


def read_sources(cli: str, folder: Path) -> dict[str, Sources]:
    pages = json.loads(output_of(cli, "status", folder, "--format", "json"))["pages"]
    return {language: {path: source_words.read(path, (folder / path).read_text("utf-8-sig", "replace"))
                       for page in pages if (path := page[language]) and "::" not in path}
            for language in LANGUAGES}


def lost_from_site(out: Path, language: str, sources: Sources) -> list[Loss]:
    losses = []
    taken = set()
    for path, source in sources.items():
        # The export tells "a.md" from "a.rst" by an underscore.
        stem = str(Path(path).with_suffix(""))
        while stem in taken:
            stem += "_"
        taken.add(stem)
        page = out / language / f"{stem}.html"
        text = "".join(MainText(page.read_text("utf-8")).parts) if page.exists() else ""
        losses += lost_words({path: source}, text)
    return losses


def lost_from_book(out: Path, language: str, sources: Sources) -> list[Loss]:
    book = out / f"book-{language}.pdf"
    return lost_words(sources, output_of("pdftotext", "-raw", book, "-") if book.exists() else "")


def lost_passages(losses: list[Loss]) -> list[list[Loss]]:
    """Losses on neighbouring lines are one passage. The longest come first."""
    passages: list[list[Loss]] = []
    for loss in sorted(losses):
        if passages and passages[-1][-1].path == loss.path and loss.line - passages[-1][-1].line <= 2:
            passages[-1].append(loss)
        else:
            passages.append([loss])
    return sorted(passages, key=len, reverse=True)


def measure(folder: Path, options: argparse.Namespace) -> bool:
    sources = read_sources(options.cli, folder)
    everything = [source for language in LANGUAGES for source in sources[language].values()]
    total = sum(len(passage.words) for source in everything for passage in source.passages)
    if total == 0:
        sys.exit(f"{folder} has no page with words")
    aside = sum((source.set_aside for source in everything), collections.Counter[str]())
    print(f"{folder}: {total} words in {len(everything)} files; set aside:",
          ", ".join(f"{count} in {kind}" for kind, count in sorted(aside.items())))
    passed = True
    for to in options.to or ["html", "pdf"]:
        with tempfile.TemporaryDirectory() as scratch:
            out = Path(scratch) / "export"
            tags = [f"--tag={tag}" for tag in options.tag]
            output_of(options.cli, "export", folder, "--all", "--to", to, "--out", out, *tags)
            find = lost_from_site if to == "html" else lost_from_book
            losses = [loss for language in LANGUAGES for loss in find(out, language, sources[language])]
        share = 100 * (total - len(losses)) / total
        print(f"  {to}: {share:.3f}% are there, {len(losses)} are lost", flush=True)
        for passage in lost_passages(losses)[:options.passages]:
            words = " ".join(loss.word for loss in passage)
            print(f"    {len(passage):5} {passage[0].path}:{passage[0].line}: {words[:100]}")
        passed = passed and share >= options.require
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="the top folders of projects")
    parser.add_argument("--cli", required=True, help="the diglot-cli to run")
    parser.add_argument("--to", action="append", choices=["html", "pdf"], help="measure only this export")
    parser.add_argument("--tag", action="append", default=[], help="export only the build with this tag")
    parser.add_argument("--require", type=float, default=99.5, help="fail below this percentage")
    parser.add_argument("--passages", type=int, default=15, help="how many lost passages to list")
    options = parser.parse_args()
    return 0 if all([measure(folder, options) for folder in options.folders]) else 1


if __name__ == "__main__":
    sys.exit(main())
