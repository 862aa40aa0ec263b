"""The row that measures the export of a MkDocs site."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import generated_site
import mkdocs_site
import report
from built_site import SCRIPTS, TOOLS, copy_files
from command_rows import time_export
from diglot_site import exported_site
from mkdocs_settings import safe_plugins, write_settings
from timing import Run, run, typical


def time_mkdocs(repository: Path, out: Path) -> Run:
    """Builds each configuration with the theme and its search, and adds the times up."""
    runs = []
    for number, site in enumerate(mkdocs_site.find(repository)):
        more = {"site_dir": str(out / str(number)), "hooks": [str(SCRIPTS / "mkdocs_guard.py")],
                "plugins": ["search", *safe_plugins(site.settings, site.folder, repository, [])]}
        file = write_settings(site.settings, site.folder, repository, more, [])
        runs.append(run(["env", f"--chdir={site.folder}", f"PYTHONPATH={TOOLS / 'python'}", sys.executable,
                         "-P", "-m", "mkdocs", "build", "--quiet", "--config-file", file]))
    return Run(sum(each.milliseconds for each in runs), max(each.megabytes for each in runs))


def mkdocs_export(bench: Any) -> Iterator[report.Line]:
    repository = bench.inputs.scratch.resolve() / "mkdocs"
    if bench.mkdocs_project:
        copy_files(bench.mkdocs_project, repository)
    else:
        generated_site.write_site(repository)
    pages = [page for page in exported_site(bench.cli, repository).pages if page.html]
    if not bench.mkdocs_project and len(pages) != len(list(repository.rglob("*.md"))):
        sys.exit("The export lacks pages that MkDocs builds.")
    ours = time_export(bench, repository, 5)
    theirs = typical(time_mkdocs(repository, repository.with_name(f"mkdocs-{number}")) for number in range(3))
    yield report.faster(f"`export --all` of a MkDocs site of {len(pages)} pages", ours,
                        "`mkdocs build` with Material", theirs, 20)
