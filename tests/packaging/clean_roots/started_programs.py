"""Records the environment in which Diglot starts git, Python and the browser."""

from expecting import expect
from roots import HOME, Account

# Each stands before the system's program on the PATH. No real browser is in the root.
RECORDERS = {"git": 'exec /usr/bin/git "$@"', "python3": 'exec /usr/bin/python3 "$@"', "browser": ""}

# What a shell adds, and what Diglot asks of git and Python wherever it is installed.
USUAL = ("PWD=", "OLDPWD=", "SHLVL=", "_=", "GIT_", "PYTHON", "NO_COLOR=")


def record_started_programs(user: Account) -> None:
    (user.home / "started").mkdir()
    for name, ending in RECORDERS.items():
        recorder = user.home / "bin" / name
        recorder.write_text(f"#!/bin/sh\nenv >>{HOME}/started/{name}\n{ending}\n")
        recorder.chmod(0o755)
    user.variables["BROWSER"] = f"{HOME}/bin/browser"


def forget_started_programs(user: Account) -> None:
    for record in (user.home / "started").iterdir():
        record.unlink()


def expect_own_environment(user: Account) -> None:
    own = set(map("=".join, user.environment().items()))
    for name in RECORDERS:
        seen = {line for line in (user.home / "started" / name).read_text().splitlines()
                if not line.startswith(USUAL)}
        expect(f"{name} gets the user's environment and no more", seen == own, seen ^ own)
