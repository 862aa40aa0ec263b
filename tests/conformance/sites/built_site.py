"""What a generator made of a repository, and the cache that keeps it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

SCRIPTS = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("DIGLOT_CACHE") or Path.home() / ".cache/diglot")
TOOLS = CACHE / "site-generators"
BUILDS = CACHE / "site-builds"
SKIPPED_FOLDERS = {".git", "node_modules", "__pycache__", ".venv"}
LANGUAGES = {"zh": r"(zh|cn)([-_](hans|cn|sg))*|chinese|中文|简体中文", "en": r"en([-_]\w+)?|english"}


@dataclass
class BuiltPage:
    """One address of a site. A page that stands in for a missing translation is not `own`."""

    source: str  # From the top of the repository. Empty if the generator made the page up.
    address: str
    language: str  # `zh`, `en`, or the code of another.
    subject: str  # What the translations of a page share.
    html: str = ""
    own: bool = True
    title: str = ""


@dataclass
class BuiltSite:
    pages: list[BuiltPage] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # The source of each other address.
    redirects: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def language_of(*names: object) -> str:
    """`zh` or `en` if one of the codes or names means it, or else the first."""
    for name in names:
        for language, pattern in LANGUAGES.items():
            if re.fullmatch(pattern, str(name), re.IGNORECASE):
                return language
    return str(names[0])


def is_literal(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(is_literal, [*value, *value.values()]))
    if isinstance(value, list):
        return all(map(is_literal, value))
    return value is None or isinstance(value, str | int | float)


def literals(values: Any, names: str) -> dict[str, Any]:
    """Those of the named settings that are plain data."""
    values = values if isinstance(values, dict) else {}
    return {name: values[name] for name in names.split() if name in values and is_literal(values[name])}


def files_of(folder: Path) -> Iterator[Path]:
    """In a fixed order, and without the links that lead out of the folder."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - SKIPPED_FOLDERS)
        for path in (Path(parent, name) for name in sorted(names)):
            if path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(folder.resolve())):
                yield path


def copy_files(source: Path, copy: Path) -> None:
    for path in files_of(source):
        target = copy / path.relative_to(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def inside(repository: Path, path: Path) -> Path:
    """A path that a configuration gives, which may not lead out of the repository."""
    if not path.resolve().is_relative_to(repository.resolve()):
        raise SystemExit(f"{path} lies outside the repository.")
    return path.resolve()


def run_generator(command: list[Any], folder: Path, log: Path) -> None:
    environment = {**os.environ, "PYTHONPATH": str(TOOLS / "python"), "NO_UPDATE_NOTIFIER": "1"}
    with log.open("a") as output:
        result = subprocess.run(["nice", *command], cwd=folder, env=environment, stdout=output, stderr=output,
                                stdin=subprocess.DEVNULL)
    if result.returncode != 0:
        raise SystemExit(f"{log.read_text()[-2000:]}\nThe build failed. Its whole log is {log}.")


def digest_of(paths: list[Path], top: Path) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(os.fsencode(path.relative_to(top)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def cached_build(repository: Path, generator: str, build: Callable[[Path, Path], BuiltSite]) -> BuiltSite:
    """Calls `build` with a copy of the repository and a folder to work in, unless its result is kept."""
    scripts = [SCRIPTS / "built_site.py", SCRIPTS / "requirements.txt", SCRIPTS / "package.json",
               *sorted(SCRIPTS.glob(f"{generator}_*.*"))]
    scripts += sorted(SCRIPTS.glob("script_*.*")) if any(each.suffix == ".js" for each in scripts) else []
    content = digest_of(list(files_of(repository)), repository)
    work = BUILDS / f"{repository.name}-{generator}-{content}-{digest_of(scripts, SCRIPTS)}"
    if not (work / "site.json").exists():
        shutil.rmtree(work, ignore_errors=True)
        copy_files(repository, work / "copy")
        site = build(work / "copy", work)
        shutil.rmtree(work / "copy")
        (work / "site.partial").write_text(json.dumps(asdict(site), ensure_ascii=False), encoding="utf-8")
        (work / "site.partial").rename(work / "site.json")
    return site_from(work / "site.json")


def site_from(file: Path) -> BuiltSite:
    kept = json.loads(file.read_text(encoding="utf-8"))
    return BuiltSite(**{**kept, "pages": [BuiltPage(**page) for page in kept["pages"]]})
