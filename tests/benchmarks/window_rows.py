"""The rows that measure the window, through diglot-bench."""

import json

import report
from inputs import median_page, prose_line
from timing import Run, run, typical

REBUILD = "Sphinx's rebuild"
PREVIEW_TARGET = 200
# Allocators and the renderer's collector keep memory from being level to the megabyte.
FLAT = 1.1
FRAME_MILLISECONDS = 16.7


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
    yield report.faster("Key to preview, 5,000 lines, 95th percentile", ours, REBUILD, sphinx, 100)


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
