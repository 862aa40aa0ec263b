"""Usage: generate.py PROGRAM FOLDER. Writes the program's manual pages and completion from its --help."""

import sys
from pathlib import Path

import completion
from help_text import ask, read_help
from man_page import HEADINGS, man_page

program, folder = map(Path, sys.argv[1:])
version = ask(program, "--version").split()[-1]
usages = {language: read_help(program, language=language) for language in HEADINGS}
files = {f"{code}.1": man_page(program.name, version, usage, code) for code, usage in usages.items()}
files["bash"] = completion.bash(program.name, usages["en"])
files["zsh"] = completion.zsh(program.name, usages["en"])
folder.mkdir(parents=True, exist_ok=True)
for name, text in files.items():
    (folder / name).write_text(text, encoding="utf-8")
