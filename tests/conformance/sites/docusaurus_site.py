"""Find a repository's Docusaurus sites, and compile their pages."""

import re
import shutil
from pathlib import Path
from typing import Any

from built_site import BuiltPage, BuiltSite, files_of, inside, language_of, literals
from script_sites import SCRIPT_ENDING, SOURCE_ADDRESS, compile_pages, published_files, run_script

SHARED_OPTIONS = "id path routeBasePath include exclude"
OPTIONS = {"docs": f"{SHARED_OPTIONS} includeCurrentVersion lastVersion onlyIncludeVersions "
                   "disableVersioning versions numberPrefixParser admonitions",
           "blog": f"{SHARED_OPTIONS} authorsMapPath", "pages": SHARED_OPTIONS}
LENIENCE = {"docs": {"onInlineTags": "ignore"}, "pages": {},
            "blog": {"onInlineTags": "ignore", "onInlineAuthors": "ignore",
                     "onUntruncatedBlogPosts": "ignore"}}


def find(repository: Path) -> list[Path]:
    return [file for file in files_of(repository)
            if re.fullmatch(rf"docusaurus\.config{SCRIPT_ENDING}", file.name)]


def entries(values: Any) -> list[tuple[str, Any]]:
    """Each plugin or preset is a name, or a name and its options."""
    lists = [each if isinstance(each, list) else [each] for each in values or []]
    return [(str(each[0]), (each[1:] or [{}])[0] or {}) for each in lists if each]


def content_plugins(theirs: dict[str, Any], folder: Path, repository: Path) -> list[list[Any]]:
    found = [(kind, options.get(kind)) for name, options in entries(theirs.get("presets"))
             if "classic" in name for kind in OPTIONS if options.get(kind) is not False]
    found += [(kind, options) for name, options in entries(theirs.get("plugins"))
              for kind in OPTIONS if name.endswith(f"content-{kind}")]
    plugins = []
    for kind, options in found or [(kind, {}) for kind in OPTIONS]:
        kept = {name: value for name, value in literals(options, OPTIONS[kind]).items() if value is not None}
        if not isinstance(kept.get("admonitions"), dict) or "keywords" not in kept["admonitions"]:
            kept.pop("admonitions", None)
        if inside(repository, folder / kept.get("path", "src/pages" if kind == "pages" else kind)).is_dir():
            plugins.append([f"@docusaurus/plugin-content-{kind}", {**kept, **LENIENCE[kind]}])
    return plugins


def our_settings(theirs: dict[str, Any], folder: Path, repository: Path) -> dict[str, Any]:
    i18n = theirs.get("i18n") or {}
    default = i18n.get("defaultLocale") or "en"
    locales = [each for each in i18n.get("locales") or [] if each] or \
        [each.name for each in folder.glob("i18n/*") if each.is_dir()]
    details = {code: literals(each, "path label htmlLang")
               for code, each in i18n.get("localeConfigs", {}).items()}
    hooks = {"onBrokenMarkdownLinks": "ignore", "onBrokenMarkdownImages": "ignore"}
    return {"title": "Site", "url": "https://example.org", "baseUrl": "/", "onDuplicateRoutes": "ignore",
            "staticDirectories": ["static"], **literals(theirs, "baseUrl trailingSlash staticDirectories"),
            "i18n": {**literals(i18n, "path"), "defaultLocale": default, "localeConfigs": details,
                     "locales": list(dict.fromkeys([default, *locales]))},
            "markdown": {**literals(theirs.get("markdown"), "format mdx1Compat anchors"), "hooks": hooks},
            "future": {"experimental_vcs": False}, "plugins": content_plugins(theirs, folder, repository)}


def build(repository: Path, work: Path) -> BuiltSite:
    built = BuiltSite(files=published_files(repository, SOURCE_ADDRESS, repository))
    sites = {file.parent: run_script("script_literals.js", work, file) for file in find(repository)}
    for number, (folder, theirs) in enumerate(sites.items()):
        settings = our_settings(theirs, folder, repository)
        for sidebars in folder.glob("*versioned_sidebars"):
            shutil.rmtree(sidebars)
        request = {"repository": str(repository), "folder": str(folder), "settings": settings}
        result = compile_pages("docusaurus_pages.js", request, repository, work)
        built.notes += result["notes"]
        # Where the default locale has a translation of its own, the original is what another locale shows.
        default = result["locales"][settings["i18n"]["defaultLocale"]]
        by_default = {page["source"] for page in default["pages"]}
        for code, locale in result["locales"].items():
            for page in locale["pages"]:
                page["own"] = page["own"] or page["source"] not in by_default
            language = language_of(code, *settings["i18n"]["localeConfigs"].get(code, {}).values())
            built.pages += [BuiltPage("", address, language, "") for address in locale["addresses"]]
            built.pages += [BuiltPage(**{**page, "subject": f"{number}/{page['subject']}"}, language=language)
                            for page in locale["pages"]]
            for static in settings["staticDirectories"]:
                served = inside(repository, folder / static)
                built.files |= published_files(served, locale["base"], repository)
    return built
