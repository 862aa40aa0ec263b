"""Reduce a page's HTML, a generator's or Diglot's, to its text and structure.

docs/conformance.md lists what is set aside as presentation.
"""

import functools
import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

import html5lib

from built_site import BUILDS

HEADINGS = {f"h{level}" for level in range(1, 7)}
STRUCTURES = {"ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "td", "th", "blockquote", "details",
              "summary"}
BREAKS = {"p", "div", "aside", "section", "figure", "figcaption", "caption", "center", "nav", "article"}
STYLES = {"em": "em", "i": "em", "strong": "strong", "b": "strong", "del": "del", "s": "del", "ins": "ins",
          **{name: name for name in ("code", "mark", "kbd", "sub", "sup", "abbr")}}
# Controls, drawings and embedded programs, which have no text to compare.
UNSEEN_TAGS = {"script", "style", "iframe", "object", "noscript", "template", "textarea", "select", "input"}
UNSEEN_CLASSES = {"headerlink", "header-anchor", "linenos", "footnote-backref", "task-list-control",
                  "twemoji", "emoji", "icon", "rules", "front-action", "front-feature"}
WIDE = r"[\u2e80-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60]"
JOINT = re.compile(rf"({WIDE}(?:⟦[^⟧]*⟧)*) (?=(?:⟦[^⟧]*⟧)*{WIDE})")
COLOURED = re.compile(r"<pre\b.*?</pre>", re.DOTALL)
COLOUR = re.compile(r'<span class="(?!linenos)[\w -]*">([^<]*)</span>')
LONG_PAGE = 20_000


@dataclass
class Reading:
    """In `lines`, `⟦a 3⟧` and `⟦img 3⟧` stand for the fourth of `links`."""

    lines: list[str] = field(default_factory=list)
    headings: list[list[str]] = field(default_factory=list)  # Tag, id and text.
    links: list[list[str]] = field(default_factory=list)  # Address and text.
    ids: list[str] = field(default_factory=list)
    has_objects: bool = False


def classes_of(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def is_unseen(element: Element) -> bool:
    is_html = isinstance(element.tag, str) and "}" not in element.tag
    return not is_html or element.tag in UNSEEN_TAGS or bool(classes_of(element) & UNSEEN_CLASSES)


def text_of(element: Element) -> str:
    return (element.text or "") + "".join(
        ("" if is_unseen(child) else text_of(child)) + (child.tail or "") for child in element)


def tex_of(formula: Element) -> str:
    tex = text_of(formula).strip()
    return re.sub(r"(?s)^\\[(\[](.*)\\[)\]]$", r"\1", tex) if "arithmatex" in classes_of(formula) else tex


def having(element: Element, name: str) -> list[Element]:
    return [child for child in element if name in classes_of(child)]


class Reader:
    def __init__(self, root: Element) -> None:
        self.reading = Reading(ids=[name for each in root.iter() if isinstance(each.tag, str) for name in
                                    (each.get("id"), each.tag == "a" and each.get("name")) if name])
        self.run = ""
        self.footnotes: list[Element] = []
        self.content(root)
        for footnote in self.footnotes:
            self.structure("footnote", footnote)
        self.end_run()

    def end_run(self, line: str = "") -> None:
        run = re.sub(r"[ \t\r\n]+", " ", self.run)
        run = re.sub(r" ?⟦br⟧ ?", "⟦br⟧", JOINT.sub(r"\1", run)).strip(" ")
        self.reading.lines += filter(None, [run, line])
        self.run = ""

    def content(self, element: Element) -> None:
        self.run += element.text or ""
        for child in element:
            if not is_unseen(child):
                self.element(child, classes_of(child))
            self.run += child.tail or ""

    def structure(self, name: str, element: Element, details: str = "") -> None:
        self.end_run(f"<{name} {details}>" if details else f"<{name}>")
        self.content(element)
        self.end_run(f"</{name}>")

    def element(self, element: Element, classes: set[str]) -> None:
        tag = element.tag
        if "doc-object" in classes or "signature" in classes or classes & {"depth-1", "depth-2", "depth-3"}:
            self.end_run()
            self.reading.has_objects = True
            self.api(element)
        elif tag in HEADINGS:
            self.reading.headings.append([tag, element.get("id", ""), " ".join(text_of(element).split())])
            self.structure(tag, element, f"#{element.get('id', '')}")
        elif tag == "pre" or "mermaid" in classes:
            lines = [line.rstrip() for line in text_of(element).expandtabs(4).split("\n")]
            self.end_run("<code>")
            self.reading.lines += ["| " + line for line in "\n".join(lines).strip("\n").split("\n")]
        elif classes & {"arithmatex", "math"}:
            self.formula(element, tag == "div" or "display" in classes)
        elif classes & {"tabbed-set", "tabs"}:
            self.tabs(element)
        elif "footnote" in classes:
            self.footnote(element)
        elif "highlighttable" in classes:
            for cell in element.iter():
                if cell.tag in ("td", "th") and not is_unseen(cell):
                    self.paragraph(cell)
        elif "admonition" in classes and tag != "details":
            self.structure("admonition", element)
        elif tag in STRUCTURES:
            self.structure(tag, element, details_of(element))
        elif tag == "hr":
            self.end_run("<hr>")
        elif tag in BREAKS or "filename" in classes:
            self.paragraph(element)
        else:
            self.inline(element, classes)

    def paragraph(self, element: Element) -> None:
        self.end_run()
        self.content(element)
        self.end_run()

    def inline(self, element: Element, classes: set[str]) -> None:
        tag = element.tag
        style = next(iter(classes & {"mark", "ins", "kbd"}), STYLES.get(tag))
        if tag == "br":
            self.run += "⟦br⟧"
        elif "note-reference" in classes or tag == "sup" and having(element, "footnote-ref"):
            self.run += f"⟦note {text_of(element).strip('[]')}⟧"
        elif tag == "img" and classes & {"emojione", "gemoji"}:
            pass
        elif tag == "img" or "absent-image" in classes:
            self.run += f"⟦img {len(self.reading.links)}⟧"
            self.reading.links.append([element.get("src", ""), "(image)"])
        elif tag == "a" and element.get("href"):
            number = len(self.reading.links)
            self.reading.links.append([element.get("href", ""), " ".join(text_of(element).split())])
            self.run += f"⟦a {number}⟧"
            self.content(element)
            self.run += f"⟦/a {number}⟧"
        else:
            self.run += f"⟦{style}⟧" if style else ""
            self.content(element)
            self.run += f"⟦/{style}⟧" if style else ""

    def formula(self, element: Element, is_displayed: bool) -> None:
        tex = tex_of(element)
        if is_displayed:
            self.end_run("<math> " + " ".join(tex.split()))
        else:
            self.run += f"⟦math⟧{tex.strip()}⟦/math⟧"

    def tabs(self, element: Element) -> None:
        parts = [part for child in element for part in
                 (child if "tabbed-labels" in classes_of(child) or having(child, "tabbed-block")
                  else [child])]
        self.end_run("<tabs>")
        for label, panel in zip([part for part in parts if part.tag == "label"],
                                [part for part in parts if part.tag == "div"]):
            self.structure("tab", label)
            self.paragraph(panel)
        self.end_run("</tabs>")

    def footnote(self, element: Element) -> None:
        if element.tag == "div":
            self.footnotes += element.findall("ol/li")
            for last in (item[-1] if len(item) else item for item in self.footnotes):
                for holder, name in [(last, "text"), *((child, "tail") for child in last)]:
                    setattr(holder, name, (getattr(holder, name) or "").removesuffix("\xa0"))
            return
        for label in having(element, "label"):
            label.set("class", "linenos")
        self.footnotes.append(element)

    def api(self, element: Element) -> None:
        """Gives each object's anchor, and under it the characters of its docstring, without layout."""
        classes = classes_of(element)
        is_anchor = element.tag == "a" and not element.get("href") and "." in element.get("id", "")
        if classes & {"doc-heading", "signature"} or is_anchor:
            self.reading.lines.append(f"<object #{element.get('id', '')}>")
        elif is_unseen(element) or classes & {"doc-signature", "doc-section-title", "doc-labels", "title",
                                              "admonition-title", "bases"} or element.tag == "summary":
            return
        elif classes & {"arithmatex", "math"}:
            self.docstring_text(tex_of(element))
        elif "doc-section-item" in classes:
            self.documented_item(element)
        elif element.tag != "thead" or not self.is_in_section_table:
            self.api_content(element)

    is_in_section_table = False

    def api_content(self, element: Element) -> None:
        outer = self.is_in_section_table
        if element.tag == "table":
            self.is_in_section_table = any(having(body, "doc-section-item") for body in element)
        self.docstring_text(element.text or "")
        for child in element:
            tail = child.tail or ""
            # Diglot writes a parameter as `name (type) – description`.
            if classes_of(child) & {"parameter", "type"}:
                tail = re.sub(r"^ \($|^\)?( – )?", "", tail)
            else:
                self.api(child)
            if "parameter" in classes_of(child):
                self.docstring_text(text_of(child))
            self.docstring_text(tail)
        self.is_in_section_table = outer

    def documented_item(self, row: Element) -> None:
        # A row has a name only if it has a cell for that, one for the type and one for the description.
        if len(row) > 2:
            self.docstring_text(text_of(row[0]))
        for cell in row:
            for description in having(cell, "doc-md-description"):
                self.api(description)

    def docstring_text(self, text: str) -> None:
        lines, text = self.reading.lines, "".join(text.split())
        if text and lines and lines[-1].startswith("<docstring>"):
            lines[-1] += text
        elif text:
            lines.append("<docstring>" + text)


def details_of(element: Element) -> str:
    classes = classes_of(element)
    details = [f"{name}={element.get(name)}" for name in ("start", "rowspan", "colspan")
               if element.get(name, "1") != "1"]
    if classes & {"task", "task-list-item"}:
        box = next(element.iter("input"), None)
        is_ticked = "task-list-item" in classes and box is not None and "checked" in box.attrib
        details.append("done" if "done" in classes or is_ticked else "to do")
    return " ".join(details + (["open"] if "open" in element.attrib else []))


def parsed(html: str) -> Reading:
    # The colours of code are most of a page's elements, and are not compared.
    plain = COLOURED.sub(lambda code: COLOUR.sub(r"\1", code[0]), html)
    return Reader(html5lib.parseFragment(plain, namespaceHTMLElements=False)).reading


@functools.cache
def own_text() -> bytes:
    return Path(__file__).read_bytes()


def read_page(html: str) -> Reading:
    """Parsing is slow, so a long page's reading is kept for as long as neither it nor this script changes."""
    if len(html) < LONG_PAGE:
        return parsed(html)
    kept = BUILDS / "readings" / hashlib.sha256(own_text() + html.encode()).hexdigest()[:24]
    if kept.exists():
        return Reading(**json.loads(kept.read_text(encoding="utf-8")))
    reading = parsed(html)
    kept.parent.mkdir(parents=True, exist_ok=True)
    partial = kept.with_suffix(f".{os.getpid()}")
    partial.write_text(json.dumps(asdict(reading)), encoding="utf-8")
    partial.rename(kept)
    return reading
