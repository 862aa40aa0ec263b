"""Run a program as if for the first time, and measure it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Run(NamedTuple):
    milliseconds: float
    megabytes: float  # The peak of its largest process.
    line: bytes = b""


def use_two_cores():
    cores = sorted(os.sched_getaffinity(0))[:2]
    os.sched_setaffinity(0, cores)
    return len(cores)


def run(command, statuses=(0,), until_line=False, cache=None):
    """Time a command until it ends, or until it prints a line. Its settings start empty.

    So does its cache, unless `cache` names a folder that an earlier run has used.
    """
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as errors:
        folders = {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
        folders["XDG_CACHE_HOME"] = cache or folders["XDG_CACHE_HOME"]
        start = time.perf_counter()
        with subprocess.Popen(command, env=os.environ | folders, stderr=errors,
                              stdout=subprocess.PIPE if until_line else subprocess.DEVNULL) as process:
            line = process.stdout.readline() if until_line else b""
            printed = time.perf_counter()
            _, status, usage = os.wait4(process.pid, 0)
            end = printed if until_line else time.perf_counter()
        if os.waitstatus_to_exitcode(status) not in statuses:
            errors.seek(0)
            sys.exit(f"This failed: {' '.join(map(str, command))}\n{errors.read().decode(errors='replace')}")
    return Run((end - start) * 1000, usage.ru_maxrss / 1024, line)


def typical(runs):
    """The median time and the highest peak."""
    runs = list(runs)
    return Run(statistics.median(each.milliseconds for each in runs), max(each.megabytes for each in runs))
