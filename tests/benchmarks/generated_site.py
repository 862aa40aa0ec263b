"""A bilingual MkDocs site, the same in every run."""

import random
from pathlib import Path

from generated_manuals import CHINESE, ENGLISH

# About as many pages and bytes as the manual of sing-box has.
PARTS = 12
PAGES_IN_PART = 10
SECTIONS = 6
SETTINGS = """site_name: Manual
theme:
  name: material
plugins:
  - search
  - i18n:
      languages:
        - {locale: en, name: English, default: true}
        - {locale: zh, name: 中文}
markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
"""


def page_text(seed: int, is_chinese: bool) -> str:
    """The two languages of a seed have the same blocks."""
    chance, wording = random.Random(seed), random.Random(seed)

    def words(count: int) -> str:
        return ("" if is_chinese else " ").join(wording.choices(CHINESE if is_chinese else ENGLISH, k=count))

    def link() -> str:
        part, page = chance.randrange(PARTS), chance.randrange(PAGES_IN_PART)
        return f"[{words(2)}](../part_{part}/page_{page}.md#field_{chance.randrange(SECTIONS)})"

    def code(indent: str) -> str:
        fields = [f'  "{chance.choice(ENGLISH)}": {chance.randrange(999)},' for _ in range(5)]
        return "\n".join(indent + line for line in ["```json", "{", *fields, '  "end": true', "}", "```"])

    kinds = [lambda: f'!!! note "{words(3)}"\n\n    {words(16)} {link()}',
             lambda: "\n".join(f"- **{words(1)}** {words(7)}" for _ in range(4)),
             lambda: "\n\n".join(f'=== "{words(1)}"\n\n{code("    ")}' for _ in range(2)),
             lambda: "\n".join([f"| {words(1)} | {words(1)} |", "|---|---|",
                                *(f"| `value_{row}` | {words(6)} |" for row in range(4))]),
             lambda: code("")]
    blocks = [f"# {words(3)}"]
    for section in range(SECTIONS):
        blocks += [f"## {words(2)} {{#field_{section}}}", f"{words(24)} `value` {link()}",
                   chance.choice(kinds)()]
    return "\n\n".join(blocks) + "\n"


def write_site(folder: Path) -> None:
    for number in range(PARTS * PAGES_IN_PART):
        part = folder / f"docs/part_{number // PAGES_IN_PART}"
        part.mkdir(parents=True, exist_ok=True)
        for ending in ".md", ".zh.md":
            page = part / f"page_{number % PAGES_IN_PART}{ending}"
            page.write_text(page_text(number, ending == ".zh.md"), encoding="utf-8")
    (folder / "mkdocs.yml").write_text(SETTINGS, encoding="utf-8")
