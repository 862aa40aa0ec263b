"""The rows that measure the window, through diglot-bench."""

import json
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import report
from inputs import median_page, pages_in, prose_line
from timing import Run, run, typical

if TYPE_CHECKING:
    from bench import Bench

REBUILD = "Sphinx's rebuild"
PREVIEW_TARGET = 200
# Allocators and the renderer's collector keep memory from being level to the megabyte.
FLAT = 1.1
FRAME_MILLISECONDS = 16.7
# The pages of an API have this on nearly every one.
COMMON_WORD = "Tensor"


def measure(bench, *arguments):
    result = run([bench.window, *map(str, arguments)], until_line=True)
    return json.loads(result.line), result.megabytes


def slow_keystroke(bench, page, place):
    figures, megabytes = measure(bench, "latency", page, place)
    times = sorted(figures["milliseconds"])
    return Run(times[len(times) * 95 // 100], megabytes)


def preview(bench):
    page = median_page(bench.inputs.corpus)
    line = prose_line(page)
    ours = slow_keystroke(bench, page, line)
    bench.sphinx.first_html_build
    sphinx = bench.sphinx.rebuilds(page, line)
    yield report.faster("Key to preview, median page, 95th percentile", ours, REBUILD, sphinx, PREVIEW_TARGET)


def long_preview(bench):
    bench.sphinx.first_html_build
    with bench.inputs.long_page() as (page, line):
        ours = slow_keystroke(bench, page, line)
        bench.sphinx.build("html")
        sphinx = bench.sphinx.rebuilds(page, line)
    yield report.faster("Key to preview, 5,000 lines, 95th percentile", ours, REBUILD, sphinx, 300)


def hold(bench):
    with bench.inputs.long_page() as (page, line):
        figures, megabytes = measure(bench, "hold", page, line)
    yield report.slower("A key's hold on the UI thread, 5,000 lines", Run(figures["diglot_ms"], megabytes),
                        "a bare QPlainTextEdit", Run(figures["bare_ms"], 0), 3)


def start(bench):
    project = bench.large_project or bench.inputs.tenfold
    page = median_page(project)
    ours, empty = zip(*((run([bench.window, "start", page], until_line=True),
                         run([bench.window, "start-empty"], until_line=True)) for _ in range(5)))
    name = f"`{project.name}`" if bench.large_project else "ten times the corpus"
    yield report.slower(f"Start to first preview, in {name}", typical(ours), "an empty web view",
                        typical(empty), 1.5)


def git(folder: Path, *arguments: str | Path) -> None:
    subprocess.run(["git", "-C", folder, "-c", "user.name=Bench", "-c", "user.email=bench@example.org",
                    "-c", "gc.auto=0", *arguments], check=True, stdout=subprocess.DEVNULL)


def with_two_branches(project: Path, copy: Path) -> Path:
    """Copy a project, and give the page to open. The branch `other` changes that page and a tenth of all,
    and lacks one in a hundred."""
    shutil.copytree(project, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    # Anything but a folder would lead back to the repository that was copied.
    if (project / ".git").is_dir():
        shutil.copytree(project / ".git", copy / ".git", ignore=shutil.ignore_patterns("hooks", "config"))
        git(copy, "init", "--quiet")
    else:
        git(copy, "init", "--quiet")
        git(copy, "add", "--all")
        git(copy, "commit", "--quiet", "--message", "Add the pages")
    page = median_page(copy)
    others = [each for each in pages_in(copy) if each != page and not each.is_symlink()]
    git(copy, "switch", "--quiet", "--force-create", "first")
    git(copy, "switch", "--quiet", "--force-create", "other")
    for each in [page, *others[::10]]:
        each.write_bytes(each.read_bytes() + b"\nA paragraph of the other branch.\n")
    for each in others[1::100]:
        each.unlink()
    git(copy, "commit", "--quiet", "--all", "--message", "Change some pages")
    return page


def longest_hold(bench: "Bench") -> Iterator[report.Line]:
    copy = bench.inputs.scratch / "branches"
    page = with_two_branches(bench.large_project or bench.inputs.tenfold, copy)
    runs = []
    for _ in range(3):
        git(copy, "switch", "--quiet", "first")
        runs.append(measure(bench, "holds", page, COMMON_WORD, "other")[0])
    name = f"`{bench.large_project.name}`" if bench.large_project else "ten times the corpus"
    for key, work in (("read", "read"), ("search", f"searched, with {runs[0]['matches']:,} matches"),
                      ("reload", "reloaded after a change of branch")):
        row = f"Longest hold of the UI thread while {name} is {work}"
        if all(key in each for each in runs):
            longest = statistics.median(each[key]["ms"] for each in runs)
            yield report.limit(row, longest, FRAME_MILLISECONDS, "ms")
        else:
            yield report.Line(report.LIMITS, [row, "it was read before the first preview", ""], False)


def memory(bench):
    figures, _ = measure(bench, "memory", bench.inputs.corpus)
    for name, after, before, most in (
            ("with thirty tabs, against one", "thirty_tabs_mb", "one_tab_mb", 2),
            ("after 10,000 edits, against before", "after_edits_mb", "before_edits_mb", FLAT),
            ("after 500 page switches, against before", "after_switches_mb", "before_switches_mb", FLAT)):
        sizes = f"{report.memory(figures[after])} and {report.memory(figures[before])}"
        yield report.limit(f"Memory {name} ({sizes})", figures[after] / figures[before], most, "times")
    yield report.limit("CPU of an idle window", figures["idle_cpu_percent"], 0.5, "%")
    typing = "A key's hold while the project is read, 95th percentile"
    if figures["typing_while_indexing_p95_ms"] > 0:
        yield report.limit(typing, figures["typing_while_indexing_p95_ms"], FRAME_MILLISECONDS, "ms")
    else:
        yield report.Line(report.LIMITS, [typing, "it was read before the first key", ""], False)
