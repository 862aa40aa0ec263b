#!/usr/bin/env python3
"""Run `diglot-cli check --fix` twice on a copy of a folder, and let docutils judge the reST that changed.

The second run must change nothing, no file may gain a warning, and code, formulas and URLs must stay.
"""

import argparse
import collections
import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Directive, Parser, directives, roles

DIRECTIVE = re.compile(r"\.\. +([\w:-]+?) ?::")
ROLE = re.compile(r":([\w:.+-]+):`")
URL = re.compile(r"https?://[!#-&*-;=?-_a-~]*[\w/]", re.A)
VERBATIM_DIRECTIVES = {"code", "code-block", "sourcecode", "math", "toctree", "literalinclude", "include"}
VERBATIM_NODES = (
    nodes.literal, nodes.literal_block, nodes.doctest_block, nodes.math, nodes.math_block, nodes.raw
)


class SphinxDirective(Directive):
    """Stands in for what docutils lacks, so that the text inside is still read."""

    has_content = True

    def run(self):
        if self.name.lower() in VERBATIM_DIRECTIVES:
            return [nodes.literal_block("", "\n".join(self.content))]
        body = nodes.container()
        has_signature = self.name.startswith("py:") and self.content
        if has_signature:
            body += nodes.literal_block("", self.content[0])
        content = self.content[1:] if has_signature else self.content
        self.state.nested_parse(content, self.content_offset, body, match_titles=True)
        return [body]


def read(path, text):
    """Return the warnings of a document, and its code, formulas and URLs."""
    for name in map(str.lower, DIRECTIVE.findall(text)):
        if name in VERBATIM_DIRECTIVES or name not in directives._directive_registry:
            directives.register_directive(name, SphinxDirective)
    for name in set(ROLE.findall(text)) - {"math"}:
        roles.register_generic_role(name, nodes.literal)
    settings = frontend.get_default_settings(Parser)
    settings.halt_level = 5
    settings.warning_stream = io.StringIO()
    document = utils.new_document(str(path), settings)
    Parser().parse(text, document)
    warnings = re.findall(r"\((?:WARNING|ERROR|SEVERE)/\d\) (.*)", settings.warning_stream.getvalue())
    for message in list(document.findall(nodes.system_message)):
        message.parent.remove(message)
    verbatim = [node.astext() for node in document.findall(lambda node: isinstance(node, VERBATIM_NODES))]
    return collections.Counter(warnings), collections.Counter(verbatim), URL.findall(text)


def faults_of(path, before, after):
    old_warnings, old_verbatim, old_urls = read(path, before.decode("utf-8-sig"))
    warnings, verbatim, urls = read(path, after.decode("utf-8-sig"))
    for warning in warnings - old_warnings:
        yield "new warning", warning
    for text in old_verbatim - verbatim:
        yield "code or formula changed", text
    # Repaired markup turns text into code. That text must have been there, byte for byte.
    for text in verbatim - old_verbatim:
        if any(line.strip().encode() not in before for line in text.splitlines()):
            yield "code or formula changed", text
    if urls != old_urls:
        yield "URL changed", " ".join(set(urls) ^ set(old_urls))


def contents(root):
    return {path: path.read_bytes() for path in sorted(root.rglob("*")) if path.is_file()}


def fixed(cli, root):
    run = subprocess.run([cli, "check", root, "--fix"], capture_output=True)
    if run.returncode not in (0, 1):
        sys.exit(f"check failed: {run.stderr.decode()}")
    return contents(root)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cli", required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder) / "copy"
        shutil.copytree(options.folder, root, ignore=shutil.ignore_patterns(".git"))
        original = contents(root)
        first = fixed(options.cli, root)
        second = fixed(options.cli, root)
        changed = [path for path in original if first[path] != original[path]]
        judged = [path for path in changed if path.suffix == ".rst"]
        faults = [(path, "changed again", "") for path in second if second[path] != first.get(path)]
        for path in judged:
            faults += [(path, *fault) for fault in faults_of(path, original[path], first[path])]
    for path, kind, detail in faults:
        print(f"{path.relative_to(root)}: {kind}: {detail!r:.200}")
    print(f"{len(original)} files, {len(changed)} changed by the first run, {len(judged)} read by docutils")
    for kind in ("changed again", "new warning", "code or formula changed", "URL changed"):
        print(f"{kind}: {len({path for path, found, _ in faults if found == kind})} files")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
