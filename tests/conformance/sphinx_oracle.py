"""Sphinx's messages and pages for a site, built from a copy under a conf.py of our own."""

import os
import re
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.pofile import read_po

from stand_ins import write_stand_ins
from translated_sites import Site

AUTODOC = {"sphinx.ext.autodoc", "sphinx.ext.autosummary"}
EXTENSIONS = AUTODOC | {
    "sphinx.ext.napoleon", "sphinx.ext.autosectionlabel", "sphinx.ext.doctest", "sphinx.ext.extlinks",
    "sphinx.ext.todo", "myst_parser", "nbsphinx", "sphinx_design", "sphinx_tabs.tabs"}
SUBSTITUTES = {"myst_nb": "myst_parser", "recommonmark": "myst_parser", "m2r2": "myst_parser",
               "numpydoc": "sphinx.ext.napoleon"}
# The settings that bear on a page's text. None of them names code.
KEPT = re.compile(r"""project|version|release|language|(master|root)_doc|(in|ex)clude_patterns|default_role
    |rst_(pro|epi)log|numfig\w*|extlinks|templates_path|add_\w+|primary_domain|source_encoding
    |(autodoc|autoclass|autosummary|autosectionlabel|napoleon|gettext|todo)_\w+
    |myst_(enable_extensions|heading_anchors|substitutions|dmath_\w+|title_to_header)""", re.VERBOSE)


def copy_repository(repository: Path, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(repository, target, symlinks=True, ignore=shutil.ignore_patterns(".git", "*.mo"),
                    copy_function=shutil.copyfile)
    for folder, _, _ in target.walk():
        folder.chmod(0o755)
    # Without this mark Diglot's project would end at the page's folder, short of the packages.
    subprocess.run(["git", "init", "--quiet", target], check=True)


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream)


def extensions_of(site: Site) -> list[str]:
    named = [SUBSTITUTES.get(each, each) for each in site.settings.values["extensions"]]
    return [each for each in dict.fromkeys(named) if each in EXTENSIONS]


def left_out(site: Site) -> list[str]:
    """What the site's own build has and this one lacks."""
    extensions = {str(each) for each in site.settings.values["extensions"]} - EXTENSIONS
    return sorted(extensions) + sorted(filter(KEPT.fullmatch, site.settings.computed))


class Oracle:
    """Each build is made once in its folder, and found there the next time."""

    def __init__(self, repository: Path, site: Site, folder: Path) -> None:
        self.site, self.folder = site, folder
        self.copy = folder / "repository"
        self.source = self.copy / site.source
        if not (folder / "conf.py").exists():
            copy_repository(repository, self.copy)
            self.write_conf()

    def write_conf(self) -> None:
        values = self.site.settings.values
        settings: dict[str, Any] = {name: value for name, value in values.items() if KEPT.fullmatch(name)}
        extensions = extensions_of(self.site)
        if AUTODOC & set(extensions):
            settings["autodoc_mock_imports"] = write_stand_ins(self.copy, self.folder / "stand-ins")
            settings["autosummary_mock_imports"] = settings["autodoc_mock_imports"]
        # Autosummary's templates make pages, in Jinja's sandbox. The theme's are no part of a page.
        templates = [self.source / each for each in settings.get("templates_path", [])]
        for file in [file for folder in templates for file in folder.rglob("*.html")]:
            if file.resolve().is_relative_to(self.copy):
                file.unlink()
        locales = sorted({str(self.copy / each.parents[1]) for each in self.site.catalogues.values()})
        settings |= {
            "extensions": [*extensions, "inert_build"], "templates_path": list(map(str, templates)),
            "locale_dirs": locales, "gettext_compact": self.site.compact, "gettext_uuid": False,
            "nbsphinx_execute": "never", "smartquotes": False, "html_theme": "basic",
            "toc_object_entries": False,
            "html_sidebars": {"**": []}, "html_copy_source": False, "html_use_index": False}
        lines = [f"{name} = {value!r}\n" for name, value in settings.items()]
        (self.folder / "conf.py").write_text("".join(lines), encoding="utf-8")

    def command(self, builder: str, target: Path, **overrides: str) -> list[str | Path]:
        search_path = os.pathsep.join([str(Path(__file__).resolve().parent), str(self.folder / "stand-ins")])
        # -P keeps the current folder, which may be the repository, off the search path.
        return ["env", f"PYTHONPATH={search_path}", sys.executable, "-B", "-P", "-m", "sphinx", "-q",
                "-b", builder, "-c", self.folder, *(f"-D{key}={value}" for key, value in overrides.items()),
                self.source, target]

    def build(self, name: str, builder: str, **overrides: str) -> Path:
        result, partial = self.folder / name, self.folder / f"{name}.partial"
        if result.exists():
            return result
        print(f"Sphinx is building {name}…", file=sys.stderr)
        shutil.rmtree(partial, ignore_errors=True)
        (self.folder / "pandoc").mkdir(exist_ok=True)
        log = self.folder / f"{name}.log"
        with log.open("wb") as stream:
            status = subprocess.run(self.command(builder, partial, **overrides), stderr=stream)
        if status.returncode:
            raise RuntimeError(f"Sphinx failed:\n{log.read_text(errors='replace')[-2000:]}")
        return partial.rename(result)

    def messages(self) -> dict[str, list[str]]:
        """The msgids of each page."""
        folder = self.build("pot", "gettext", gettext_compact="0", locale_dirs="none")
        return {file.relative_to(folder).as_posix().removesuffix(".pot"):
                [message.id for message in read_catalogue(file) if message.id]
                for file in sorted(folder.rglob("*.pot"))}

    def pages(self, language: str | None) -> Path:
        """The folder of HTML pages in a language, or untranslated."""
        extensions = ",".join([*extensions_of(self.site), "inert_build", "api_prose"])
        if language is None:
            return self.build("html", "html", extensions=extensions, locale_dirs="none")
        return self.build(f"html-{language}", "html", extensions=extensions, language=language)

    def file_of(self, page: str) -> Path:
        files = [self.site.source / (page + suffix) for suffix in (".rst", ".md", ".ipynb")]
        return next((file for file in files if (self.copy / file).exists()), files[0])

    def is_notebook(self, page: str) -> bool:
        return page in self.notebooks

    @cached_property
    def notebooks(self) -> set[str]:
        files = self.source.rglob("*.ipynb")
        return {file.relative_to(self.source).with_suffix("").as_posix() for file in files}

    def failed_imports(self) -> int:
        log = (self.folder / "pot.log").read_text(errors="replace")
        return len(re.findall(r"^.*WARNING: .*failed to import", log, re.MULTILINE | re.IGNORECASE))
