"""Find a repository's Hugo sites, and build them with layouts and shortcodes of our own."""

import filecmp
import json
import re
import shutil
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import yaml

from built_site import BuiltPage, BuiltSite, files_of, inside, language_of, literals, run_generator

CONFIGURATION = r"(hugo|config)\.(toml|ya?ml|json)"
SETTINGS = """baseurl contentdir staticdir defaultcontentlanguage defaultcontentlanguageinsubdir
    disablelanguages permalinks uglyurls disablepathtolower removepathaccents ignorefiles enableemoji
    taxonomies disablekinds builddrafts buildfuture buildexpired"""
LANGUAGE_SETTINGS = "contentdir staticdir weight languagecode languagename disabled permalinks"
MARK = "compared page:"
LAYOUT = MARK + """{{ $file := "" }}{{ with .File }}{{ $file = .Filename }}{{ end }}
{{ dict "file" $file "address" .RelPermalink "code" .Lang "subject" .TranslationKey "title" .Title
        "html" .Content | jsonify | safeHTML }}"""
SHORTCODE = re.compile(r"\{\{([<%])\s*(/?)\s*(\w[\w/-]*)")
BUILT_IN = {"ref", "relref", "figure", "highlight"}
# Between `{{< >}}`, a theme's shortcode renders Markdown itself.
RENDERING_BOX = """{{ if hasPrefix (trim .Inner " \\n\\t") "<" }}{{ .Inner }}{{ else -}}
{{ .InnerDeindent | .Page.RenderString }}{{ end }}"""


def lowered(value: Any) -> Any:
    """Hugo's keys have no case."""
    if isinstance(value, dict):
        return {str(key).lower(): lowered(each) for key, each in value.items()}
    return list(map(lowered, value)) if isinstance(value, list) else value


def read_data(file: Path) -> dict[str, Any]:
    try:
        text = file.read_text(encoding="utf-8-sig")
        data = tomllib.loads(text) if file.suffix == ".toml" else yaml.safe_load(text)
    except (ValueError, yaml.YAMLError):
        return {}
    return lowered(data) if isinstance(data, dict) else {}


def settings_in(folder: Path) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for file in sorted(folder.glob("*.*")) + sorted(folder.glob("config/_default/*.*")):
        if re.fullmatch(CONFIGURATION, file.name):
            settings |= read_data(file)
        elif file.parent != folder and file.stem.startswith("languages."):
            settings.setdefault("languages", {})[file.stem.partition(".")[2]] = read_data(file)
        elif file.parent != folder:
            data = read_data(file)
            settings[file.stem] = data.get(file.stem, data)
    return settings


def find(repository: Path) -> list[Path]:
    folders = {file.parents[2] if file.parent.name == "_default" else file.parent
               for file in files_of(repository) if re.fullmatch(CONFIGURATION, file.name)
               and not {"themes", "_vendor"} & set(file.relative_to(repository).parts)}
    return [folder for folder in sorted(folders)
            if {"baseurl", "languages"} & set(settings := settings_in(folder))
            and (folder / settings.get("contentdir", "content")).is_dir()]


def our_settings(theirs: dict[str, Any], folder: Path, repository: Path) -> dict[str, Any]:
    ours = literals(theirs, SETTINGS)
    ours["languages"] = {code: literals(each, LANGUAGE_SETTINGS)
                         for code, each in theirs.get("languages", {}).items()} or {
        ours.get("defaultcontentlanguage", "en"): literals(theirs, "languagecode")}
    # Hugo 0.131 gives a language no pages if its folder is also the whole site's, which older versions allow.
    if all("contentdir" in each for each in ours["languages"].values()):
        ours.pop("contentdir", None)
    mounts = [literals(mount, "source target lang") for mount in theirs.get("module", {}).get("mounts", [])
              if re.match("content|static", mount.get("target", ""))]
    for place in [ours, *ours["languages"].values(), *mounts]:
        for paths in literals(place, "contentdir staticdir source").values():
            for path in paths if isinstance(paths, list) else [paths]:
                inside(repository, folder / path)
    # Templates among the content, and the formats that need another program.
    ours["ignorefiles"] = [*ours.get("ignorefiles", []), r"\.(gotmpl|adoc|asciidoc|ad|rst|pandoc|pdc)$"]
    ours["disablekinds"] = [*ours.get("disablekinds", []), "rss", "sitemap", "404", "robotstxt"]
    formats = {*theirs.get("outputformats", {}), "print"} - {"html", "rss", "json"}
    return {**ours, "module": {"mounts": mounts}, "reflinkserrorlevel": "WARNING",
            "markup": {**literals(theirs.get("markup"), "goldmark"), "highlight": {"codefences": False}},
            "outputformats": {name: {"mediatype": "text/plain", "basename": name} for name in formats},
            "security": {"exec": {"allow": ["none"]}, "http": {"urls": ["none"]}}}


def pins_old_hugo(folder: Path, repository: Path) -> bool:
    """Before 0.123, Hugo left the links and images of a site with several languages as they were written."""
    files = [top / name for top in (folder, repository) for name in ("netlify.toml", "package.json")]
    texts = [file.read_text("utf-8", "replace") for file in files + [*repository.glob(".github/workflows/*")]
             if file.is_file()]
    versions = re.findall(r"(?i)hugo[-_](?:version|extended)\W{1,8}v?0\.(\d+)", "\n".join(texts))
    return bool(versions) and all(int(each) < 123 for each in versions)


def write_layouts(folder: Path) -> None:
    """A shortcode becomes a box around its content, or nothing."""
    shutil.rmtree(folder / "layouts", ignore_errors=True)
    layouts = {"_default/single": LAYOUT, "_default/list": LAYOUT}
    for file in files_of(folder):
        is_page = file.suffix in (".md", ".markdown", ".html")
        for bracket, closes, name in SHORTCODE.findall(file.read_text("utf-8", "replace") if is_page else ""):
            if name not in BUILT_IN and (closes or f"shortcodes/{name}" not in layouts):
                box = "{{ .Inner }}" if bracket == "%" else RENDERING_BOX
                layouts[f"shortcodes/{name}"] = box if closes else '{{ "" }}'
    for name, text in layouts.items():
        (folder / "layouts" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "layouts" / f"{name}.html").write_text(text)


def source_of(file: Path, candidates: list[Path], own_folder: Path) -> Path | None:
    """Hugo does not tell where it copied a file from: it is the same file with the most similar path."""
    def likeness(source: Path) -> tuple[bool, int]:
        pairs = zip(reversed(file.parts[:-1]), reversed(source.parts[:-1]))
        shared = next((at for at, (one, other) in enumerate(pairs) if one.lower() != other.lower()), 0)
        return source.is_relative_to(own_folder), shared
    copies = [each for each in candidates if filecmp.cmp(file, each, shallow=False)]
    return max(copies, key=likeness, default=None)


def read_output(out: Path, settings: dict[str, Any], folder: Path, repository: Path,
                built: BuiltSite) -> None:
    base = urlsplit(settings.get("baseurl", "")).path.rstrip("/") + "/"
    languages = settings["languages"]
    named = defaultdict(list)
    for file in files_of(folder):
        named[file.name.lower()] += [] if "themes" in file.relative_to(folder).parts else [file]
    for file in files_of(out):
        path = file.relative_to(out)
        text = file.read_text("utf-8", "replace") if file.suffix == ".html" else ""
        if text.startswith(MARK):
            page = json.loads(text.removeprefix(MARK))
            source, code = Path(page["file"]), page["code"]
            is_markdown = source.suffix in (".md", ".markdown") and source.is_relative_to(repository)
            language = language_of(code, *literals(languages.get(code), "languagecode languagename").values())
            built.pages.append(BuiltPage(str(source.relative_to(repository)) if is_markdown else "",
                                         unquote(page["address"]), language, f"{out.name}/{page['subject']}",
                                         page["html"] or "", True, page["title"]))
        elif moved := re.search(r'http-equiv="refresh" content="0; url=([^"]*)"', text):
            built.redirects[base + str(path).removesuffix("index.html")] = unquote(urlsplit(moved[1]).path)
        else:
            default = languages.get(settings.get("defaultcontentlanguage", "en"), {})
            own = languages.get(path.parts[0]) or default
            static = folder / "static" / path
            source = static if static.is_file() else \
                source_of(file, named[file.name.lower()], folder / own.get("contentdir", "content"))
            built.files[base + str(path)] = str(source.relative_to(repository)) if source else ""
            file.unlink()


def build(repository: Path, work: Path) -> BuiltSite:
    built = BuiltSite()
    for number, folder in enumerate(find(repository)):
        settings, out = our_settings(settings_in(folder), folder, repository), work / f"site-{number}"
        if any(folder.glob("layouts/**/render-link*")):
            built.notes.append("built without the site's own template for links")
        if pins_old_hugo(folder, repository):
            built.notes.append("built without Hugo's templates for links, which the site's version lacks")
            settings["markup"].setdefault("goldmark", {}).update(
                duplicateresourcefiles=True,
                renderhooks={kind: {"enabledefault": False} for kind in ("link", "image")})
        write_layouts(folder)
        for name in ("data", "i18n", "assets", "config"):
            shutil.rmtree(folder / name, ignore_errors=True)
        (work / "hugo.json").write_text(json.dumps(settings), encoding="utf-8")
        run_generator(["hugo", "--config", work / "hugo.json", "--destination", out,
                       "--cacheDir", work / "cache"], folder, work / "log")
        read_output(out, settings, folder, repository, built)
    return built
