#!/usr/bin/env python3
"""Measure Diglot beside its peers, and fail if a target is missed. docs/performance.md has the method."""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import command_rows
import dimension_rows
import history_rows
import mkdocs_site
import report
import site_rows
import translation_rows
import window_rows
from inputs import CORPUS, Inputs, pages_in, size_of
from sphinx_builds import Sphinx
from timing import use_two_cores
from translated_sites import find_sites

ROWS = {row.__name__.replace("_", "-"): row for row in (
    window_rows.preview, window_rows.long_preview, window_rows.hold, command_rows.check,
    history_rows.history, command_rows.export,
    site_rows.mkdocs_export, command_rows.symbols, window_rows.start, window_rows.memory,
    window_rows.longest_hold,
    command_rows.scaling, translation_rows.extract, translation_rows.catalogue_preview,
    translation_rows.notebook_preview, dimension_rows.dimensions)}


class Bench(NamedTuple):
    cli: Path
    window: Path
    inputs: Inputs
    sphinx: Sphinx
    large_project: Path | None
    translated_project: Path | None
    mkdocs_project: Path | None


def main():
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("words", nargs="*", metavar="ROW|FOLDER",
                        help=f"rows to run alone ({', '.join(ROWS)}), and a folder of reST pages to measure")
    parser.add_argument("--large-project", type=lambda path: Path(path).resolve(), metavar="DIR",
                        help="the project for the rows start, longest-hold and history; by default generated")
    parser.add_argument("--translated-project", type=lambda path: Path(path).resolve(), metavar="DIR",
                        help="the repository for the rows on catalogues and notebooks; by default generated")
    parser.add_argument("--mkdocs-project", type=lambda path: Path(path).resolve(), metavar="DIR",
                        help="the repository for the row mkdocs-export; by default generated")
    options = parser.parse_intermixed_args()
    if options.mkdocs_project and not mkdocs_site.find(options.mkdocs_project):
        parser.error(f"{options.mkdocs_project} has no MkDocs site")
    if options.translated_project and not find_sites(options.translated_project):
        parser.error(f"{options.translated_project} has no Sphinx site with Chinese or English catalogues")
    folders = [Path(word) for word in options.words if word not in ROWS]
    for folder in filter(None, [*folders, options.large_project]):
        if not pages_in(folder):
            parser.error(f"{folder} is neither a row nor a folder with reST pages")
    if len(folders) > 1:
        parser.error("name one folder of pages")
    source = folders[0] if folders else CORPUS if CORPUS.is_dir() else None
    cores = use_two_cores()
    lines = []
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(source, Path(scratch))
        bench = Bench(options.programs / "diglot-cli", options.programs / "diglot-bench", inputs,
                      Sphinx(inputs), options.large_project, options.translated_project,
                      options.mkdocs_project)
        print(f"Corpus: {len(pages_in(inputs.corpus)):,} pages, {size_of(inputs.corpus) / 2**20:.1f} MB, "
              f"from {source.resolve().name if source else 'a generator'}. Cores: {cores}.", flush=True)
        for name in [name for name in ROWS if name in options.words] or ROWS:
            print(f"Measuring {name}…", file=sys.stderr)
            for line in ROWS[name](bench):
                print("  " + " | ".join(line.cells), file=sys.stderr)
                lines.append(line)
    report.print_tables(lines)
    return 0 if all(line.holds for line in lines) else 1


if __name__ == "__main__":
    sys.exit(main())
