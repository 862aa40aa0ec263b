"""Find the words that a writer meant to publish, with patterns that share nothing with Diglot's readers."""

import collections
import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
# Stands where something was set aside, so that the words on its two sides are looked for apart.
GAP = "\0"

CODE_DIRECTIVES = {"code", "code-block", "sourcecode", "math"}
# Their argument names a file, a language or a setting, and is no text of the page.
NAMING_DIRECTIVES = {
    "code", "code-block", "sourcecode", "highlight", "image", "figure", "include", "literalinclude", "raw",
    "role", "container", "class", "rst-class", "module", "currentmodule", "automodule", "only", "ifconfig",
    "unicode"}
RST_DIRECTIVE = re.compile(r"((?:[-*+] +)*)\.\. +(?:\|[^|]+\| +)?([\w:.+-]+) ?::(?: |$)(.*)")
OPTION = re.compile(r":[\w -]+:(?: |$)")
FENCE = re.compile(r"[\s>]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,}|:{3,})\s*(?:\{([\w:-]+)\})?(.*)")

# In each pattern, the group "text" is published, and the rest of the match is set aside.
RST_INLINE = [
    ("markup", r"(?P<text>``.+?``)"),
    ("options", r"\.\. (?:figure|image):: \S+"),  # In a cell of a table.
    ("addresses", r"(?::[\w:+-]+:)?`(?P<text>[^`<]*)<[^`<>]+>`"),
    ("addresses", r":(?:ref|doc|numref):`[^`]+`"),
    ("markup", r":[\w:+-]+:(?=`)|\|(?! )[\w &-]+(?<! )\||\[#[\w-]*\]|(?m:^[ *-]*\d+[.)] )"),
]
MARKDOWN_INLINE = [
    ("markup", r"(?P<text>(?P<ticks>`+)[^`\n]+(?P=ticks))"),
    ("comments", r"(?s:<!--.*?-->)"),
    ("addresses", r"!\[[^\]\n]*\]\([^)\n]*\)|\]\((?:[^()\n]|\([^()\n]*\))*\)"),
    ("addresses", r"\]\[[^\]\n]+\]|(?m:^ *\[[^^\]\n]+\]: .*)"),
    ("markup", r"</?(?:a|b|br|center|code|details|div|em|font|h\d|hr|i|img|kbd|li|ol|p|picture|pre"
               r"|source|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul|video)\b[^<>]*>"),
    ("markup", r"\\(?:begin|end)\{\w+\*?\}|\\[A-Za-z]+"),  # TeX's commands are typeset as signs.
    ("markup", r"\{[\w:-]+\}(?=`)|\[\^[^\]\n]+\]|\[![A-Za-z]+\]"),
    ("markup", r"(?m:^\([^()\n]+\)=$|^[ >]*\d+[.)] |^[ >]*[-*] \[x\])"),
]


def words_of(text: str) -> list[str]:
    """Each Chinese character counts as a word."""
    return WORD.findall(unicodedata.normalize("NFKC", text).casefold())


@dataclass
class Passage:
    line: int
    words: list[str]


@dataclass
class Source:
    passages: list[Passage] = field(default_factory=list)
    set_aside: collections.Counter[str] = field(default_factory=collections.Counter)

    def skip(self, kind: str, text: str) -> None:
        self.set_aside[kind] += len(words_of(text))

    def add_verbatim(self, number: int, text: str) -> None:
        for offset, line in enumerate(text.split("\n")):
            runs = map(words_of, line.split(GAP))
            self.passages += [Passage(number + offset, words) for words in runs if words]

    def add_prose(self, lines: dict[int, str], patterns: list[tuple[str, str]]) -> None:
        """The lines are taken together, since inline markup may span them."""
        text = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
        compiled = [(kind, re.compile(pattern)) for kind, pattern in patterns]
        anything = "|".join(f"(?:{pattern.replace('?P<text>', '')})" for _, pattern in patterns)

        def published(found: re.Match[str]) -> str:
            matches = ((kind, each.match(text, found.start())) for kind, each in compiled)
            kind, match = next((kind, match) for kind, match in matches if match)
            kept = match.groupdict().get("text") or ""
            self.set_aside[kind] += len(words_of(match[0])) - len(words_of(kept))
            return GAP + kept + GAP + "\n" * (match[0].count("\n") - kept.count("\n"))

        self.add_verbatim(1, re.sub(anything, published, text))

    def add_argument(self, number: int, name: str, argument: str, prose: dict[int, str]) -> None:
        self.skip("markup", name)
        if name in NAMING_DIRECTIVES:
            self.skip("options", argument)
        else:
            prose[number] = argument

    def add_listed_page(self, number: int, line: str) -> None:
        title, _, name = line.rpartition("<")
        self.add_verbatim(number, title)
        self.skip("addresses", name)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def end_of_block(lines: list[str], start: int, indent: int) -> int:
    """The first line from `start` on that is indented no more than `indent`."""
    written = (at for at in range(start, len(lines)) if lines[at].strip() and indent_of(lines[at]) <= indent)
    return next(written, len(lines))


def read_rst(text: str, source: Source, first_line: int = 1) -> None:
    lines = [""] * (first_line - 1) + text.expandtabs().split("\n")
    prose: dict[int, str] = {}
    at = 0
    while at < len(lines):
        line, indent = lines[at].strip(), indent_of(lines[at])
        at += 1
        if directive := RST_DIRECTIVE.match(line):
            name, end = directive[2].lower(), end_of_block(lines, at, indent + len(directive[1]))
            source.add_argument(at, name, directive[3], prose)
            has_options = at < end and OPTION.match(lines[at].strip())
            while has_options and at < end and lines[at].strip():
                source.skip("options", lines[at])
                at += 1
            if name == "raw":
                source.add_prose(dict(enumerate(lines[at:end], at + 1)), MARKDOWN_INLINE)
            elif name == "toctree":
                for number, listed in enumerate(lines[at:end], at + 1):
                    source.add_listed_page(number, listed)
            elif name in CODE_DIRECTIVES:
                source.add_verbatim(at + 1, "\n".join(lines[at:end]))
            else:
                continue
            at = end
        elif re.match(r"\.\.(?: +(?![ \[])|$)", line):
            # A lone ".." before a blank line has no body.
            is_empty = line == ".." and not "".join(lines[at:at + 1]).strip()
            end = at if is_empty else end_of_block(lines, at, indent)
            kind = "addresses" if re.match(r"\.\. +_", line) else "comments"
            source.skip(kind, "\n".join(lines[at - 1:end]))
            at = end
        elif re.fullmatch(r":(orphan|nosearch|tocdepth):.*", line):
            source.skip("options", line)
        else:
            prose[at] = line
    source.add_prose(prose, RST_INLINE)


def fenced_lines(lines: Iterator[tuple[int, str]], fence: str) -> Iterator[tuple[int, str]]:
    for number, line in lines:
        if re.fullmatch(rf"[\s>]*{fence}{fence[0]}*\s*", line):
            return
        yield number, line


def read_markdown_lines(lines: Iterator[tuple[int, str]], source: Source, prose: dict[int, str]) -> None:
    for number, line in lines:
        opening = FENCE.match(line)
        if not opening or (opening[1][0] == ":" and not opening[2]):
            prose[number] = html.unescape(line) if "&lt;" not in line else re.sub(r"&\w+;", GAP, line)
            continue
        name, body = opening[2], list(fenced_lines(lines, opening[1]))
        source.add_argument(number, name or "code", opening[3], prose)
        while name and body and OPTION.match(body[0][1].strip()):
            source.skip("options", body.pop(0)[1])
        if name == "eval-rst":
            read_rst("\n".join(text for _, text in body), source, number + 1)
        elif name == "toctree":
            for listed in body:
                source.add_listed_page(*listed)
        elif name and name not in CODE_DIRECTIVES:
            read_markdown_lines(iter(body), source, prose)
        else:
            for code in body:
                source.add_verbatim(*code)


def read_markdown(text: str, source: Source) -> None:
    if front := re.match(r"---\n\w.*?\n---\n", text, re.S):
        source.skip("options", front[0])
        text = "\n" * front[0].count("\n") + text[front.end():]
    prose: dict[int, str] = {}
    read_markdown_lines(enumerate(text.split("\n"), 1), source, prose)
    source.add_prose(prose, MARKDOWN_INLINE)


def read(name: str, text: str) -> Source:
    source = Source()
    (read_markdown if name.lower().endswith((".md", ".markdown")) else read_rst)(text, source)
    return source
