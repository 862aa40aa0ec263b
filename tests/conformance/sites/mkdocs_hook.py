"""The one hook of our MkDocs builds. It records what is published, and keeps pages from running code."""

import json
import sys
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.plugins import event_priority
from mkdocstrings import CollectionError
from mkdocstrings_handlers.python import PythonHandler

sys.path.append(str(Path(__file__).parent))
from built_site import literals  # noqa: E402
from mkdocs_settings import DOCSTRING_OPTIONS  # noqa: E402

published: list[dict[str, Any]] = []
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


@event_priority(-200)
def on_env(env: Any, config: Any, files: Any) -> None:
    # Only the pages' own content is compared, so the theme need not be laid around it.
    env.loader = jinja2.FunctionLoader(lambda name: "")
    i18n = config.plugins.get("i18n")
    for file in files:
        if not file.abs_src_path or not file.inclusion.is_included():
            continue
        entry = {"source": file.abs_src_path, "address": file.dest_uri}
        if file.page and file.page.content is not None:
            entry.update(html=file.page.content, title=str(file.page.title), url=file.url,
                         subject=getattr(file, "norm_src_uri", file.src_uri))
            if i18n:
                entry.update(language=file.locale, own=file.locale == i18n.current_language)
        published.append(entry)
    record = Path(config.config_file_path).with_suffix(".json")
    record.write_text(json.dumps({"published": published, "notes": notes}), encoding="utf-8")
