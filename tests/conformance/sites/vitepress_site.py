"""Find a repository's VitePress sites, and compile their pages."""

import re
import shutil
from pathlib import Path
from typing import Any

from built_site import BuiltPage, BuiltSite, files_of, inside, language_of, literals
from script_sites import SCRIPT_ENDING, SOURCE_ADDRESS, compile_pages, published_files, run_script

# Sites for tests and scaffolding are no manuals.
NO_MANUAL = {"__tests__", "test", "tests", "fixtures", "template", "templates"}


def find(repository: Path) -> list[Path]:
    return [file for file in files_of(repository)
            if re.search(rf"/\.vitepress/config(/index)?{SCRIPT_ENDING}$", str(file))
            and not NO_MANUAL & set(file.relative_to(repository).parts)]


def languages_of(theirs: dict[str, Any], pages: Path) -> dict[str, str]:
    """By the folder that a page is published in, of which `root` stands for all the others."""
    locales = theirs.get("locales") or {each.name: {} for each in pages.iterdir()
                                        if language_of(each.name) in ("zh", "en")}
    languages = {"root": language_of(theirs.get("lang") or "en")}
    for folder, locale in locales.items():
        names = [*literals(locale, "lang label").values(), languages.get(folder, folder)]
        languages[folder.strip("/") or "root"] = language_of(*names[:1 if "lang" in (locale or {}) else None])
    return languages


def build(repository: Path, work: Path) -> BuiltSite:
    built = BuiltSite(files=published_files(repository, SOURCE_ADDRESS, repository))
    sites = {Path(str(file).rpartition("/.vitepress/")[0]): run_script("script_literals.js", work, file)
             for file in find(repository)}
    for number, (folder, theirs) in enumerate(sites.items()):
        settings = {"base": "/", **literals(theirs, "base srcDir srcExclude cleanUrls")}
        if isinstance(theirs.get("rewrites"), dict):
            settings["rewrites"] = theirs["rewrites"]
        pages = inside(repository, folder / settings.get("srcDir", "."))
        shutil.rmtree(folder / ".vitepress")
        request = {"repository": str(repository), "folder": str(folder), "settings": settings}
        result = compile_pages("vitepress_pages.js", request, repository, work)
        built.notes += result["notes"]
        built.files |= published_files(pages / "public", result["base"], repository)
        languages = languages_of(theirs, pages)
        for page in result["pages"]:
            path = page.pop("path")
            first, _, rest = path.partition("/")
            locale, subject = (first, rest) if first in languages else ("root", path)
            address = result["base"] + re.sub(r"(^|/)index\.html$", r"\1", path.removesuffix(".md") + ".html")
            built.pages.append(BuiltPage(**page, address=address, language=languages[locale],
                                         subject=f"{number}/{subject}"))
    return built
