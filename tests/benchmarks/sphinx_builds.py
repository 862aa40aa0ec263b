"""Sphinx's times for the corpus. One HTML build serves every row that needs it."""

import sys
from functools import cached_property

from inputs import lines_of
from timing import run, typical


class Sphinx:
    def __init__(self, inputs):
        self.inputs = inputs

    def build(self, builder, *options):
        return run([sys.executable, "-m", "sphinx", "-Q", "-b", builder, *options,
                    self.inputs.corpus, self.inputs.scratch / f"sphinx-{builder}"])

    @cached_property
    def first_html_build(self):
        return self.build("html", "-j2")

    def rebuilds(self, page, line):
        """After a letter is added at the start of a line. The HTML must be up to date."""
        original = page.read_bytes()
        lines = lines_of(page)
        runs = []
        for letter in "abc":
            lines[line - 1] = letter + lines[line - 1]
            page.write_text("\n".join(lines), encoding="utf-8")
            runs.append(self.build("html"))
        page.write_bytes(original)
        return typical(runs)
