#!/usr/bin/env python3
"""Time a keystroke's way to the preview beside Sphinx's rebuild after the same edit.

docs/performance.md describes the method. The pages are copied first, and nothing of theirs is run.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CORPUS = Path(__file__).resolve().parents[3] / "shared/corpus/paddle-api"
TARGET = 100
GENERATED = """.. _api_{0}:

function_{0}
------------------

.. py:function:: pkg.function_{0}(x, axis=None)

沿给定的维度计算 :math:`\\sum_i x_i^{{{0}}}`，参见 :ref:`api_0`。

参数
::::

""" + "    - **x** (Tensor，可选) - 输入，数据类型为 ``float32`` 或 ``float64``。默认值为 None。\n" * 12


def lay_out(corpus, project):
    if corpus:
        shutil.copytree(corpus, project, ignore=shutil.ignore_patterns("*.py"), copy_function=shutil.copyfile)
        for folder in [project, *filter(Path.is_dir, project.rglob("*"))]:
            folder.chmod(0o755)
    else:
        project.mkdir()
        for number in range(1400):
            (project / f"function_{number}_cn.rst").write_text(GENERATED.format(number), encoding="utf-8")
    pages = sorted(project.rglob("*.rst"), key=lambda path: (path.stat().st_size, path))
    (project / "diglot.toml").write_text("version = 1\n")
    (project / "conf.py").write_text("project = 'bench'\n")
    if not (project / "index.rst").exists():
        (project / "index.rst").write_text("Index\n=====\n")
    return pages


def first_prose_line(lines):
    for number, line in enumerate(lines[:-1]):
        if line[:1].isalpha() and len(line) > 12 and not lines[number + 1].strip():
            return number
    sys.exit("The median page has no paragraph to type in.")


def build_with_sphinx(project):
    start = time.perf_counter()
    command = [sys.executable, "-m", "sphinx", "-Q", "-b", "html", project, project.with_name("html")]
    subprocess.run(command, check=True)
    return (time.perf_counter() - start) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the diglot-bench to run")
    parser.add_argument("folder", nargs="?", type=Path, default=CORPUS if CORPUS.is_dir() else None)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch) / "project"
        pages = lay_out(options.folder, project)
        page = pages[len(pages) // 2]
        lines = page.read_text(encoding="utf-8-sig").split("\n")
        line = first_prose_line(lines)
        print(f"Pages: {len(pages)} from {options.folder or 'a generator'}")
        print(f"Median page: {page.relative_to(project)}, {page.stat().st_size} bytes", flush=True)

        run = subprocess.run([options.program, page, str(line + 1)], capture_output=True, text=True)
        if run.returncode != 0:
            sys.exit(f"The preview did not show what was typed.\n{run.stderr}")
        keys = sorted(map(float, run.stdout.split()))
        build_with_sphinx(project)
        rebuilds = []
        for letter in "abcde":
            lines[line] = letter + lines[line]
            page.write_text("\n".join(lines), encoding="utf-8")
            rebuilds.append(build_with_sphinx(project))

    sphinx = statistics.median(rebuilds)
    print(f"Sphinx, rebuild after one edit, median of {len(rebuilds)}: {sphinx:.0f} ms")
    for name, ours in ("median", statistics.median(keys)), ("95th percentile", keys[len(keys) * 95 // 100]):
        print(f"Diglot, key to preview, {name}: {ours:.1f} ms, {sphinx / ours:.0f} times faster")
    reached = sphinx / statistics.median(keys) >= TARGET
    print(f"Target of {TARGET} times: {'reached' if reached else 'MISSED'}")
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())
