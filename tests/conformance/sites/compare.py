#!/usr/bin/env python3
"""Compare Diglot's pages with those of MkDocs, Docusaurus, VitePress and Hugo.

Each generator builds a copy of the repository's pages with a configuration of ours, and none of the
repository's code runs. docs/conformance.md says what is measured. In differences, - is the generator's
and + is Diglot's.
"""

import argparse
import fcntl
import fnmatch
import sys
from pathlib import Path

import docusaurus_site
import hugo_site
import mkdocs_site
import vitepress_site
from built_site import BUILDS, cached_build
from diglot_site import exported_site
from measures import Measure, compare

GENERATORS = {"mkdocs": mkdocs_site, "docusaurus": docusaurus_site, "vitepress": vitepress_site,
              "hugo": hugo_site}
MEASURES = ["pages", "anchors", "links", "web", "pairs", "listed"]


def print_differences(measure: Measure, options: argparse.Namespace) -> None:
    for source, lines in measure.differences.items():
        if fnmatch.fnmatch(source, f"*{options.page}*"):
            more = [f"… and {len(lines) - options.lines} more lines"] * (len(lines) > options.lines)
            print(f"    {source}", *lines[:options.lines], *more, sep="\n        ")


def compare_repository(repository: Path, options: argparse.Namespace) -> bool:
    generators = [name for name, generator in GENERATORS.items() if generator.find(repository)]
    if not generators:
        raise SystemExit(f"{repository} has no site of {', '.join(GENERATORS)}.")
    exported = exported_site(options.cli, repository)
    passed = True
    for name in generators:
        with (BUILDS / f"{repository.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            built = cached_build(repository, name, GENERATORS[name].build)
        print(f"{repository} ({name})", *dict.fromkeys(built.notes), sep="\n  note: ")
        if not any(page.html for page in built.pages):
            raise SystemExit(f"{name} built no page of {repository}, so there is nothing to compare.")
        for key, measure in compare(built, exported, name).items():
            if measure.total:
                print(f"  {measure.name}: {measure.right} of {measure.total} ({measure.share:.2f}%)")
            if options.differences is not None and key in (options.differences or MEASURES):
                print_differences(measure, options)
            passed &= key == "objects" or measure.share >= options.require
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", type=Path)
    parser.add_argument("--cli", required=True, type=Path, help="the diglot-cli to run")
    parser.add_argument("--differences", nargs="*", choices=MEASURES, help="print those of these, or of all")
    parser.add_argument("--page", default="", help="print differences only for paths that contain this")
    parser.add_argument("--lines", type=int, default=12, help="how many lines to print for each page")
    parser.add_argument("--require", type=float, default=0, help="fail if a figure is below this percentage")
    options = parser.parse_args()
    BUILDS.mkdir(parents=True, exist_ok=True)
    return 0 if all([compare_repository(each.resolve(), options) for each in options.repositories]) else 1


if __name__ == "__main__":
    sys.exit(main())
