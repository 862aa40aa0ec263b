#!/usr/bin/env python3
"""Draw a seeded sample from the warnings and errors of `diglot-cli check`, and print each with its source."""

import argparse
import json
import random
import subprocess
from pathlib import Path


def problems_in(cli, folder, skipped):
    """In a fixed order, so that a seed always draws the same sample."""
    # The exit status only says that problems were found.
    output = subprocess.run([cli, "check", folder, "--format", "json"], capture_output=True, check=False)
    kept = [
        each
        for each in json.loads(output.stdout)
        if each["severity"] != "info" and not (folder / each["path"]).is_relative_to(folder / skipped)
    ]
    return sorted(kept, key=lambda each: [each[key] for key in ("path", "line", "column", "rule", "message")])


def show(number, folder, problem, context, width):
    line = problem["line"]
    print(f"{number} {problem['rule']} {folder.name}/{problem['path']}:{line} {problem['message']}")
    lines = (folder / problem["path"]).read_text(encoding="utf-8-sig", errors="replace").split("\n")
    for at in range(max(line - context, 1), min(line + context, len(lines)) + 1):
        start = max(problem["column"] - width // 2, 0) if at == line else 0
        if lines[at - 1].strip():
            print("  >" if at == line else "  |", lines[at - 1][start:][:width])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--cli", default="build/bin/diglot-cli")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--skip", default=".git", help="a subfolder to leave out of each folder")
    parser.add_argument("--context", type=int, default=2, help="lines to show on each side")
    parser.add_argument("--width", type=int, default=160, help="characters to show of each line")
    options = parser.parse_args()

    pool = []
    for folder in options.folders:
        problems = problems_in(options.cli, folder, options.skip)
        print(f"{folder.name}: {len(problems)} warnings and errors")
        pool += [(folder, each) for each in problems]
    sample = random.Random(options.seed).sample(pool, min(options.size, len(pool)))
    for number, (folder, problem) in enumerate(sorted(sample, key=lambda each: each[1]["rule"]), 1):
        show(number, folder, problem, options.context, options.width)


if __name__ == "__main__":
    main()
