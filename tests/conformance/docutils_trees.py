#!/usr/bin/env python3
"""Compare `diglot-cli render --to xml --dialect docutils` with docutils' own tree.

Prints, for each folder, the share of identical trees and the commonest differences.
"""

import argparse
import collections
import multiprocessing
import subprocess
import sys
import tempfile
from pathlib import Path

import canonical_tree
import generated_documents


def compare(job):
    cli, folder, path = job
    # Naming the folder as a source permits includes from anywhere in it.
    command = [cli, "render", path, "--to", "xml", "--dialect", "docutils", "--source", folder]
    run = subprocess.run(command, capture_output=True)
    if run.returncode != 0:
        return "Diglot failed", f"exit {run.returncode}: {run.stderr.decode()[-200:]}"
    try:
        expected = canonical_tree.docutils_tree(path)
    except Exception as error:  # Whatever stops the oracle counts against the share, and is shown.
        return "docutils failed", repr(error)
    return canonical_tree.first_difference(expected, canonical_tree.diglot_tree(run.stdout))


def report(name, folder, paths, options):
    # A process for each file: docutils remembers one document's roles in the next.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        results = pool.map(compare, [(options.cli, folder, path) for path in paths], chunksize=1)
    kinds = collections.defaultdict(list)
    for path, result in zip(paths, results):
        if result:
            kinds[result[0]].append(f"{path}\n            {result[1]}")
    share = 100 * results.count(None) / len(paths)
    print(f"{name}: {results.count(None)} of {len(paths)} trees are identical ({share:.2f}%)")
    for kind, examples in sorted(kinds.items(), key=lambda item: -len(item[1]))[:options.kinds]:
        print(f"  {len(examples):4} {kind}")
        for example in examples[:options.examples]:
            print(f"        {example}")
    return share >= options.require


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--cli", required=True, help="the diglot-cli to run")
    parser.add_argument("--generated", type=int, default=0, help="also compare this many generated documents")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="write the generated documents here, and keep them")
    parser.add_argument("--require", type=float, default=0, help="fail below this percentage")
    parser.add_argument("--kinds", type=int, default=15, help="how many kinds of difference to list")
    parser.add_argument("--examples", type=int, default=1, help="how many files to show of each kind")
    options = parser.parse_args()
    passed = []
    for folder in options.folders:
        # Sphinx publishes sources as NAME.rst.txt, and docutils' own manual is NAME.txt.
        found = (sorted(folder.rglob(pattern)) for pattern in ("*.rst", "*.rst.txt", "*.txt"))
        paths = next(filter(None, found), [])
        if not paths:
            parser.error(f"{folder} holds no reStructuredText")
        passed.append(report(folder, folder, paths, options))
    if options.generated:
        with tempfile.TemporaryDirectory() as scratch:
            paths = generated_documents.write(options.keep or Path(scratch), options.generated, options.seed)
            passed.append(report("generated", paths[0].parent, paths, options))
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
