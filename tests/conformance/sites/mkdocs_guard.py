"""A hook of all our MkDocs builds, which keeps pages from running code."""

import sys
from pathlib import Path
from typing import Any

from mkdocstrings import CollectionError
from mkdocstrings_handlers.python import PythonHandler

sys.path.append(str(Path(__file__).parent))
from built_site import literals  # noqa: E402
from mkdocs_settings import DOCSTRING_OPTIONS  # noqa: E402

notes: list[str] = []
get_options, collect, render = PythonHandler.get_options, PythonHandler.collect, PythonHandler.render


def collect_or_note(handler: PythonHandler, identifier: str, options: Any) -> Any:
    try:
        return collect(handler, identifier, options)
    except CollectionError:
        if not options:
            raise
        notes.append(f"mkdocstrings cannot find {identifier} without running it")
        return None


# The options under `::: name` could otherwise load an extension from the repository.
PythonHandler.get_options = lambda handler, local: get_options(handler, literals(local, DOCSTRING_OPTIONS))
PythonHandler.collect = collect_or_note
PythonHandler.render = lambda handler, data, options: "" if data is None else render(handler, data, options)


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    page.meta.pop("template", None)
    return markdown


def on_config(config: Any) -> None:
    config.extra["notes"] = notes
