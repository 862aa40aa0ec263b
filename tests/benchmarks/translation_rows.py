"""The rows that measure catalogues and notebooks. Sphinx is set up as for `./dev conformance catalogues`."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import nbformat
from babel.messages.pofile import write_po

import generated_manuals
import report
from sphinx_oracle import Oracle, copy_repository, read_catalogue
from sphinx_settings import read_settings
from timing import Run, run, typical
from translated_sites import Site, find_sites
from window_rows import PREVIEW_TARGET, REBUILD, slow_keystroke

if TYPE_CHECKING:
    from bench import Bench

TYPING_PLACE = "The benchmark types here"
PARAGRAPH = f"{TYPING_PLACE}, in the middle of a paragraph."


def oracle_for(bench: "Bench", row: str, generate: Callable[[Path], Path]) -> tuple[Path, Oracle]:
    folder = bench.inputs.scratch / row
    repository = bench.translated_project or generate(folder / "generated")
    site, *_ = find_sites(repository) or [Site(Path(), read_settings(repository / "conf.py"), {}, True)]
    return repository, Oracle(repository, site, folder / "sphinx")


def catalogues_in(project: Path, site: Site) -> list[Path]:
    return [file for folder in site.catalogues.values() for file in sorted((project / folder).rglob("*.po"))]


def msgids_in(project: Path, site: Site) -> set[tuple[Path, str]]:
    return {(file.relative_to(project), message.id)
            for file in catalogues_in(project, site) for message in read_catalogue(file) if message.id}


def extract(bench: "Bench") -> Iterator[report.Line]:
    repository, oracle = oracle_for(bench, "extract", generated_manuals.with_catalogue)
    site, project, runs = oracle.site, bench.inputs.scratch / "extract/diglot", []
    for _ in range(5):
        copy_repository(repository, project)
        runs.append(run([bench.cli, "extract", project]))
    templates = oracle.folder / "templates"
    steps = [run(oracle.command("gettext", templates))]
    for language, folder in site.catalogues.items():
        # Without --config, sphinx-intl would run a conf.py of the current folder.
        steps.append(run(["sphinx-intl", "--config", oracle.folder / "conf.py", "update", "-p", templates,
                          "-d", oracle.copy / folder.parents[1], "-l", language]))
    sphinx = Run(sum(step.milliseconds for step in steps), max(step.megabytes for step in steps))
    peer = "`sphinx-build -b gettext` and `sphinx-intl update`"
    yield report.faster("`extract`", typical(runs), peer, sphinx, 20)
    # Speed counts only if the same work was done.
    added = msgids_in(oracle.copy, site) - msgids_in(repository, site)
    missed = added - msgids_in(project, site)
    yield report.limit(f"Of {len(added):,} messages that Sphinx added, those that `extract` did not",
                       100 * len(missed) / max(1, len(added)), 0.5, "%")


def rebuilds(oracle: Oracle, file: Path, page: str, **overrides: str) -> Run:
    command = oracle.command("html", oracle.folder / "site", **overrides)
    run(command)
    typed, runs = TYPING_PLACE, []
    for letter in "abc":
        file.write_bytes(file.read_bytes().replace(typed.encode(), (typed + letter).encode()))
        typed += letter
        runs.append(run(command))
        if typed not in (oracle.folder / f"site/{page}.html").read_text("utf-8"):
            sys.exit(f"Sphinx's page {page} lacks what was typed.")
    return typical(runs)


def catalogue_preview(bench: "Bench") -> Iterator[report.Line]:
    _, oracle = oracle_for(bench, "catalogue", generated_manuals.with_catalogue)
    messages = oracle.messages()
    by_size = sorted(messages, key=lambda page: len(messages[page]))
    sides = [(oracle.copy / oracle.site.catalogue(language, page), language, page)
             for language in oracle.site.catalogues for page in by_size]
    file = max((side[0] for side in sides if side[0].exists()), key=lambda path: path.stat().st_size)
    sides = [side for side in sides if side[0] == file]
    _, language, page = sides[len(sides) // 2]
    catalogue, msgid = read_catalogue(file), max(messages[page], key=len)
    catalogue.delete(msgid)
    catalogue.add(msgid, PARAGRAPH)
    with file.open("wb") as stream:
        write_po(stream, catalogue)
    lines = file.read_bytes().count(b"\n")
    ours = slow_keystroke(bench, f"{file}::{page}", TYPING_PLACE)
    yield report.faster(f"Key to preview, in a catalogue of {lines:,} lines, 95th percentile", ours, REBUILD,
                        rebuilds(oracle, file, page, language=language), PREVIEW_TARGET)


def notebook_preview(bench: "Bench") -> Iterator[report.Line]:
    _, oracle = oracle_for(bench, "notebook", generated_manuals.with_notebook)
    files = {oracle.source / f"{page}.ipynb": page for page in oracle.notebooks}
    if not files:
        print("The manual has no notebook.", file=sys.stderr)
        return
    file = max(files, key=lambda path: path.stat().st_size)
    notebook = nbformat.read(file, as_version=4)
    cell = nbformat.v4.new_markdown_cell(PARAGRAPH)
    if notebook.nbformat_minor < 5:  # Cells have ids since format 4.5.
        del cell["id"]
    notebook.cells.insert(len(notebook.cells) // 2, cell)
    nbformat.write(notebook, file)
    ours = slow_keystroke(bench, file, TYPING_PLACE)
    work = f"Key to preview, in a notebook of {file.stat().st_size / 2**20:.1f} MB, 95th percentile"
    yield report.faster(work, ours, REBUILD, rebuilds(oracle, file, files[file]), PREVIEW_TARGET)
