"""Bring docutils' tree and Diglot's XML into one comparable form.

docs/conformance.md lists what is normalized here. Keep the two in step.
"""

import io
import re
from xml.etree import ElementTree

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

COMPARED = """align alt anonymous auto bullet classes cols colwidth delimiter enumtype format height level
    ltrim morecols morerows name names prefix refname refuri rtrim scale start stub suffix uri
    width""".split()
ABOUT_NAMES = re.compile("Duplicate (explicit target|implicit target|substitution definition) name")
NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def element(tag, attributes, children):
    """An element is (tag, attributes, children), and a run of text is one string."""
    if tag == "system_message":
        return (tag, {"level": attributes["level"]}, [])
    if tag in ("pending", "meta"):
        return (tag, {}, [])
    attributes["classes"] = " ".join(sorted(attributes.get("classes", "").split()))
    merged = []
    for child in children:
        if isinstance(child, str) and merged and isinstance(merged[-1], str):
            merged[-1] += child
        elif child:
            merged.append(child)
    return (tag, {key: attributes[key] for key in COMPARED if attributes.get(key, "") != ""}, merged)


def from_docutils(node):
    if isinstance(node, nodes.Text):
        return NOT_IN_XML.sub("\ufffd", node.astext())
    if isinstance(node, nodes.system_message) and (node["level"] < 2 or ABOUT_NAMES.search(node.astext())):
        return None
    attributes = {key: str(int(value) if isinstance(value, bool) else value) for key, value in node.attlist()}
    attributes["names"] = "\n".join(sorted(node["names"] + node["dupnames"]))
    attributes["classes"] = " ".join(node["classes"])
    is_line_number = "ln" in node["classes"] and isinstance(node.parent, nodes.literal_block)
    return None if is_line_number else element(node.tagname, attributes, map(from_docutils, node.children))


def from_xml(node):
    children = [node.text]
    for child in node:
        children += [from_xml(child), child.tail]
    attributes = dict(node.attrib)
    names = re.findall(r"(?:\\.|[^ ])+", attributes.get("names", ""))
    attributes["names"] = "\n".join(sorted(re.sub(r"\\(.)", r"\1", name) for name in names))
    return element(node.tag, attributes, children)


def docutils_tree(path):
    settings = frontend.get_default_settings(Parser)
    settings.halt_level = 5
    settings.warning_stream = io.StringIO()
    settings.syntax_highlight = "none"
    document = utils.new_document(str(path), settings)
    Parser().parse(path.read_text(encoding="utf-8-sig"), document)
    return from_docutils(document)


def diglot_tree(xml):
    return from_xml(ElementTree.fromstring(xml))


def brief(node):
    if node is None:
        return "nothing"
    return "text" if isinstance(node, str) else f"<{node[0]}>"


def first_difference(expected, actual, parent="file"):
    """Return (kind, detail) for the first place where the trees differ, or None."""
    if brief(expected) != brief(actual):
        kind = f"in <{parent}>: {brief(expected)} became {brief(actual)}"
        return kind, f"{expected!r:.300} | {actual!r:.300}"
    if isinstance(expected, str):
        at = next((at for at, pair in enumerate(zip(expected + "$", actual + "^")) if pair[0] != pair[1]), 0)
        part = slice(max(at - 40, 0), at + 40)
        detail = f"{expected[part]!r} | {actual[part]!r}"
        return None if expected == actual else (f"in <{parent}>: other text", detail)
    if expected[1] != actual[1]:
        return f"<{expected[0]}> has other attributes", f"{expected[1]} | {actual[1]}"
    padding = [None] * abs(len(expected[2]) - len(actual[2]))
    for theirs, ours in zip(expected[2] + padding, actual[2] + padding):
        if difference := first_difference(theirs, ours, expected[0]):
            return difference
    return None
