"""Ask a Diglot program for its --help, and take the answer apart."""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field


@dataclass
class Option:
    flags: list[str]
    value: str
    description: str

    @property
    def choices(self):
        """The values of a description such as "a (the default), b or c", which must be English."""
        if "(the default)" not in self.description:
            return []
        return [part.split()[0] for part in re.split(r",? or |, ", self.description.split(": ")[-1][:-1])]


@dataclass
class Help:
    synopsis: str
    summary: str
    options: list[Option] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    commands: dict[str, "Help"] = field(default_factory=dict)
    first_words: list[str] = field(default_factory=list)
    """What the first argument may be, where it is no path."""


def ask(program, *arguments, language="en"):
    # No settings, since the builder's choice of language would win over the locale.
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": language, "XDG_CONFIG_HOME": os.devnull}
    return subprocess.check_output([program, *arguments], env=environment, encoding="utf-8")


def read_help(program, *command, language="en"):
    usage, summary, *paragraphs = ask(program, *command, "--help", language=language).rstrip().split("\n\n")
    found = Help(usage[usage.index("diglot"):], summary)
    for line in "\n".join(paragraphs).splitlines():
        if row := re.fullmatch(r"  ((?:-\w, )?--[\w-]+)(?: (\S+))?  +(.+)", line):
            found.options.append(Option(row[1].split(", "), row[2] or "", row[3]))
        elif line.startswith("  "):
            name = line.split()[0]
            found.commands[name] = read_help(program, name, language=language)
        else:
            found.notes.append(line)
    if actions := re.search(r"\S+\|\S+", found.synopsis):
        found.first_words = actions[0].split("|")
    elif "[RULE]" in found.synopsis:
        found.first_words = [rule["name"] for rule in json.loads(ask(program, "rules", "--format", "json"))]
    return found
