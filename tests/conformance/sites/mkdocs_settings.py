"""Read a repository's mkdocs.yml as data, and write one of our own with what is safe in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from built_site import inside, is_literal, literals

SETTINGS = "site_url use_directory_urls exclude_docs draft_docs not_in_nav nav validation"
EXTENSIONS = set("""
    abbr admonition attr_list codehilite def_list extra fenced_code footnotes gfm_admonition legacy_em
    md_in_html meta nl2br sane_lists smarty tables toc wikilinks""".split()) | {
    f"pymdownx.{name}" for name in """
    arithmatex betterem blocks.admonition blocks.caption blocks.definition blocks.details blocks.html
    blocks.tab caret critic details emoji escapeall extra fancylists highlight inlinehilite keys magiclink
    mark progressbar saneheaders smartsymbols snippets striphtml superfences tabbed tasklist tilde""".split()}
FUNCTIONS = {
    "markdown.extensions.toc": "slugify slugify_unicode",
    "material.extensions.emoji": "twemoji to_svg",
    "pymdownx.emoji": "twemoji gemoji emojione to_svg to_png to_alt",
    "pymdownx.slugs": "slugify uslugify uslugify_cased uslugify_encoded uslugify_cased_encoded gfm gfm_cased",
    "pymdownx.superfences": "fence_code_format fence_div_format",
}
# Neither `extensions` nor the switches for inspection are among them, since those run the project's code.
DOCSTRING_OPTIONS = """
    docstring_options docstring_style filters group_by_category heading heading_level inherited_members
    members members_order merge_init_into_class show_category_heading show_docstring_attributes
    show_docstring_description show_docstring_examples show_docstring_other_parameters
    show_docstring_parameters show_docstring_raises show_docstring_returns show_docstring_warns
    show_docstring_yields show_if_no_docstring show_root_full_path show_root_heading show_root_toc_entry
    show_submodules"""
DOCSTRING_LAYOUT = {"allow_inspection": False, "show_source": False, "show_bases": False}


@dataclass
class Tagged:
    """A YAML value with a tag, of which nothing is made."""

    tag: str
    value: Any


class Loader(yaml.SafeLoader):
    def tagged(self, tag: str, node: yaml.Node) -> Any:
        value = self.construct_mapping(node, True) if isinstance(node, yaml.MappingNode) else \
            self.construct_sequence(node, True) if isinstance(node, yaml.SequenceNode) else node.value
        if tag == "!ENV":
            return value[-1] if isinstance(value, list) and len(value) > 1 else None
        return Tagged(tag.replace("materialx.emoji", "material.extensions.emoji"), value)


class Dumper(yaml.SafeDumper):
    def tagged(self, data: Tagged) -> yaml.Node:
        return self.represent_mapping(data.tag, data.value) if data.value else \
            self.represent_scalar(data.tag, "")


Loader.add_multi_constructor("", Loader.tagged)
Dumper.add_representer(Tagged, Dumper.tagged)


def merged(parent: Any, child: Any) -> Any:
    if not isinstance(parent, dict) or not isinstance(child, dict):
        return child
    return {**parent, **{key: merged(parent.get(key), value) for key, value in child.items()}}


def read_settings(file: Path, repository: Path, depth: int = 0) -> dict[str, Any]:
    """With what it inherits. `INHERIT` is left as the path of the parent."""
    settings = yaml.load(file.read_text(encoding="utf-8-sig"), Loader)
    if not isinstance(settings, dict):
        return {}
    if isinstance(settings.get("INHERIT"), str) and depth < 10:
        settings["INHERIT"] = parent = inside(repository, file.parent / settings["INHERIT"])
        if parent.is_file():
            return merged(read_settings(parent, repository, depth + 1), settings)
    return settings


def by_name(entries: Any) -> dict[str, dict[str, Any]]:
    """Plugins or extensions, which may be a list or a mapping."""
    named: dict[str, dict[str, Any]] = {}
    for entry in [entries] if isinstance(entries, dict) else entries or []:
        for name, options in (entry if isinstance(entry, dict) else {entry: None}).items():
            name = str(name).removeprefix("markdown.extensions.").removeprefix("material/")
            named[name] = options if isinstance(options, dict) else named.get(name, {})
    return named


def is_safe(value: Any) -> bool:
    if isinstance(value, Tagged):
        kind, _, name = value.tag.removeprefix("tag:yaml.org,2002:python/").partition(":")
        module, _, function = name.rpartition(".")
        if kind == "object/apply":
            return name == "pymdownx.slugs.slugify" and is_literal(value.value) and \
                isinstance(value.value, dict)
        return kind == "name" and function in FUNCTIONS.get(module, "").split()
    if isinstance(value, dict | list):
        return all(map(is_safe, value.values() if isinstance(value, dict) else value))
    return is_literal(value)


def safe_extensions(settings: dict[str, Any], folder: Path, repository: Path, notes: list[str]) -> list[Any]:
    extensions = {}
    for name, options in by_name(settings.get("markdown_extensions")).items():
        if name not in EXTENSIONS:
            notes.append(f"built without the extension {name}")
            continue
        # The two bundles pass options on to other extensions, past the limits that are set below.
        options = {} if name.endswith("extra") else options
        extensions[name] = kept = {key: value for key, value in options.items() if is_safe(value)}
        kept.pop("pygments_formatter", None)
        if name == "pymdownx.snippets":
            bases = options.get("base_path", ["."])
            bases = [snippet_base(base, settings) for base in (bases if isinstance(bases, list) else [bases])]
            kept.update(base_path=[str(inside(repository, folder / base)) for base in bases],
                        restrict_base_path=True, url_download=False, check_paths=False)
        elif name == "pymdownx.arithmatex":
            kept["generic"] = True
        elif name == "pymdownx.emoji":
            kept.pop("options", None)
    return [{name: options} for name, options in extensions.items()]


def snippet_base(base: Any, settings: dict[str, Any]) -> str:
    if not isinstance(base, Tagged):
        return str(base)
    return str(base.value).replace("$config_dir", ".").replace("$docs_dir", settings.get("docs_dir", "docs"))


def safe_plugins(settings: dict[str, Any], folder: Path, repository: Path, notes: list[str]) -> list[Any]:
    plugins: list[Any] = []
    for name, options in by_name(settings.get("plugins")).items():
        if name == "autorefs":
            plugins.append(name)
        elif name == "i18n":
            plugins.append({name: {**literals(options, "docs_structure fallback_to_default"),
                                   "languages": safe_languages(options)}})
        elif name == "mkdocstrings":
            python = (options.get("handlers") or {}).get("python") or {}
            paths = [*literals(python, "paths").get("paths", []), "."]
            chosen = {**literals(python.get("options"), DOCSTRING_OPTIONS), **DOCSTRING_LAYOUT}
            plugins.append({name: {"handlers": {"python": {
                "paths": [str(path) for path in ((folder / each).resolve() for each in paths)
                          if path.is_relative_to(repository)], "options": chosen}}}})
        elif name != "search":
            notes.append(f"built without the plugin {name}")
    return plugins


def safe_languages(options: dict[str, Any]) -> list[dict[str, Any]]:
    languages = options.get("languages") or []
    if isinstance(languages, dict):  # As the plugin had it before version 1.
        default = options.get("default_language")
        languages = [{"locale": code, "default": code == default} for code in {default: None, **languages}]
    return [{"name": each.get("locale"), **literals(each, "locale default build nav nav_translations")}
            for each in languages]


def write_settings(settings: dict[str, Any], folder: Path, repository: Path, more: dict[str, Any],
                   notes: list[str]) -> Path:
    """`folder` is where the repository's own configuration lies."""
    ours = {"site_name": "Site", "theme": {"name": "material", "font": False}, **literals(settings, SETTINGS),
            "docs_dir": str(inside(repository, folder / settings.get("docs_dir", "docs"))),
            "markdown_extensions": safe_extensions(settings, folder, repository, notes),
            "plugins": safe_plugins(settings, folder, repository, notes), **more}
    file = folder / "comparison.yml"
    file.write_text(yaml.dump(ours, Dumper=Dumper, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return file
