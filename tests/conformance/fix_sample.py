#!/usr/bin/env python3
"""Draw changes at random from git work trees in which `diglot-cli check --fix` has run, to be read.

A change is one run of characters that differs within a line. It is printed as ⟦old→new⟧ in its line.
"""

import argparse
import difflib
import random
import subprocess
from pathlib import Path
from typing import Iterator, NamedTuple


class Change(NamedTuple):
    place: str
    before: str
    old: str
    new: str
    after: str


def git(folder: Path, *arguments: str) -> str:
    return subprocess.check_output(["git", "-C", str(folder), *arguments]).decode()


def changes_in(folder: Path) -> Iterator[Change]:
    for path in git(folder, "diff", "--name-only", "--diff-filter=M", "-z").split("\0")[:-1]:
        old_lines = git(folder, "cat-file", "--filters", f":{path}").split("\n")
        new_lines = (folder / path).read_bytes().decode().split("\n")
        # A safe fix neither adds nor removes a line.
        for number, (old, new) in enumerate(zip(old_lines, new_lines, strict=True), 1):
            if old == new:
                continue
            matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
            for kind, begin, end, new_begin, new_end in matcher.get_opcodes():
                if kind != "equal":
                    place = f"{folder.name}/{path}:{number}"
                    yield Change(place, old[:begin], old[begin:end], new[new_begin:new_end], old[end:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--context", type=int, default=40, help="characters shown on each side")
    options = parser.parse_args()
    changes: list[Change] = []
    for folder in options.folders:
        found = list(changes_in(folder.resolve()))
        print(f"{folder}: {len(found)} changes")
        changes += found
    drawn = random.Random(options.seed).sample(changes, min(options.count, len(changes)))
    for number, (place, before, old, new, after) in enumerate(sorted(drawn), 1):
        line = f"{before[-options.context:]}⟦{old}→{new}⟧{after[:options.context]}"
        print(f"{number} {place}\n    {line!r}")


if __name__ == "__main__":
    main()
