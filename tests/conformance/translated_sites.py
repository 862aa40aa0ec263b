"""Find the Sphinx sites of a repository that have Chinese or English catalogues."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from sphinx.util.i18n import docname_to_domain

from sphinx_settings import Settings, read_settings

LANGUAGE = re.compile(r"en([-_]\w+)?|zh([-_](Hans|CN|SG))*", re.IGNORECASE)


class Site(NamedTuple):
    """Its paths start at the top of the repository, and so hold in any copy of it."""

    source: Path
    settings: Settings
    catalogues: dict[str, Path]  # The LC_MESSAGES folder of each language.
    compact: bool | str

    def catalogue(self, language: str, page: str) -> Path:
        return self.catalogues[language] / f"{docname_to_domain(page, self.compact)}.po"


def compactness(source: Path, folder: Path) -> bool | str:
    """The value of gettext_compact that the catalogues' names imply."""
    files = list(folder.rglob("*.po"))
    if any(file.parent != folder for file in files):
        return False
    if len(files) == 1 and not list(source.glob(f"{files[0].stem}*")):
        return files[0].stem
    return True


def site_of(conf: Path, folders: list[Path], repository: Path) -> Site | None:
    try:
        settings = read_settings(conf)
    except SyntaxError:
        return None  # A template for a conf.py, as a rule.
    source = conf.parent
    if "locale_dirs" in settings.computed:
        def nearness(folder: Path) -> int:
            return len(Path(os.path.commonpath([folder, source])).parts)
        places = [max(folders, key=nearness).parents[1]]
    else:
        places = [(source / each).resolve() for each in settings.values.get("locale_dirs", ["locales"])]
    own = [folder for place in reversed(places) for folder in folders if folder.parents[1] == place]
    if not own:
        return None
    compact = compactness(source, own[0]) if "gettext_compact" in settings.computed \
        else settings.values.get("gettext_compact", True)
    catalogues = {folder.parent.name: folder.relative_to(repository) for folder in own}
    return Site(source.relative_to(repository), settings, catalogues, compact)


def find_sites(repository: Path) -> list[Site]:
    folders = [folder for folder in sorted(repository.rglob("LC_MESSAGES"))
               if LANGUAGE.fullmatch(folder.parent.name) and not folder.is_symlink()
               and any(folder.rglob("*.po"))]
    confs = sorted(repository.rglob("conf.py")) if folders else []
    return list(filter(None, (site_of(conf, folders, repository) for conf in confs)))
