"""The rows that measure diglot-cli."""

import sys
import tempfile

import inputs
import report
from timing import run, typical

PARSE_ALL = """import ast, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.py"):
    ast.parse(path.read_bytes())
"""


def time_check(bench, project, count):
    return typical(run([bench.cli, "check", project], statuses=(0, 1)) for _ in range(count))


def time_export(bench, project, count):
    with tempfile.TemporaryDirectory(dir=bench.inputs.scratch) as sites:
        return typical(run([bench.cli, "export", project, "--all", "--out", f"{sites}/{number}"])
                       for number in range(count))


def check(bench):
    ours = time_check(bench, bench.inputs.corpus, 5)
    sphinx = bench.sphinx.build("dummy", "-j2")
    yield report.faster("`check`, every rule", ours, "`sphinx-build -b dummy -j2`", sphinx, 60)
    yield report.limit("Peak memory of `check`", ours.megabytes, 150, "MB")


def export(bench):
    ours = time_export(bench, bench.inputs.corpus, 5)
    sphinx = bench.sphinx.first_html_build
    yield report.faster("`export --all` as a site", ours, "`sphinx-build -b html -j2`", sphinx, 40)


def symbols(bench):
    ours = typical(run([bench.cli, "symbols", inputs.TORCH, "--format", "json"]) for _ in range(5))
    python = run([sys.executable, "-c", PARSE_ALL, inputs.TORCH])
    yield report.faster("`symbols` on `python3-torch`", ours, "`ast.parse`", python, 10)


def scaling(bench):
    corpus = bench.inputs.corpus
    larger = {"ten times the corpus": bench.inputs.tenfold, "`linux-doc-6.12`": bench.inputs.linux_doc}
    for command, measure in ("check", time_check), ("export", time_export):
        small = measure(bench, corpus, 3)
        for name, project in larger.items():
            yield report.growth(f"`{command}` on {name}", inputs.size_of(project) / inputs.size_of(corpus),
                                small, measure(bench, project, 1))
