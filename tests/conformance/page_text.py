"""The text of a page, as it is compared for translations. docs/conformance.md says what is set aside."""

import difflib
import re

from sphinx_pages import BLOCKS, Page

BOUNDARIES = {f"<{end}{name}>" for name in [*BLOCKS, "math", "admonition", "signature"] for end in ("", "/")}
# What api_prose.py takes out of Sphinx's entries, in the form that Diglot gives it.
TYPE = re.compile(r' \(<em class="type">[^<]*</em>\)'
                  r'|<div class="body"><p><em class="type">[^<]*</em></p></div>')
DASH = re.compile(r'(<strong class="parameter">[^<]*</strong>|<em class="type">[^<]*</em>) – ')
BASES = re.compile(r'(<div class="block depth-[1-9]\d*"[^>]*>)<p>(?:Bases|基类)[:：].*?</p>')
# The titles of these are each program's own words, and no message.
ADMONITIONS = {"attention", "caution", "danger", "error", "hint", "important", "note", "seealso", "tip",
               "warning", "admonition-todo", "todo"}


class PageText(Page):
    """Unlike Page, it keeps the titles that authors give to tabs and admonitions, since they are messages."""

    def __init__(self, html: str) -> None:
        self.titles: list[str] = []
        self.title_depth = 0
        super().__init__(html)

    def is_set_aside(self, tag: str, classes: set[str], above: set[str]) -> bool:
        return bool(classes & {"sd-hide-link-text", "prompt"})

    def role_of(self, tag: str, classes: set[str], attributes: dict[str, str]) -> str | None:
        _, outer_role, above = self.open[-1] if self.open else (None, None, set())
        if len(self.open) < self.title_depth:
            self.title_depth = 0
        if outer_role not in (None, "hidden"):
            if self.is_set_aside(tag, classes, above):
                return "hidden"
            is_tab = classes & {"sd-tab-label", "sphinx-tabs-tab"} or tag == "label" and "tabs" in above
            is_title = classes & {"title", "admonition-title"} and "admonition" in above
            if is_tab or is_title and not above & ADMONITIONS:
                self.titles.append("")
                self.title_depth = len(self.open) + 1
        return super().role_of(tag, classes, attributes)

    def handle_data(self, data: str) -> None:
        if 0 < self.title_depth <= len(self.open):
            self.titles[-1] += "".join(data.split())
        super().handle_data(data)

    def passages(self) -> list[str]:
        # sphinx-tabs writes its titles before all the panels, so a title's place is not compared.
        return [token for token in self.tokens if token not in BOUNDARIES] + sorted(self.titles)


class DiglotText(PageText):
    def __init__(self, html: str) -> None:
        super().__init__(BASES.sub(r"\1", DASH.sub(r"\1", TYPE.sub("", html))))

    def is_set_aside(self, tag: str, classes: set[str], above: set[str]) -> bool:
        if classes & {"signature", "unknown"} or "title" in classes and "doc-section" in above:
            return True
        is_label = "rubric" in classes or tag == "dt" and "fields" in above
        return is_label and not any("depth-0" in names for _, _, names in self.open)


def differences(sphinx_html: str, diglot_html: str) -> list[tuple[str, str]]:
    """Sphinx's text and Diglot's, from just before each place where they part."""
    expected, actual = PageText(sphinx_html).passages(), DiglotText(diglot_html).passages()
    if "".join(expected) == "".join(actual):
        return []
    found = []
    for _, start, end, our_start, our_end in difflib.SequenceMatcher(None, expected, actual).get_opcodes():
        theirs, ours = "".join(expected[start:end]), "".join(actual[our_start:our_end])
        if theirs != ours:
            shared = next((at for at, pair in enumerate(zip(theirs, ours)) if pair[0] != pair[1]),
                          min(len(theirs), len(ours)))
            found.append((theirs[max(0, shared - 30):], ours[max(0, shared - 30):]))
    return found
