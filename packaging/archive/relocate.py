"""Usage: relocate.py TREE

Makes what `cmake --install` put in TREE run on any Linux of this architecture, wherever it is moved.
The programs go to runtime/ with all that they need, and launchers take their place in bin/.
"""

import os
import shutil
import sys
from pathlib import Path

import contents
import icu_data
from libraries import needed_by
from licences import write_licences

HERE = Path(__file__).resolve().parent


def copy(source: Path, target: Path, mode: int = 0o644) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(mode)


def add_launchers(tree: Path, own_programs: list[str]) -> None:
    runtime = tree / "runtime"
    (runtime / "names").mkdir()
    for program in (runtime / "programs").iterdir():
        (runtime / "names" / program.name).symlink_to("../ld.so")
        folder = tree / "bin" if program.name in own_programs else runtime
        copy(HERE / "launch.sh", folder / program.name, 0o755)
    # A program looks for its helpers beside /proc/self/exe, which is the loader.
    if "diglot-pdf" in own_programs:
        (runtime / "diglot-pdf").symlink_to("../bin/diglot-pdf")


def relocate(tree: Path) -> None:
    runtime = tree / "runtime"
    runtime.mkdir()
    programs = list((tree / "bin").rename(runtime / "programs").iterdir())
    names = [program.name for program in programs]
    has_window = "diglot" in names
    files = contents.files_of(contents.COMMAND_LINE + (contents.WINDOW if has_window else []))
    files |= needed_by([*programs, *files.values()])
    for place, source in files.items():
        copy(source, runtime / place, 0o755 if os.access(source, os.X_OK) else 0o644)
    copy(HERE / "qt.conf", runtime / "qt.conf")
    if has_window:
        copy(HERE / "fonts.conf", runtime / "fontconfig/conf.d/00-archive.conf")
        # Chromium would create this folder as it starts, and uninstalling would leave it behind.
        (runtime / "resources/locales").symlink_to("../translations/qtwebengine_locales")
    else:
        icu_data.trim(next(runtime.glob("lib/libicudata.so.*")))
    add_launchers(tree, names)
    write_licences(files.values(), tree / "licences")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    os.umask(0o022)
    relocate(Path(sys.argv[1]).resolve())
