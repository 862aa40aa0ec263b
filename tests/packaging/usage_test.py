"""Usage: usage_test.py BUILD. Holds --help to convention, and the manual pages and completion to --help."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

build = Path(sys.argv.pop(1)).resolve()
sample = Path(__file__).resolve().parents[2] / "resources/sample"
PROGRAMS = ["diglot", "diglot-cli", "diglot-pdf"]


def run(program, *arguments, locale="C", language="en", **streams):
    """With no display and no settings."""
    environment = {"LC_ALL": locale, "LANGUAGE": language, "HOME": "/nonexistent"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    command = [build / "bin" / program, *arguments]
    return subprocess.run(command, env=environment, encoding="utf-8", timeout=60, **streams)


def generated(program, name):
    return build / "packaging" / program / name


def complete(*words):
    script = """. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); read -ra call < <(complete -p "$1")
        "${call[2]}" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf '%s\n' "${COMPREPLY[@]}" """
    command = ["bash", "-c", script, "bash", generated(words[0], "bash"), *words]
    return sorted(subprocess.check_output(command, cwd=sample, encoding="utf-8").split())


COMMANDS = re.findall(r"^  (\w+)", run("diglot-cli", "--help").stdout, re.M)
CALLS = [["diglot"], ["diglot-cli"], *(["diglot-cli", command] for command in COMMANDS)]


class UsageTest(unittest.TestCase):
    def test_help_and_version_go_to_standard_output(self):
        for program in PROGRAMS:
            for flags, start in [("--help -h", f"Usage: {program} "), ("--version -v", rf"{program} \d+\.")]:
                for outcome in (run(program, flag) for flag in flags.split()):
                    self.assertEqual((outcome.returncode, outcome.stderr), (0, ""), outcome)
                    self.assertRegex(outcome.stdout, "^" + start)
            with open("/dev/full", "w") as full:
                self.assertEqual(run(program, "--help", stdout=full).returncode, 2)

    def test_a_mistake_has_status_2(self):
        mistakes = [([*call, "--bogus"], "bogus") for call in [*CALLS, ["diglot-pdf"]]]
        mistakes += [(["diglot", "--source"], "--source"), (["diglot-pdf", "one"], "BOOK.pdf")]
        for call, named in mistakes:
            outcome = run(*call)
            self.assertEqual((outcome.returncode, outcome.stdout), (2, ""), outcome)
            self.assertRegex(outcome.stderr, f"^{call[0]}: .*{named}")

    def test_the_window_takes_options_of_qt(self):
        self.assertEqual(run("diglot", "-platform", "none", "--style=fusion", "--version").returncode, 0)

    def test_manual_pages_hold_every_line_of_help(self):
        for language in ["en", "zh_CN"]:
            for call in [*CALLS, ["diglot-pdf"]]:
                page = generated(call[0], f"{language}.1").read_text(encoding="utf-8")
                page = re.sub(r"\\f.|\\[&:]", "", page).replace(r"\-", "-").replace(r"\(aq", "'")
                text = run(*call, "--help", locale="C.UTF-8", language=language).stdout
                self.assertTrue(text.startswith({"en": "Usage", "zh_CN": "用法"}[language]))
                for part in re.split(r"\n|  +", text[text.index("diglot"):]):
                    self.assertIn(part, page)

    def test_completion_offers_every_command_and_option(self):
        self.assertIn("export", COMMANDS)
        self.assertEqual(complete("diglot-cli", ""), sorted(COMMANDS))
        for call in CALLS:
            flags = re.findall(r"^  (?:-\w, )?(--\S+)", run(*call, "--help").stdout, re.M)
            self.assertEqual(complete(*call, "--"), sorted(flags))
            script = generated(call[0], "zsh").read_text(encoding="utf-8")
            zsh = re.search(rf"^{call[1]}\) .*" if call[1:] else r"^ *_arguments .*", script, re.M)[0]
            self.assertEqual(re.findall(r"'\*?(--[\w-]+)=?\[", zsh), flags)

    def test_completion_offers_the_values_that_are_accepted(self):
        page = sample / "docs/index_en.rst"
        with tempfile.TemporaryDirectory() as out:
            needs = {"render": [page], "draft": [page],
                     "review": ["show", page], "export": [sample, "--out", out]}
            for call in CALLS[2:]:
                for flag in re.findall(r"^  (--\S+) .*the default", run(*call, "--help").stdout, re.M):
                    refusal = run(*call, *needs.get(call[1], []), flag, "?", cwd=sample).stderr
                    accepted = sorted(re.search(r"takes one of: (.*)\.", refusal)[1].split(", "))
                    self.assertEqual(complete(*call, flag, ""), accepted)

    def test_completion_knows_what_comes_next(self):
        for words, expected in {
            "diglot-cli review app": ["apply", "approve"],
            "diglot-cli review --as Name app": ["apply", "approve"],
            "diglot-cli review approve d": ["diglot.toml", "docs"],
            "diglot-cli export --to = p": ["pdf"],
            "diglot-cli export --out d": ["docs"],
            "diglot-cli rules parameter-na": ["parameter-names"],
            "diglot-cli check --since d": [],
            "diglot --sample d": ["diglot.toml", "docs"],
        }.items():
            self.assertEqual(complete(*words.split()), expected, words)


unittest.main()
