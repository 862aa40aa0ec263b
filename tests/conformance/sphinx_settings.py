"""The settings of a conf.py, as far as they can be read without running it."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple


class Settings(NamedTuple):
    values: dict[str, Any]
    computed: set[str]  # The names whose value only a run would give.


def assignments(statements: list[ast.stmt]) -> Iterator[tuple[str, ast.expr, bool]]:
    """Each name with a value, and whether the value is added to it. Every branch counts."""
    for statement in statements:
        match statement:
            case ast.Assign(targets, value):
                yield from ((each.id, value, False) for each in targets if isinstance(each, ast.Name))
            case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                yield name, value, False
            case ast.AugAssign(ast.Name(name), ast.Add(), value):
                yield name, value, True
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "extend"), [value])):
                yield name, value, True
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "insert"), [*_, value])):
                yield name, ast.List([value]), True
            case ast.If() | ast.Try() | ast.With():
                yield from assignments(statement.body + getattr(statement, "orelse", []))


def value_of(node: ast.expr, known: dict[str, Any]) -> Any:
    match node:
        case ast.Name(name):
            return known[name]
        case ast.List(items):
            return [value_of(item, known) for item in items]
        case ast.BinOp(left, ast.Add(), right):
            return value_of(left, known) + value_of(right, known)
        case ast.Call(ast.Attribute(ast.Name("os"), "getenv") | ast.Attribute(ast.Attribute(_, "environ")),
                      [_, default]):
            return value_of(default, known)
    return ast.literal_eval(node)


def read_settings(conf: Path) -> Settings:
    values: dict[str, Any] = {}
    computed = set()
    extensions = []
    for name, node, is_added in assignments(ast.parse(conf.read_bytes()).body):
        if name == "extensions":
            extensions += [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)]
            continue
        try:
            value = value_of(node, values)
            values[name] = values[name] + value if is_added else value
        except (KeyError, TypeError, ValueError):
            computed.add(name)
    return Settings(values | {"extensions": extensions}, computed)
