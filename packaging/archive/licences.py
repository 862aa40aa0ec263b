"""Gives an archive the licence of each Debian package that it took a file from."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

INTRODUCTION = """\
The folder runtime holds files of these Debian packages. Each package's copyright notices and licence
are in the file of its name, beside this one. Where that refers to /usr/share/common-licenses, the text
is in the folder common-licenses. Debian publishes their source: apt-get source SOURCE=VERSION.
The libraries are linked dynamically, and can be replaced. None was changed, except that the archive of
the command line leaves out the parts of ICU's data that it does not use.

What Diglot's own programs contain is listed in share/doc.

PACKAGE SOURCE=VERSION
"""

# These are written when their package is installed, so dpkg does not list them.
GENERATED = {Path("/usr/share/mime"): "shared-mime-info"}


def packages_of(files: Iterable[Path]) -> list[str]:
    real = {path.resolve() for path in files}
    generated = {path for path in real if path.parent in GENERATED}
    # It fails on a file of no package, whose licence nobody would know.
    owners = subprocess.run(["dpkg-query", "--search", *(real - generated)], check=True,
                            stdout=subprocess.PIPE, text=True, env={"PATH": "/usr/bin:/bin"}).stdout
    named = {name for line in owners.splitlines() if not line.startswith("diversion ")
             for name in line.partition(": /")[0].split(", ")}
    return sorted(named | {GENERATED[path.parent] for path in generated})


def write_licences(files: Iterable[Path], folder: Path) -> None:
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses", symlinks=True)
    rows = subprocess.run(["dpkg-query", "--show", "--showformat",
                           "${Package} ${source:Package}=${source:Version}\n", *packages_of(files)],
                          check=True, stdout=subprocess.PIPE, text=True).stdout
    for row in rows.splitlines():
        package = row.split()[0]
        shutil.copyfile(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")
    (folder / "README").write_text(INTRODUCTION + rows, "utf-8")
