"""The projects that are measured. All are copies, and nothing of theirs is run."""

import itertools
import shutil
import sys
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

CORPUS = Path(__file__).resolve().parents[3] / "shared/corpus/paddle-api"
LINUX_DOC = Path("/usr/share/doc/linux-doc-6.12/html/_sources")
TORCH = Path("/usr/lib/python3/dist-packages/torch")
LONG_PAGE_LINES = 5000
GENERATED = """.. _api_{0}:

function_{0}
------------------

.. py:function:: pkg.function_{0}(x, axis=None)

沿给定的维度计算 :math:`\\sum_i x_i^{{{0}}}`，参见 :ref:`api_0`。

参数
::::

""" + "    - **x** (Tensor，可选) - 输入，数据类型为 ``float32`` 或 ``float64``。默认值为 None。\n" * 12


def copy(source, target):
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*.py"), copy_function=shutil.copyfile)
    for folder in [target, *filter(Path.is_dir, target.rglob("*"))]:
        folder.chmod(0o755)


def make_project(folder):
    (folder / "diglot.toml").write_text("version = 1\n")
    (folder / "conf.py").write_text("project = 'bench'\n")
    if not (folder / "index.rst").exists():
        (folder / "index.rst").write_text("Index\n=====\n")
    return folder


def pages_in(folder):
    return sorted(folder.rglob("*.rst"))


def size_of(folder):
    return sum(page.stat().st_size for page in pages_in(folder))


def median_page(folder):
    pages = sorted(pages_in(folder), key=lambda path: path.stat().st_size)
    return pages[len(pages) // 2]


def lines_of(page):
    return page.read_text(encoding="utf-8-sig").split("\n")


def prose_line(page, start=0):
    """The number, from 1, of the first paragraph after `start` lines."""
    lines = lines_of(page)
    for number in range(start, len(lines) - 1):
        if lines[number][:1].isalpha() and len(lines[number]) > 12 and not lines[number + 1].strip():
            if not lines[number].startswith("COPY-FROM"):
                return number + 1
    sys.exit(f"{page.name} has no paragraph to type in.")


class Inputs:
    def __init__(self, source, scratch):
        self.source = source
        self.scratch = scratch

    def lay_out(self, target):
        if self.source:
            copy(self.source, target)
        else:
            target.mkdir(parents=True)
            for number in range(1400):
                (target / f"function_{number}_cn.rst").write_text(GENERATED.format(number), encoding="utf-8")
        return target

    @cached_property
    def corpus(self):
        return make_project(self.lay_out(self.scratch / "corpus"))

    @cached_property
    def tenfold(self):
        for number in range(10):
            self.lay_out(self.scratch / "tenfold" / f"copy_{number}")
        return make_project(self.scratch / "tenfold")

    @cached_property
    def linux_doc(self):
        copy(LINUX_DOC, self.scratch / "linux")
        for page in list((self.scratch / "linux").rglob("*.rst.txt")):
            page.rename(page.with_suffix(""))
        return make_project(self.scratch / "linux")

    @contextmanager
    def long_page(self):
        """Pages of the corpus joined into one more, and a line in the middle of it to type in."""
        lines = []
        pages = itertools.cycle(pages_in(self.corpus))
        while len(lines) < LONG_PAGE_LINES:
            lines += lines_of(next(pages)) + [""]
        page = self.corpus / "joined_cn.rst"
        page.write_text("\n".join(lines[:LONG_PAGE_LINES]) + "\n", encoding="utf-8")
        yield page, prose_line(page, LONG_PAGE_LINES // 2)
        page.unlink()
