#!/usr/bin/env python3
"""Compare Diglot's msgids and translated pages with Sphinx's. docs/conformance.md has the method."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from page_text import differences
from sphinx_oracle import Oracle, copy_repository, left_out, read_catalogue
from translated_sites import find_sites

MSGIDS_REQUIRED = 99.5
PAGES_REQUIRED = 99
PATIENCE_SECONDS = 60


class Diglot(NamedTuple):
    cli: Path
    project: Path

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.cli, *arguments], cwd=self.project, capture_output=True, encoding="utf-8",
                              timeout=PATIENCE_SECONDS)

    def output(self, *arguments: str | Path) -> str:
        result = self.run(*arguments)
        if result.returncode:
            raise RuntimeError(f"diglot-cli {arguments[0]} failed: {result.stderr.strip()}")
        return result.stdout

    def documents(self) -> set[str]:
        pages = json.loads(self.output("status", self.project, "--format", "json"))["pages"]
        return {page[language] for page in pages for language in ("zh", "en") if page[language]}


def report(what: str, outcomes: list[tuple[str, bool]], oracle: Oracle, required: float) -> bool:
    """Each outcome names its page. With nothing to compare, the requirement is not met."""
    def figure(matches: list[bool]) -> str:
        return f"{sum(matches):,} of {len(matches):,} ({100 * sum(matches) / max(1, len(matches)):.2f}%)"

    everything = [matches for _, matches in outcomes]
    notebooks = [matches for page, matches in outcomes if oracle.is_notebook(page)]
    others = [matches for page, matches in outcomes if not oracle.is_notebook(page)]
    parts = f"; in notebooks {figure(notebooks)}, elsewhere {figure(others)}" if notebooks else ""
    print(f"  {what}: {figure(everything)}{parts}", flush=True)
    return bool(everything) and 100 * sum(everything) >= required * len(everything)


def show(place: str, lines: list[str], options: argparse.Namespace) -> None:
    if options.show and lines:
        rest = [f"and {len(lines) - options.examples} more"] if len(lines) > options.examples else []
        print(f"    {place}", *lines[:options.examples], *rest, sep="\n        ")


def compare_pages(what: str, addresses: dict[str, str], built: Path, oracle: Oracle, diglot: Diglot,
                  options: argparse.Namespace) -> bool:
    listed = diglot.documents()
    outcomes = []
    for page, address in addresses.items():
        rendered = diglot.run("render", address)
        if address not in listed:
            lines = [f"status does not list {address}"]
        elif rendered.returncode:
            lines = [f"render failed: {rendered.stderr.strip()}"]
        else:
            lines = [f"Sphinx: {theirs[:120]}\n        Diglot: {ours[:120]}" for theirs, ours
                     in differences((built / f"{page}.html").read_text("utf-8"), rendered.stdout)]
        show(page, lines, options)
        outcomes.append((page, not lines))
    return report(f"{what} with Sphinx's text", outcomes, oracle, PAGES_REQUIRED)


def translated_msgids(file: Path) -> set[str]:
    try:
        return {each.id for each in read_catalogue(file) if each.id and each.string and not each.fuzzy}
    except (OSError, LookupError, ValueError):
        return set()  # Sphinx, too, shows the source where it cannot read the catalogue.


def translated_pages(oracle: Oracle, messages: dict[str, list[str]], language: str) -> dict[str, str]:
    """The address of each page that has a translated message, whether Diglot knows the page or not."""
    translated: dict[Path, set[str]] = {}
    addresses = {}
    for page, msgids in messages.items():
        file = oracle.site.catalogue(language, page)
        if file not in translated:
            translated[file] = translated_msgids(oracle.copy / file)
        if not translated[file].isdisjoint(msgids):
            addresses[page] = f"{file.as_posix()}::{page}"
    return addresses


def compare_msgids(oracle: Oracle, messages: dict[str, list[str]], language: str, diglot: Diglot,
                   options: argparse.Namespace) -> bool:
    folder = diglot.project / oracle.site.catalogues[language]
    ours = {(file.relative_to(diglot.project), each.id): each.locations
            for file in sorted(folder.rglob("*.po")) for each in read_catalogue(file) if each.id}
    # A message counts once in its catalogue, however many pages have it.
    theirs = {}
    for page, msgids in sorted(messages.items(), key=lambda item: oracle.is_notebook(item[0])):
        file = oracle.site.catalogue(language, page)
        show(page, [f"only Sphinx: {each!r}" for each in msgids if (file, each) not in ours], options)
        for msgid in msgids:
            theirs.setdefault((file, msgid), page)
    extra: dict[str, list[str]] = {}
    for (file, msgid), locations in ours.items():
        place = locations[0][0] if locations else str(file)
        if (file, msgid) not in theirs and not (options.no_notebooks and place.endswith(".ipynb")):
            extra.setdefault(place, []).append(f"only Diglot: {msgid!r}")
    for place, lines in extra.items():
        show(place, lines, options)
    outcomes = [(page, key in ours) for key, page in theirs.items()]
    holds = report(f"{language}: Sphinx's msgids that are ours", outcomes, oracle, MSGIDS_REQUIRED)
    print(f"  {language}: our msgids that Sphinx lacks: {sum(map(len, extra.values())):,}")
    return holds


def compare_site(oracle: Oracle, diglot: Diglot, options: argparse.Namespace) -> bool:
    site = oracle.site
    messages = {page: msgids for page, msgids in oracle.messages().items()
                if not (options.no_notebooks and oracle.is_notebook(page))}
    print(f"  not in Sphinx's build: {', '.join(left_out(site)) or 'nothing'}")
    print(f"  objects that autodoc could not import: {oracle.failed_imports()}")
    if options.sources:
        addresses = {page: oracle.file_of(page).as_posix() for page in messages}
        return compare_pages("source pages", addresses, oracle.pages(None), oracle, diglot, options)
    results = [compare_pages(f"{language}: translated pages", translated_pages(oracle, messages, language),
                             oracle.pages(language), oracle, diglot, options) for language in site.catalogues]
    # What is left of an earlier extraction must not count as derived.
    for folder in site.catalogues.values():
        for file in list((diglot.project / folder).rglob("*.po")):
            file.unlink()
    diglot.output("extract", diglot.project)
    results += [compare_msgids(oracle, messages, language, diglot, options) for language in site.catalogues]
    return all(results)


def compare_repository(repository: Path, scratch: Path, options: argparse.Namespace) -> bool:
    sites = find_sites(repository)
    if not sites:
        raise RuntimeError(f"{repository} has no Sphinx site with Chinese or English catalogues.")
    results = []
    for number, site in enumerate(sites, 1):
        print(repository / site.source, flush=True)
        name = repository.name if number == 1 else f"{repository.name}-{number}"
        diglot = Diglot(options.cli.resolve(), scratch / "diglot" / name)
        copy_repository(repository, diglot.project)
        oracle = Oracle(repository, site, (options.keep or scratch / "sphinx").resolve() / name)
        results.append(compare_site(oracle, diglot, options))
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev conformance catalogues", description=__doc__)
    parser.add_argument("repositories", nargs="+", type=Path, metavar="REPOSITORY")
    parser.add_argument("--cli", required=True, type=Path, help="the diglot-cli to run")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build here, and reuse Sphinx's builds")
    parser.add_argument("--show", action="store_true", help="list the differences by page")
    parser.add_argument("--examples", type=int, default=10, help="how many differences to show for a page")
    parser.add_argument("--no-notebooks", action="store_true", help="leave notebooks out of the figures")
    parser.add_argument("--sources", action="store_true", help="compare only the untranslated pages")
    options = parser.parse_args()
    status = 0
    for repository in options.repositories:
        try:
            with tempfile.TemporaryDirectory() as scratch:
                holds = compare_repository(repository.resolve(), Path(scratch).resolve(), options)
            status = max(status, 0 if holds else 1)
        except (RuntimeError, subprocess.TimeoutExpired) as failure:
            print(failure, file=sys.stderr)
            status = 2
    return status


if __name__ == "__main__":
    sys.exit(main())
