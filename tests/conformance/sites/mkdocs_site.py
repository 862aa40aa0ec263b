"""Find a repository's MkDocs sites, and build them."""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import yaml

from built_site import SCRIPTS, BuiltPage, BuiltSite, files_of, inside, language_of, run_generator
from mkdocs_settings import by_name, read_settings, write_settings


class Configuration(NamedTuple):
    folder: Path
    settings: dict[str, Any]
    language: str
    fallback: Path | None = None  # The pages that stand in for those not translated.

    @property
    def pages(self) -> Path:
        return (self.folder / self.settings.get("docs_dir", "docs")).resolve()


def language_in(file: Path, settings: dict[str, Any]) -> str:
    theme = settings.get("theme")
    pages = Path(settings.get("docs_dir", "docs"))
    for name in [pages.name, *re.split(r"[._-]", file.stem, maxsplit=1)[1:], file.parent.name]:
        is_beside_english = name == file.parent.name and (file.parents[1] / "en").is_dir()
        if language_of(name) in ("zh", "en") or is_beside_english:
            return language_of(name)
    return language_of(theme.get("language", theme.get("locale", "en")) if isinstance(theme, dict) else "en")


def find(repository: Path) -> list[Configuration]:
    found: dict[Path, Configuration] = {}
    files = [file for file in files_of(repository) if re.fullmatch(r"mkdocs([._-].+)?\.ya?ml", file.name)]
    for file in sorted(files, key=lambda each: len(each.name)):
        try:
            settings = read_settings(file, repository)
        except yaml.YAMLError:
            continue
        site = Configuration(file.parent, settings, language_in(file, settings))
        if "site_name" in settings and site.pages.is_dir() and inside(repository, site.pages):
            found.setdefault(site.pages, site)
    # A translation that inherits from the original, or has no configuration, is laid over its pages.
    for original in [site for site in found.values() if language_of(site.folder.name) == site.language]:
        for folder in sorted(original.folder.parent.iterdir()):
            site = Configuration(folder, original.settings, language_of(folder.name), original.pages)
            own = found.get(site.pages)
            if own is None and site.pages.is_dir() and original.language == "en":
                found[site.pages] = site
            elif own and own is not original and \
                    Path(own.settings.get("INHERIT", "")).parent == original.folder:
                found[site.pages] = own._replace(fallback=original.pages)
    return list(found.values())


def borrow_pages(site: Configuration) -> dict[Path, Path]:
    """Copies in what the translation lacks, and tells where each copy is from."""
    borrowed = {}
    for file in files_of(site.fallback) if site.fallback else []:
        copy = site.pages / file.relative_to(site.fallback)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            borrowed[shutil.copyfile(file, copy)] = file
    return borrowed


def build(repository: Path, work: Path) -> BuiltSite:
    built = BuiltSite()
    sites = find(repository)
    bases: set[str] = set()
    for number, site in enumerate(sorted(sites, key=lambda each: (bool(each.fallback), each.language))):
        if site.language not in ("zh", "en") and "i18n" not in by_name(site.settings.get("plugins")):
            built.pages += [BuiltPage(str(file.relative_to(repository)), "", site.language, "")
                            for file in files_of(site.pages) if file.suffix == ".md"]
            continue
        base = urlsplit(str(site.settings.get("site_url") or "")).path.rstrip("/") + "/"
        base += f"{site.language}/" if base in bases else ""
        bases.add(base)
        borrowed = borrow_pages(site)
        more = {"site_dir": str(work / f"site-{number}"),
                "hooks": [str(SCRIPTS / "mkdocs_guard.py"), str(SCRIPTS / "mkdocs_record.py")]}
        file = write_settings(site.settings, site.folder, repository, more, built.notes)
        run_generator([sys.executable, "-BPm", "mkdocs", "build", "-f", file], site.folder, work / "log")
        record = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
        built.notes += record["notes"]
        for entry in record["published"]:
            path = Path(entry["source"])
            if not path.is_relative_to(repository):
                continue
            source = str(borrowed.get(path, path).relative_to(repository))
            if "html" not in entry:
                built.files[base + entry["address"]] = source
                continue
            address = base + unquote(entry["url"]).removeprefix("./")
            subject = re.sub(r"(^|/)README\.md$", r"\1index.md", entry["subject"])
            built.pages.append(BuiltPage(source, address, language_of(entry.get("language", site.language)),
                                         subject, entry["html"],
                                         entry.get("own", True) and path not in borrowed, entry["title"]))
    return built
