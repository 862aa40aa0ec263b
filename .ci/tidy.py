#!/usr/bin/env python3
"""Run clang-tidy on each source file whose inputs have not passed before.

A pass is remembered outside the checkout, under a hash of the tool, its settings, the compile
command and the project files that the source includes, so another clone reuses it.
Nearly all of a run goes to Qt's headers, so the files of one target are checked together, and
apart only if that fails: for a finding, or because two of them use one private name.
"""

import collections
import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("DIGLOT_CACHE", Path.home() / ".cache/diglot")) / "clang-tidy"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
BATCH_SIZE = 24


def clang_flags(command: str) -> list[str]:
    """Keep what affects parsing. GCC's precompiled header is dropped: clang cannot read it."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return [word for word in words if word.startswith(("-D", "-I", "-isystem", "-std", "-fPI"))]


@functools.cache
def included_by(path: Path) -> list[Path]:
    folders = [path.parent, CHECKOUT / "app", CHECKOUT / "ui", CHECKOUT / "tests"]
    names = INCLUDE.findall(path.read_text(encoding="utf-8"))
    return [folder / name for name in names for folder in folders if (folder / name).is_file()]


def fingerprint(source: Path, flags: list[str], tools: bytes) -> str:
    inputs, pending = set(), [source]
    while pending:
        path = pending.pop()
        if path not in inputs:
            inputs.add(path)
            pending += included_by(path)
    digest = hashlib.sha256(tools + " ".join(flags).replace(str(CHECKOUT), "").encode())
    for path in sorted(inputs):
        digest.update(bytes(path.relative_to(CHECKOUT)) + path.read_bytes())
    return digest.hexdigest()


def failures(batch: list[tuple[Path, Path]], flags: list[str], header: str) -> int:
    """Each source comes with the file that records its pass. `header` is what GCC precompiles."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write(header + "".join(f'#include "{source}"\n' for source, _ in batch))
        joined.flush()
        settings = f"--config-file={CHECKOUT}/.clang-tidy"
        command = ["clang-tidy", "--quiet", settings, joined.name, "--", *flags]
        run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode == 0:
        for _, record in batch:
            record.touch()
        return 0
    if len(batch) == 1:
        print(run.stdout or run.stderr, flush=True)
        return 1
    named = [each for each in batch if re.search(rf"{re.escape(str(each[0]))}:\d+:\d+: error", run.stdout)]
    if 0 < len(named) < len(batch):
        parts = [named, [each for each in batch if each not in named]]
    else:
        parts = [batch[:len(batch) // 2], batch[len(batch) // 2:]]
    return sum(failures(part, flags, header) for part in parts)


def precompiled_header(command: str) -> str:
    match = re.search(r"-include (\S+cmake_pch\.hxx)", command)
    lines = Path(match[1]).read_text(encoding="utf-8").splitlines(keepends=True) if match else []
    return "".join(line for line in lines if line.startswith("#include"))


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    versions = subprocess.check_output(["dpkg-query", "-W", "clang-tidy", "qt6-base-dev"])
    tools = versions + (CHECKOUT / ".clang-tidy").read_bytes()
    PASSES.mkdir(parents=True, exist_ok=True)
    pending = collections.defaultdict(list)
    total = 0
    for entry in entries:
        flags = clang_flags(entry["command"])
        if not (source := Path(entry["file"])).is_relative_to(build):
            total += 1
            if not (record := PASSES / fingerprint(source, flags, tools)).exists():
                pending[tuple(flags), precompiled_header(entry["command"])].append((source, record))
    jobs = [
        (sources[start:start + BATCH_SIZE], list(flags), header)
        for (flags, header), sources in pending.items()
        for start in range(0, len(sources), BATCH_SIZE)
    ]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = sum(pool.map(lambda job: failures(*job), jobs))
    print(f"clang-tidy: {total - failed} of {total} files are clean")
    return 0 if total and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
