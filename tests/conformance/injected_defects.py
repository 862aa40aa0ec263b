#!/usr/bin/env python3
"""Inject defects into a clone of a real repository, and count those that `diglot-cli check` finds.

The sites are chosen by the plain parsing here, never by Diglot's: API entries whose parameters agree in the
Chinese list, the docstring and the code, and paragraphs of Markdown sections that have one shape in both
languages. A site where the rule already fires is not used. Every second run commits its defects first.
"""

import argparse
import ast
import collections
import json
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

STALE = "stale-translation"
RULES = {
    "renamed": "parameter-names",
    "dropped": "parameter-names",
    "reordered": "parameter-order",
    "default": "parameter-default",
}
DIRECTIVE = re.compile(r" *\.\. py:(function|class|method):: *([\w.]+)")
CHINESE_ITEM = re.compile(r" *- \*\*(\w+)\*\*")
ENGLISH_ITEM = re.compile(r" *(\w+) ?(?:\(.*\))?:")
DEFAULT = re.compile(r"(?:默认值?[：:为]|Default:)\s*`*([\w.'\"-]*[\w'\"])", re.A)
MARKUP = re.compile(r"`+[^`]*`+|\]\([^)]*\)|<[^>]*>|\$[^$]*\$")
HAN = re.compile("[\u4e00-\u9fff]")


@dataclass
class Span:
    """Part of a file, as offsets into its text."""

    path: str
    text: str
    begin: int
    end: int

    def __str__(self):
        return self.text[self.begin:self.end]

    def part(self, begin, end):
        return Span(self.path, self.text, self.begin + begin, self.begin + end)

    def through(self, last):
        return Span(self.path, self.text, self.begin, last.end)

    def lines(self):
        return [self.part(*match.span()) for match in re.finditer(r"^.*\n?", str(self), re.M) if match[0]]

    def line_numbers(self):
        first = self.text.count("\n", 0, self.begin) + 1
        return range(first, first + str(self).rstrip().count("\n") + 1)


@dataclass
class Parameter:
    name: Span
    whole: Span
    default: Span = None


@dataclass
class Defect:
    kind: str
    rule: str
    edits: list
    site: str
    symbol: str = None
    counterpart: Span = None

    def is_reported_by(self, finding):
        if finding["rule"] != self.rule or self.symbol not in (None, finding["symbol"]):
            return False
        place = self.counterpart
        return not place or (finding["path"] == place.path and finding["line"] in place.line_numbers())


@dataclass
class Entry:
    name: str
    lines: list = field(default_factory=list)


def read(root, path):
    text = path.read_bytes().decode()
    return Span(path.relative_to(root).as_posix(), text, 0, len(text))


def indent_of(line):
    return len(str(line)) - len(str(line).lstrip(" "))


def is_blank(line):
    return not str(line).strip()


def chinese_entries(page):
    entries, owner = [], ""
    for line in page.lines():
        if match := DIRECTIVE.match(str(line)):
            owner = match[2] if match[1] == "class" else owner
            is_member = match[1] == "method" and "." not in match[2]
            entries.append(Entry(f"{owner}.{match[2]}" if is_member else match[2]))
        elif entries:
            entries[-1].lines.append(line)
    return entries


def definitions(root):
    """Map `name` and `Class.name` to the files and nodes that define them."""
    found = collections.defaultdict(list)
    for path in sorted(root.glob("*/__init__.py")):
        for module in sorted(path.parent.rglob("*.py")):
            source = read(root, module)
            for node in ast.parse(source.text.lstrip("\ufeff")).body:
                if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                    found[node.name].append((source, node))
                for member in node.body if isinstance(node, ast.ClassDef) else []:
                    if isinstance(member, ast.FunctionDef):
                        found[f"{node.name}.{member.name}"].append((source, member))
    return found


def span_of(source, node):
    lines = source.text.split("\n")

    def offset(number, column):
        above = sum(len(line) + 1 for line in lines[:number - 1])
        return above + len(lines[number - 1].encode()[:column].decode())

    return source.part(offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset))


def code_parameters(source, node):
    if isinstance(node, ast.ClassDef):
        node = next((each for each in node.body if getattr(each, "name", "") == "__init__"), None)
    if not node:
        return []
    defaults = [None] * (len(node.args.args) - len(node.args.defaults)) + node.args.defaults
    parameters = []
    for argument, default in zip(node.args.args, defaults):
        if argument.arg not in ("self", "cls"):
            start = span_of(source, argument)
            value = default and span_of(source, default)
            literal = value if isinstance(default, ast.Constant) else None
            name = start.part(0, len(argument.arg))
            parameters.append(Parameter(name, start.through(value or start), literal))
    return parameters


def listed_parameters(lines, title, item):
    start = next((at for at, line in enumerate(lines) if str(line).strip() == title), len(lines))
    parameters = []
    for line in (line for line in lines[start + 1:] if not is_blank(line)):
        if indent_of(line) <= indent_of(lines[start]):
            break
        match = item.match(str(line))
        if match and (not parameters or indent_of(line) == indent_of(parameters[0].whole)):
            parameters.append(Parameter(line.part(*match.span(1)), line))
        elif parameters:
            parameters[-1].whole = parameters[-1].whole.through(line)
    for parameter in parameters:
        stated = DEFAULT.search(str(parameter.whole))
        parameter.default = stated and parameter.whole.part(*stated.span(1))
    return parameters


def other_value(written):
    value = ast.literal_eval(written)
    if isinstance(value, bool):
        return str(not value)
    return "'other'" if isinstance(value, str) else "7" if value is None else str(value + 1)


def parameter_edits(action, sources, place, chance):
    """Return the edits for one defect, or nothing if the entry has no room for it."""
    own = sources[place]
    at = chance.randrange(len(own))
    if action == "renamed":
        return [(own[at].name, f"{own[at].name}_new")]
    if action == "default":
        stated = [
            at for at, each in enumerate(sources["code"])
            if each.default and all(str(other[at].default) == str(each.default) for other in sources.values())
            and all(other[at].default for other in sources.values())
        ]
        value = stated and own[chance.choice(stated)].default
        return value and [(value, other_value(str(value)))]
    if len(own) < 2:
        return []
    at = min(at, len(own) - 2)
    first, second = own[at].whole, own[at + 1].whole
    if action == "dropped":
        return [(first.through(second), str(chance.choice([first, second])))]
    keeps_syntax = place != "code" or ("=" in str(first)) == ("=" in str(second))
    return keeps_syntax and [(first, str(second)), (second, str(first))]


def reworded(paragraph, language, chance):
    """Add, replace or remove one word outside markup, which leaves the line numbers as they are."""
    plain = MARKUP.sub(lambda match: "#" * len(match[0]), str(paragraph))
    pattern = HAN.pattern + "{2}" if language == "Chinese" else "(?<= )[a-z]{3,}(?= )"
    word = "从不" if language == "Chinese" else "never"
    places = [match for match in re.finditer(pattern, plain) if match[0] != word]
    if len(places) < 2:
        return []
    match = chance.choice(places)
    gap = "" if language == "Chinese" else " "
    return [(paragraph.part(*match.span()), chance.choice([word, word + gap + match[0], ""]))]


def summary_of(lines):
    text = [not is_blank(line) and not re.fullmatch(r'\s*(r?"""|:\w+:)\s*', str(line)) for line in lines]
    if True not in text:
        return None
    first = text.index(True)
    return lines[first].through(lines[(text + [False]).index(False, first) - 1])


def api_sites(root):
    """Yield a name, the three parameter lists if they agree, and the two summaries."""
    defined = definitions(root)
    for path in sorted(root.rglob("*.rst")):
        for entry in chinese_entries(read(root, path)):
            words = entry.name.split(".")
            is_member = len(words) > 1 and not words[-2].islower()
            found = defined[".".join(words[-2:]) if is_member else words[-1]]
            if len(found) != 1 or not ast.get_docstring(found[0][1]):
                continue
            source, node = found[0]
            docstring = span_of(source, node.body[0]).lines()
            sources = {
                "Chinese list": listed_parameters(entry.lines, "参数：", CHINESE_ITEM),
                "docstring": listed_parameters(docstring, "Args:", ENGLISH_ITEM),
                "code": code_parameters(source, node),
            }
            names = {tuple(str(each.name) for each in listed) for listed in sources.values()}
            summaries = {"Chinese": summary_of(entry.lines), "English": summary_of(docstring)}
            yield entry.name, sources if len(names) == 1 and sources["code"] else None, summaries


def markdown_sections(page):
    """Return the runs of lines under each heading, each with a word for its shape."""
    sections, is_fenced, is_open = [[]], False, False
    for line in page.lines():
        written = str(line)
        is_fence = written.lstrip().startswith("```")
        if not is_fenced and re.match("#+ ", written):
            sections.append([])
            is_open = False
        elif is_open and (is_fenced or not is_blank(line)):
            shape, run = sections[-1].pop()
            is_prose = shape == "prose" and (written[0].isalpha() or written[0] in "[")
            sections[-1].append(("other" if shape == "prose" and not is_prose else shape, run.through(line)))
        elif is_open := not is_blank(line):
            sections[-1].append(("code" if is_fence else "prose" if written[0].isalpha() else "other", line))
        is_fenced ^= is_fence
    return sections


def guide_sites(root):
    for path in sorted(root.glob("**/zh_cn/**/*.md")):
        english = root / path.relative_to(root).as_posix().replace("zh_cn/", "en/")
        if not english.is_file():
            continue
        ours, theirs = markdown_sections(read(root, path)), markdown_sections(read(root, english))
        for first, second in zip(ours, theirs) if len(ours) == len(theirs) else []:
            if [shape for shape, _ in first] == [shape for shape, _ in second]:
                for (shape, chinese), (_, other) in zip(first, second):
                    if shape == "prose" and HAN.search(str(chinese)) and not HAN.search(str(other)):
                        yield {"Chinese": chinese, "English": other}


def paragraph_defect(kind, pair, symbol, known, chance):
    language, other = chance.sample(sorted(pair), 2)
    if not all(pair.values()) or any(
        (span.path, line) in known for span in pair.values() for line in span.line_numbers()
    ):
        return None
    edits = reworded(pair[language], language, chance)
    site = f"{pair[language].path}:{pair[language].line_numbers()[0]}"
    return edits and Defect(f"{kind} paragraph edited, {language}", STALE, edits, site, symbol, pair[other])


def parameter_defect(name, sources, known, chance):
    # Few entries state a default three times, so those that do are mostly used for that.
    actions = chance.sample(sorted(RULES), len(RULES))
    place = chance.choice(sorted(sources))
    for action in sorted(actions, key=lambda each: each != "default") if chance.random() < 0.4 else actions:
        if (RULES[action], name) not in known and (edits := parameter_edits(action, sources, place, chance)):
            return Defect(f"{action}, {place}", RULES[action], edits, name, name)
    return None


def inject(root, defects):
    """Apply the defects that do not overlap an earlier one, and return them."""
    edits, applied = collections.defaultdict(list), []
    for defect in defects:
        if not any(
            span.begin < taken.end and taken.begin < span.end
            for span, _ in defect.edits for taken, _ in edits[span.path]
        ):
            applied.append(defect)
            for edit in defect.edits:
                edits[edit[0].path].append(edit)
    for path, changes in edits.items():
        text = changes[0][0].text
        for span, new in sorted(changes, key=lambda edit: -edit[0].begin):
            text = text[:span.begin] + new + text[span.end:]
        (root / path).write_bytes(text.encode())
    return applied


def git(root, *arguments):
    identity = ["-c", "user.name=Injector", "-c", "user.email=injector@example.com"]
    return subprocess.check_output(["git", "-C", root, *identity, *arguments], text=True).strip()


def check(cli, root):
    run = subprocess.run([cli, "check", root, "--format", "json"], capture_output=True)
    if run.returncode not in (0, 1):
        sys.exit(f"check failed: {run.stderr.decode()}")
    return json.loads(run.stdout)


def measure(options, root):
    chance = random.Random(options.seed)
    start = git(root, "rev-parse", "HEAD")
    before = check(options.cli, root)
    known = {(each["rule"], each["symbol"]) for each in before}
    known |= {(each["path"], each["line"]) for each in before if each["rule"] == STALE}
    entries, guides = list(api_sites(root)), list(guide_sites(root))
    # Parameter defects move lines, so paragraphs have runs of their own.
    plans = [
        lambda: [parameter_defect(name, sources, known, chance) for name, sources, _ in entries if sources],
        lambda: [paragraph_defect("API", pair, name, known, chance) for name, _, pair in entries]
        + [paragraph_defect("guide", pair, None, known, chance) for pair in guides],
    ]
    for plan in plans:
        for number in range(options.runs):
            possible = [defect for defect in plan() if defect]
            defects = inject(root, chance.sample(possible, min(options.count, len(possible))))
            if defects and number % 2:
                git(root, "commit", "--quiet", "--all", "--message", "Inject defects")
            findings = check(options.cli, root) if defects else []
            yield from ((defect, any(map(defect.is_reported_by, findings))) for defect in defects)
            git(root, "reset", "--quiet", "--hard", start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--cli", required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=2, help="for parameters, and as many for paragraphs")
    parser.add_argument("--count", type=int, default=200, help="the most defects in one run")
    parser.add_argument("--require", type=float, default=99, help="the percentage that must be found")
    options = parser.parse_args()
    injected, found = collections.Counter(), collections.Counter()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve() / "clone"
        git(folder, "clone", "--quiet", "--shared", options.repository.resolve(), root)
        for defect, is_found in measure(options, root):
            injected[defect.kind] += 1
            found[defect.kind] += is_found
            if not is_found:
                old, new = defect.edits[0]
                print(f"missed: {defect.kind}: {defect.site}: {str(old)!r:.70} became {new!r:.70}")
    for kind in sorted(injected):
        print(f"{kind:36} {found[kind]:4} of {injected[kind]}")
    share = 100 * found.total() / max(injected.total(), 1)
    print(f"{found.total()} of {injected.total()} found ({share:.1f}%)")
    return 0 if share >= options.require else 1


if __name__ == "__main__":
    sys.exit(main())
