#!/usr/bin/env python3
"""Compare the sections and parameters that Diglot finds in docstrings with those that Napoleon finds."""

import argparse
import ast
import re
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from xml.etree import ElementTree

from sphinx.ext.napoleon import Config, GoogleDocstring, NumpyDocstring

CUSTOM_SECTIONS = ["Shape", "Shapes", "Inputs", "Outputs", "Supported Platforms"]
CONFIG = Config(napoleon_custom_sections=CUSTOM_SECTIONS)
PARAMETER_SECTIONS = {
    "args", "arguments", "parameters", "other parameters", "keyword args", "keyword arguments",
}
PER_FILE = 500


def docstrings(folder):
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)):
                if (text := ast.get_docstring(node)) and text.strip():
                    yield f"{path}:{getattr(node, 'lineno', 1)}", text


def recording(reader):
    class Recording(reader):
        def __init__(self, *arguments):
            self.sections = []
            super().__init__(*arguments)

        def _consume_section_header(self):
            title = super()._consume_section_header()
            self.sections.append((title.lower(), []))
            return title

        def _consume_fields(self, *arguments, **keywords):
            fields = super()._consume_fields(*arguments, **keywords)
            if self.sections[-1][0] in PARAMETER_SECTIONS:
                self.sections[-1][1].extend(plain(name, kind) for name, kind, _ in fields)
            return fields

    return Recording


def plain(name, kind):
    return name.replace("\\", "").strip(), kind.strip()


def napoleon_sections(text):
    """Sphinx reads NumPy's style first, then Google's in what comes of that."""
    first = recording(NumpyDocstring)(text, CONFIG)
    return sorted(first.sections + recording(GoogleDocstring)(first.lines(), CONFIG).sections)


def diglot_sections(element):
    for child in element:
        if (title := child.get("section", "").lower()):
            items = child.findall("parameter") if title in PARAMETER_SECTIONS else []
            yield title, [
                plain(name, item.get("type")) for item in items for name in item.get("name").split(",")
            ]
        else:
            yield from diglot_sections(child)


def diglot_trees(cli, texts, scratch):
    """Each docstring is given to a function of its own."""
    for start in range(0, len(texts), PER_FILE):
        source = scratch / "docstrings.py"
        part = texts[start:start + PER_FILE]
        source.write_text("".join(f"def f{n}():\n    {chr(10) + text!a}\n" for n, text in enumerate(part)))
        command = [cli, "render", source, "--to", "xml", "--dialect", "docutils"]
        tree = ElementTree.fromstring(subprocess.run(command, capture_output=True, check=True).stdout)
        by_name = {each.find("desc_signature").get("name"): each for each in tree}
        yield from (by_name.get(f"f{n}", []) for n in range(len(part)))


def compare(folder, options):
    places, texts = zip(*docstrings(folder))
    expected = [napoleon_sections(text) for text in texts]
    with tempfile.TemporaryDirectory() as scratch:
        found = [sorted(diglot_sections(tree)) for tree in diglot_trees(options.cli, texts, Path(scratch))]
    wrong = [each for each in zip(places, expected, found) if each[1] != each[2]]
    share = 100 - 100 * len(wrong) / len(texts)
    print(f"{folder}: {len(texts) - len(wrong)} of {len(texts)} docstrings agree ({share:.2f}%);"
          f" {sum(map(bool, expected))} have sections")
    for place, wanted, got in wrong[:options.examples]:
        only = [[each for each in one if each not in other] for one, other in ((wanted, got), (got, wanted))]
        report = f"    {place}\n      Napoleon: {only[0]}\n      Diglot: {only[1]}"
        print(re.sub(r"(?m)^(.{200}).*", r"\1…", report))
    return share >= options.require


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--cli", required=True, help="the diglot-cli to run")
    parser.add_argument("--require", type=float, default=99, help="fail below this percentage")
    parser.add_argument("--examples", type=int, default=10, help="how many differences to show")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    return 0 if all([compare(folder, options) for folder in options.folders]) else 1


if __name__ == "__main__":
    sys.exit(main())
