"""The rows that grow one dimension of a project tenfold."""

import re
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any, NamedTuple

import grown_projects as grown
import report
from timing import Run, run, typical

GROWTH = 10
MOST = 13
REPEATS = 3
# A process counts the memory of the one that started it as its own, so a small one starts the command.
LAUNCHER = """import os, sys, time
streams = [(os.POSIX_SPAWN_OPEN, number, name, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
           for number, name in ((1, sys.argv[1] + ".out"), (2, sys.argv[1] + ".err"))]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ, file_actions=streams), 0)
print((time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""


class Dimension(NamedTuple):
    name: str
    write: Callable[[Path, int], None]
    count: int
    command: str
    # How many items the command's output shows that it saw.
    seen: Callable[[str], int]
    status: int = 0


def each(pattern: str, items: int = 1) -> Callable[[str], int]:
    return lambda output: len(re.findall(pattern, output, re.M)) * items


def mistakes(pattern: str) -> Callable[[str], int]:
    return each(pattern, grown.MISTAKE_EVERY)


def number(pattern: str) -> Callable[[str], int]:
    return lambda output: max(map(int, re.findall(pattern, output)), default=0)


SHOW_REVIEW = "review show {project}/guide_cn.rst --format json"
DIMENSIONS = (
    Dimension("pages", grown.pages, 600, "check {project}", mistakes(r"_en\.rst.*broken-reference"), 1),
    Dimension("folders", grown.folders, 600, "check {project}", mistakes(r"_en\.rst.*broken-reference"), 1),
    Dimension("entries in a page", grown.entries, 400, "check {project}", mistakes("parameter-names"), 1),
    Dimension("labels in a page", grown.labels, 800, "check {project}",
              mistakes("No page has the label “en"), 1),
    Dimension("blocks to align", grown.blocks, 2000, "align {project}/guide_cn.rst",
              each(r'value_(\d+)\.",?\s*\}\s*\],\s*"zh": \[\s*\{[^}]*value_\1。')),
    Dimension("missing blocks in a page", grown.missing_blocks, 500,
              "draft {project} --service {service} --model any", number(r"Requests: (\d+)"), 2),
    Dimension("terms, with as many paragraphs", grown.terms, 1000, "check {project}",
              mistakes("term-banned"), 1),
    Dimension("modules", grown.modules, 1500, "symbols {project} --format json", each(r'"pkg\.Class_\d+"')),
    Dimension("modules reached by star imports", grown.star_imports, 600, "symbols {project} --format json",
              each(r'"pkg\.function_\d*0"')),
    Dimension("reviews of a page", grown.reviews, 1500, SHOW_REVIEW, each('"Reviewer ')),
    Dimension("comments, with as many paragraphs", grown.comments, 800, SHOW_REVIEW,
              each('"outdated": false')),
    Dimension("commits", grown.commits, 500, "check {project}", grown.commits_seen, 1),
    Dimension("messages", grown.messages, 2000, "check {project}",
              mistakes("and the translation does not"), 1),
    Dimension("cells", grown.cells, 1500, "check {project}", mistakes("parity-code")),
    Dimension("problems in a page", grown.problems, 4000, "check {project} --diff", each("^\\+.*的 Tensor")),
)


@contextmanager
def refusing_service() -> Iterator[str]:
    """It wants a key, so `draft` ends when it has prepared all its requests."""
    class Refuser(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_error(401)

        def log_message(self, *_: object) -> None:
            pass

    class Server(HTTPServer):
        def handle_error(self, *_: object) -> None:
            """After the first refusal, the other requests are dropped."""

    with Server(("127.0.0.1", 0), Refuser) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def measure(cli: Path, dimension: Dimension, count: int, folder: Path, service: str) -> Run:
    project, output = folder / f"project-{count}", folder / "output"
    grown.write(project, "diglot.toml", ["version = 1"])
    dimension.write(project, count)
    arguments = [word.format(project=project, service=service) for word in dimension.command.split()]
    runs = []
    for _ in range(REPEATS):
        figures = run([sys.executable, "-Sc", LAUNCHER, output, cli, *arguments], until_line=True).line
        milliseconds, megabytes, status = map(float, figures.split())
        runs.append(Run(milliseconds, megabytes))
        printed, said = (output.with_suffix(ending).read_text("utf-8") for ending in (".out", ".err"))
        if status != dimension.status or (seen := dimension.seen(printed + said)) != count:
            found = f"ended with {status:.0f}" if status != dimension.status else f"saw {seen:,}"
            sys.exit(f"Of {count:,} {dimension.name}, `{arguments[0]}` {found}.\n{said[-2000:]}")
    return typical(runs)


def dimensions(bench: Any) -> Iterator[report.Line]:
    with refusing_service() as service:
        for dimension in DIMENSIONS:
            with tempfile.TemporaryDirectory(dir=bench.inputs.scratch) as folder:
                small, large = (measure(bench.cli, dimension, count, Path(folder), service)
                                for count in (dimension.count, dimension.count * GROWTH))
            work = f"`{dimension.command.split()[0]}` on {dimension.count * GROWTH:,} {dimension.name}"
            yield report.growth(work, GROWTH, small, large, MOST)
