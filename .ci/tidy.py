#!/usr/bin/env python3
"""Run clang-tidy on each source file whose inputs have not passed before.

A pass is remembered outside the checkout, under a hash of the tool, its settings, the compile
command and the project files that the source includes, so another clone reuses it.
"""

import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PASSES = Path(os.environ.get("DIGLOT_CACHE", Path.home() / ".cache/diglot")) / "clang-tidy"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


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


def passes(entry: dict[str, str], tools: bytes) -> bool:
    source, flags = Path(entry["file"]), clang_flags(entry["command"])
    record = PASSES / fingerprint(source, flags, tools)
    if record.exists():
        return True
    run = subprocess.run(["clang-tidy", "--quiet", source, "--", *flags], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    record.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    entries = [entry for entry in entries if not Path(entry["file"]).is_relative_to(build)]
    versions = subprocess.check_output(["dpkg-query", "-W", "clang-tidy", "qt6-base-dev"])
    tools = versions + (CHECKOUT / ".clang-tidy").read_bytes()
    PASSES.mkdir(parents=True, exist_ok=True)
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, tools), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
