"""The text of a page, as it is compared for translations. docs/conformance.md says what is set aside."""

import difflib
import re

from sphinx_pages import BLOCKS, Page

BOUNDARIES = {f"<{end}{name}>" for name in [*BLOCKS, "math", "admonition", "signature"] for end in ("", "/")}
# What api_prose.py takes out of Sphinx's entries, in the form that Diglot gives it.
TYPE = re.compile(r' \(<em class="type">[^<]*</em>\)'
                  r'|<div class="body"><p><em class="type">[^<]*</em></p></div>')
DASH = re.compile(r'(<strong class="parameter">[^<]*</strong>|<em class="type">[^<]*</em>) – ')


class DiglotPage(Page):
    def __init__(self, html: str) -> None:
        super().__init__(DASH.sub(r"\1", TYPE.sub("", html)))

    def role_of(self, tag: str, classes: set[str], attributes: dict[str, str]) -> str | None:
        role = super().role_of(tag, classes, attributes)
        around = {name for _, _, names in self.open for name in names}
        is_label = "title" in classes and "doc-section" in self.open[-1][2] \
            or "rubric" in classes and "depth-0" not in around
        return "hidden" if role and (is_label or classes & {"signature", "unknown"}) else role


def passages(page: Page) -> list[str]:
    return [token for token in page.tokens if token not in BOUNDARIES]


def differences(sphinx_html: str, diglot_html: str) -> list[tuple[str, str]]:
    """Sphinx's text and Diglot's, from just before each place where they part."""
    expected, actual = passages(Page(sphinx_html)), passages(DiglotPage(diglot_html))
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
