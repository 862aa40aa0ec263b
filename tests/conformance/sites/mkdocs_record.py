"""The hook that records what MkDocs publishes."""

import json
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.plugins import event_priority

published: list[dict[str, Any]] = []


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
    record.write_text(json.dumps({"published": published, "notes": config.extra["notes"]}), encoding="utf-8")
