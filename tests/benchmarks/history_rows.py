"""The rows that measure diglot-cli in a repository with its history."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

import generated_history
import report
from timing import Run, run, typical

if TYPE_CHECKING:
    from bench import Bench

PEER = "the same without `.git`"
ROUNDS = 5


def copies(bench: "Bench", scratch: Path) -> tuple[Path, Path]:
    """The repository, and its files alone. Only git's own commands ever run in them."""
    repository, files = scratch / "repository", scratch / "files"
    if bench.large_project and (bench.large_project / ".git").is_dir():
        shutil.copytree(bench.large_project, repository, symlinks=True)
    else:
        generated_history.write(bench.inputs.corpus, repository)
    shutil.copytree(repository, files, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    return repository, files


def first_and_second(command: list[str | Path]) -> tuple[Run, Run]:
    with tempfile.TemporaryDirectory() as cache:
        first, second = (run(command, statuses=(0, 1), cache=cache) for _ in range(2))
    return first, second


def median_pair(bench: "Bench", repository: Path) -> Path:
    """The Chinese file of the pair of median size, of those that have a history to compare."""
    listed = subprocess.run([bench.cli, "status", repository, "--format", "json"], capture_output=True,
                            env={"XDG_CACHE_HOME": str(repository)}, check=True)
    pages = [repository / page["zh"] for page in json.loads(listed.stdout)["pages"]
             if page["translation"] in ("current", "stale") and page["zh"].endswith((".md", ".rst"))]
    return sorted(pages, key=lambda page: page.stat().st_size)[len(pages) // 2]


def staged_runs(bench: "Bench", repository: Path) -> list[Run]:
    """Each run has another edit to check, and must report its dead link. Only the first has no cache."""
    page = median_pair(bench, repository)
    text = page.read_bytes()
    link = "\n\n见[第 {0} 章](gone{0}.md)。\n" if page.suffix == ".md" else "\n\n见 :doc:`gone{0}`。\n"
    runs = []
    with tempfile.TemporaryDirectory() as cache:
        for number in range(ROUNDS + 1):
            page.write_bytes(text + link.format(number).encode())
            # Before its hook, a commit also refreshes what the index knows of the files on the disk.
            for command in ["add", page], ["update-index", "-q", "--refresh"]:
                subprocess.run(["git", "-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null",
                                "-C", repository, *command], check=True)
            runs.append(run([bench.cli, "check", "--staged", repository], statuses=(1,), cache=cache))
    return runs


def history(bench: "Bench") -> Iterator[report.Line]:
    with tempfile.TemporaryDirectory(dir=bench.inputs.scratch) as scratch:
        repository, files = copies(bench, Path(scratch))
        whole = {}
        for command in "check", "status":
            rounds = [(*first_and_second([bench.cli, command, repository]),
                       *first_and_second([bench.cli, command, files])) for _ in range(ROUNDS)]
            first, second, first_without, whole[command] = map(typical, zip(*rounds))
            yield report.slower(f"`{command}` with history, second run", second, PEER, whole[command], 1.2)
            yield report.slower(f"`{command}` with history, first run", first, PEER, first_without, 2)
        uncached, *cached = staged_runs(bench, repository)
        yield report.slower(f"`check --staged`, one page changed ({report.duration(uncached.milliseconds)} "
                            "with no cache)", typical(cached), "`check` without `.git`", whole["check"], 0.5)
