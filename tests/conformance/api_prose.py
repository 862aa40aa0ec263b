"""A Sphinx extension that leaves of an API entry only its prose and the names of its parameters."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.locale import _

TYPE_FIELDS = {"type", "rtype", "vartype", "kwtype", "paramtype", "ytype"}
NAMED_FIELDS = {"param", "parameter", "arg", "argument", "keyword", "kwarg", "var", "ivar", "cvar"}
CALLABLES = {"function", "method", "class", "exception"}
# Autodoc adds type hints as fields on the same event, and so must come first.
LAST = 900


def drop_types(app: Sphinx, domain: str, kind: str, content: addnodes.desc_content) -> None:
    if domain != "py":
        return
    lists = [child for child in content.children if isinstance(child, nodes.field_list)]
    for field in [field for fields in lists for field in fields]:
        words = field[0].astext().split()
        # In a function, a type that names no parameter is shown as any other field is.
        if words[0] in TYPE_FIELDS and not (words == ["type"] and kind in CALLABLES):
            field.parent.remove(field)
        elif words[0] in NAMED_FIELDS and len(words) > 2:
            field[0][:] = [nodes.Text(f"{words[0]} {words[-1]}")]


def is_presentation(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Text):
        return node == " -- " and isinstance(node.parent, nodes.paragraph)
    if isinstance(node, nodes.paragraph) and isinstance(node.parent, addnodes.desc_content):
        return node.parent[0] is node and node.rawsource.startswith(str(_("Bases: %s")).partition("%s")[0])
    return isinstance(node, (addnodes.desc_signature, nodes.field_name, nodes.rubric))


def drop_presentation(app: Sphinx, tree: nodes.document, page: str) -> None:
    for entry in list(tree.findall(addnodes.desc)):
        for node in list(entry.findall(is_presentation)):
            if isinstance(node, nodes.Text):
                node.parent.children = [each for each in node.parent.children if each is not node]
            else:
                node.children = []


def skip_search_index(app: Sphinx) -> None:
    app.builder.search = False


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", skip_search_index)
    app.connect("object-description-transform", drop_types, priority=LAST)
    app.connect("doctree-resolved", drop_presentation)
