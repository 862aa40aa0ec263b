"""Write modules that autodoc can import in place of a repository's, so that none of its code runs.

A stand-in has the original's imports, classes, signatures, docstrings and aliases. Its functions are
empty, and every other expression is only text.
"""

import ast
import sys
import warnings
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path
from textwrap import indent

from sphinx.pycode.parser import Parser

from stand_in_values import CALLS, DECORATORS

# Importing these does something, so they are mocked like other people's packages.
STANDARD = sys.stdlib_module_names - {"antigravity", "this", "idlelib", "turtledemo"}
# Python calls these while it builds or searches a class or a module, and needs their result.
HOOKS = {"__getattr__", "__getattribute__", "__dir__", "__class_getitem__", "__path__", "__slots__"}
RUNS_TEXT = {"eval", "exec", "__import__"}


def last_name(node: ast.expr) -> str:
    if isinstance(node, (ast.Call, ast.Subscript)):
        return last_name(node.func if isinstance(node, ast.Call) else node.value)
    return getattr(node, "attr", None) or getattr(node, "id", "")


def as_text(node: ast.expr) -> str:
    return f"_inert.Source({ast.unparse(node)!r})"


def inert(node: ast.expr) -> str:
    """Literals, names and types stay as they are, and the rest becomes text."""
    plain = (ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.List, ast.Tuple, ast.Dict, ast.Starred,
             ast.BinOp, ast.Add, ast.BitOr, ast.UnaryOp, ast.USub, ast.Load)
    if all(isinstance(each, plain) and last_name(each) not in RUNS_TEXT for each in ast.walk(node)):
        return ast.unparse(node)
    if isinstance(node, ast.Call) and last_name(node) in CALLS:
        arguments = [*map(inert, node.args),
                     *(f"{each.arg}={as_text(each.value)}" for each in node.keywords
                       if each.arg and last_name(node) == "partial")]
        return f"_inert.{last_name(node)}({', '.join(arguments)})"
    return as_text(node)


def guarded(code: str, otherwise: str = "pass") -> str:
    """A statement may need a name that only the original's run would bind."""
    return f"try:\n{indent(code, ' ')}\nexcept Exception:\n {otherwise}"


def signature(function: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    def text(node: ast.expr | None) -> ast.Name | None:
        return node and ast.Name(as_text(node))

    arguments = function.args
    for each in filter(None, [*arguments.posonlyargs, *arguments.args, arguments.vararg,
                              *arguments.kwonlyargs, arguments.kwarg]):
        each.annotation = text(each.annotation)
    arguments.defaults = list(map(text, arguments.defaults))
    arguments.kw_defaults = list(map(text, arguments.kw_defaults))
    return f"({ast.unparse(arguments)})" + (f" -> {as_text(function.returns)}" if function.returns else "")


def docstring(node: ast.AST) -> list[str]:
    text = ast.get_docstring(node, clean=False)
    return [] if text is None else [repr(text)]


def definition(node: ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef, head: str,
               body: list[str]) -> str:
    """Other decorators are taken to keep the name and the docstring."""
    decorators = [f"@_inert.{name}\n" for name in map(last_name, node.decorator_list) if name in DECORATORS]
    return "".join(decorators) + f"{head}:\n" + indent("\n".join([*docstring(node), *body, "pass"]), " ")


class StandIn:
    def __init__(self, source: str) -> None:
        parser = Parser(source)
        parser.parse_comments()
        self.comments = parser.comments
        self.imported: set[str] = set()
        module = ast.parse(source)
        lines = [*docstring(module), "import stand_in_values as _inert", *self.block(module.body, "")]
        self.text = "\n".join(lines) + "\n"

    def block(self, statements: list[ast.stmt], scope: str) -> Iterator[str]:
        for statement in statements:
            yield from self.statement(statement, scope)

    def statement(self, node: ast.stmt, scope: str) -> Iterator[str]:
        match node:
            case ast.Import() | ast.ImportFrom():
                yield from self.imports(node)
            case ast.ClassDef():
                yield guarded(self.class_definition(node, scope))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                yield from self.function(node, scope)
            case ast.Assign([ast.Attribute(ast.Name() | ast.Attribute() as owner, "__doc__")], value):
                if not inert(value).startswith("_inert."):
                    yield guarded(f"{inert(owner)}.__doc__ = {inert(value)}")
            case ast.Assign() | ast.AnnAssign():
                yield from self.variables(node, scope)
            case ast.AugAssign(ast.Name("__all__"), ast.Add(), value) \
                    | ast.Expr(ast.Call(ast.Attribute(ast.Name("__all__"), "extend"), [value])):
                yield guarded(f"__all__ += {inert(value)}")
            case ast.If(test, body, orelse):
                # No test is evaluated. Both branches are defined, and the first one wins.
                is_never_taken = any(word in ast.unparse(test) for word in ("TYPE_CHECKING", "__main__"))
                yield from self.block(orelse + ([] if is_never_taken else body), scope)
            case ast.Try() | ast.With():
                yield from self.block(node.body + getattr(node, "orelse", []), scope)

    def imports(self, node: ast.Import | ast.ImportFrom) -> Iterator[str]:
        modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
        if modules == ["__future__"] or "__main__" in ast.unparse(node):
            return
        if not getattr(node, "level", 0):
            self.imported |= {module.partition(".")[0] for module in modules}
        for name in node.names:
            one = ast.Import([name]) if isinstance(node, ast.Import) \
                else ast.ImportFrom(node.module, [name], node.level)
            yield guarded(ast.unparse(one))

    def class_definition(self, node: ast.ClassDef, scope: str) -> str:
        bases = [base for base in map(inert, node.bases) if not base.startswith("_inert.Source")]
        if any(last_name(base).endswith(("Enum", "Flag")) for base in node.bases):
            # An enumeration makes its members with it.
            node.body = [each for each in node.body if getattr(each, "name", "") != "__new__"]
        body = self.block(node.body, f"{scope}.{node.name}".lstrip("."))
        return definition(node, f"class {node.name}({', '.join(bases)})", list(body))

    def function(self, node: ast.FunctionDef | ast.AsyncFunctionDef, scope: str) -> Iterator[str]:
        is_repeated = {"setter", "deleter", "overload"} & set(map(last_name, node.decorator_list))
        if is_repeated or node.name in HOOKS:
            return
        body = []
        if node.name == "__init__" and node.args.args:
            instance = node.args.args[0].arg
            for each in ast.walk(node):
                match each:
                    case ast.Attribute(ast.Name(owner), name, ast.Store()) if owner == instance:
                        body += [f"{instance}.{name} = None", *self.comment(scope, name)]
        keyword = "async def" if isinstance(node, ast.AsyncFunctionDef) else "def"
        yield definition(node, f"{keyword} {node.name}{signature(node)}", body)

    def variables(self, node: ast.Assign | ast.AnnAssign, scope: str) -> Iterator[str]:
        annotation = f": {as_text(node.annotation)}" if isinstance(node, ast.AnnAssign) else ""
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            for each in getattr(target, "elts", [target]):
                if not isinstance(each, ast.Name) or each.id in HOOKS:
                    continue
                comment = self.comment(scope, each.id)
                if node.value is None:
                    yield "\n".join([each.id + annotation, *comment])
                    continue
                value = inert(node.value) if each is target else as_text(node.value)
                if each.id not in ("__all__", "__doc__") or not value.startswith("_inert."):
                    yield guarded("\n".join([f"{each.id}{annotation} = {value}", *comment]),
                                  "pass" if each.id == "__all__" else f"{each.id} = {as_text(node.value)}")

    def comment(self, scope: str, name: str) -> list[str]:
        return [repr(self.comments[scope, name])] if (scope, name) in self.comments else []


def top_level_sources(repository: Path) -> dict[str, Path]:
    """Packages and modules by name. Of two with one name, the one nearer the top wins."""
    packages = [file.parent for file in repository.rglob("__init__.py")]
    outermost = [each for each in packages if each != repository
                 and not any(parent in packages for parent in each.parents if parent != repository)]
    beside = [each for folder in (repository, repository / "src") for each in folder.glob("*")
              if each.suffix == ".py" or each.is_dir() and any(each.rglob("*.py"))]
    ordered = sorted({*outermost, *beside}, key=lambda path: (path in outermost, -len(path.parts), path))
    return {path.stem: path for path in ordered if path.stem.isidentifier() and path.stem not in STANDARD}


def write_stand_ins(repository: Path, folder: Path) -> list[str]:
    """Returns the other packages that they import, which are to be mocked."""
    sources = top_level_sources(repository)
    imported = set()
    for top in sources.values():
        for file in top.rglob("*.py") if top.is_dir() else [top]:
            try:
                with warnings.catch_warnings(action="ignore"):
                    stand_in = StandIn(decode_source(file.read_bytes()))
            except (OSError, SyntaxError, ValueError):
                continue  # Autodoc could not import the original either.
            target = folder / file.relative_to(top.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(stand_in.text, encoding="utf-8")
            imported |= stand_in.imported
    return sorted(imported - sources.keys() - STANDARD)
