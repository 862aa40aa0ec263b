#!/usr/bin/env python3
"""Compare `diglot-cli symbols` with what CPython's `ast` reports, file by file."""

import argparse
import ast
import collections
import json
import subprocess
import sys
import warnings
from pathlib import Path

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def definitions(node, scope=()):
    """Every class and function outside a function, whatever `if` or `try` it stands under."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            yield (*scope, child.name), child
            if isinstance(child, ast.ClassDef):
                yield from definitions(child, (*scope, child.name))
        elif not isinstance(child, ast.expr):
            yield from definitions(child, scope)


def last_names(decorators):
    return [ast.unparse(each).split("(")[0].split(".")[-1] for each in decorators]


def parameters(function, is_member):
    arguments = function.args
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    found = [(each.arg, default) for each, default in zip(positional, defaults)]
    is_static = "staticmethod" in last_names(function.decorator_list) and function.name != "__new__"
    if is_member and not is_static:
        found = found[1:]
    found += [("*" + arguments.vararg.arg, None)] if arguments.vararg else []
    found += [(each.arg, default) for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults)]
    found += [("**" + arguments.kwarg.arg, None)] if arguments.kwarg else []
    return [(name, default and ast.dump(default)) for name, default in found]


def constructor_parameters(node):
    """None where the constructor is inherited or made from fields, which one file's tree does not tell."""
    for wanted in ("__init__", "__new__"):
        own = [each for names, each in definitions(node) if names == (wanted,)]
        real = [each for each in own if "overload" not in last_names(each.decorator_list)]
        if own:
            documented = [each for each in own if ast.get_docstring(each) is not None]
            return parameters((real or documented[:1] or own)[-1], True)
    return None if node.bases or node.decorator_list else []


def reported_parameters(symbol):
    return [
        (each["name"], each["default"] and ast.dump(ast.parse(f"({each['default']})", mode="eval").body))
        for each in symbol["parameters"]
    ]


def first_difference(tree, symbols):
    expected = sorted(definitions(tree), key=lambda each: each[1].lineno)
    if [node.lineno for _, node in expected] != [symbol["line"] for symbol in symbols]:
        lines = {node.lineno for _, node in expected} ^ {symbol["line"] for symbol in symbols}
        return f"definitions on lines {sorted(lines)[:3]}"
    for (names, node), symbol in zip(expected, symbols):
        is_class = isinstance(node, ast.ClassDef)
        wanted = constructor_parameters(node) if is_class else parameters(node, len(names) > 1)
        if tuple(symbol["name"].split(".")[-len(names):]) != names or is_class != (symbol["kind"] == "class"):
            return f"name or kind on line {node.lineno}"
        if wanted is not None and wanted != reported_parameters(symbol):
            return f"parameters on line {node.lineno}"
        if ast.get_docstring(node) != symbol.get("own_docstring", symbol["docstring"]):
            return f"docstring on line {node.lineno}"
    return None


def compare(cli, folder):
    run = subprocess.run([cli, "symbols", folder, "--format", "json"], capture_output=True, check=True)
    above = [folder, *folder.parents]
    roots = (each for each in above for mark in ("diglot.toml", ".git") if (each / mark).exists())
    root = next(roots, folder)
    by_file = collections.defaultdict(list)
    for symbol in json.loads(run.stdout):
        if not symbol.get("compiled"):
            by_file[root / symbol["path"]].append(symbol)
    paths = sorted(each for each in folder.rglob("*") if each.suffix in (".py", ".pyi"))
    # Diglot reads nothing that lies outside the project.
    inside = [each for each in paths if each.resolve().is_relative_to(root)]
    differences = [(each, first_difference(ast.parse(each.read_bytes()), by_file[each])) for each in inside]
    differences = [(path, what) for path, what in differences if what]
    count = sum(len(by_file[each]) for each in inside)
    print(f"{folder}: {len(inside) - len(differences)} of {len(inside)} files agree ({count} definitions;"
          f" {len(paths) - len(inside)} links to files outside the folder left out)")
    for path, what in differences[:20]:
        print(f"    {path}: {what}")
    return count > 0 and not differences


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--cli", required=True, help="the diglot-cli to run")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    return 0 if all([compare(options.cli, folder.resolve()) for folder in options.folders]) else 1


if __name__ == "__main__":
    sys.exit(main())
