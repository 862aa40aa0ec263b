"""A Sphinx extension that keeps a page from running code: in a notebook, a condition or a substitution."""

import functools
import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import jinja2
import jinja2.sandbox
from docutils import nodes
from myst_parser.mdit_to_docutils import base as myst
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective


class Unconditional(SphinxDirective):
    """Sphinx's own `ifconfig` evaluates its argument as Python."""

    has_content = True
    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        return self.parse_content_to_nodes(allow_section_headings=True)


def forbid_execution(app: Sphinx, page: str, source: list[str]) -> None:
    """A notebook's own metadata would override nbsphinx_execute."""
    if Path(app.env.doc2path(page)).suffix == ".ipynb":
        notebook = json.loads(source[0])
        notebook.setdefault("metadata", {}).setdefault("nbsphinx", {})["execute"] = "never"
        source[0] = json.dumps(notebook)


def remembered(convert: Callable[[str], str], folder: Path) -> Callable[[str], str]:
    @functools.wraps(convert)
    def recall(text: str) -> str:
        file = folder / hashlib.sha256(text.encode()).hexdigest()
        if not file.exists():
            file.write_bytes(convert(text).encode())
        return file.read_bytes().decode()
    return recall


def setup(app: Sphinx) -> None:
    app.add_directive("ifconfig", Unconditional)
    app.connect("source-read", forbid_execution)
    myst.jinja2 = SimpleNamespace(**vars(jinja2) | {"Environment": jinja2.sandbox.SandboxedEnvironment})
    # Pandoc starts twice for each cell, which is most of a build's time. A timed build has no such folder.
    conversions = Path(app.confdir) / "pandoc"
    if "nbsphinx" in app.config.extensions and conversions.is_dir():
        import nbsphinx
        nbsphinx.markdown2rst = remembered(nbsphinx.markdown2rst, conversions)
