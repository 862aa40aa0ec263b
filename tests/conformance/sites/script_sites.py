"""What the two generators that are configured in JavaScript share."""

import json
import re
from pathlib import Path
from typing import Any

from built_site import SCRIPTS, TOOLS, files_of, run_generator

SCRIPT_ENDING = r"\.[cm]?[jt]sx?"
SOURCE_ADDRESS = "/@source/"  # Where a file is taken to be published that a bundler would rename.


def run_script(name: str, work: Path, *arguments: Path) -> Any:
    """Runs one of our scripts, and gives the JSON that it writes."""
    result = work / "result.json"
    run_generator(["env", f"NODE_PATH={TOOLS / 'node_modules'}", "node",
                   "--require", SCRIPTS / "script_guard.js", SCRIPTS / name, *arguments, result],
                  work, work / "log")
    return json.loads(result.read_text(encoding="utf-8"))


def compile_pages(name: str, request: dict[str, Any], repository: Path, work: Path) -> Any:
    """The repository's scripts are emptied first. Their names stay, since some stand for pages."""
    for file in files_of(repository):
        if re.fullmatch(rf"{SCRIPT_ENDING}|\.vue", file.suffix):
            file.write_bytes(b"")
    (work / "request.json").write_text(json.dumps(request), encoding="utf-8")
    return run_script(name, work, work / "request.json")


def published_files(folder: Path, address: str, repository: Path) -> dict[str, str]:
    return {address + str(file.relative_to(folder)): str(file.relative_to(repository))
            for file in files_of(folder)}
