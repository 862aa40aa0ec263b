"""Finds the shared libraries and the loader that programs and plugins need."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def needed_by(files: Iterable[Path]) -> dict[Path, Path]:
    """Maps each place under runtime/ to the file that goes there."""
    listing = subprocess.run(["ldd", *filter(is_elf, files)], env={"PATH": "/usr/bin:/bin"}, check=True,
                             stdout=subprocess.PIPE, text=True).stdout
    if missing := sorted(set(re.findall(r"^\t(\S+) => not found", listing, re.M))):
        raise SystemExit(f"The archive needs {', '.join(missing)}, which this system lacks.")
    libraries = {Path("lib", name): Path(path)
                 for name, path in re.findall(r"^\t(\S+) => (\S+)", listing, re.M)}
    return libraries | {Path("ld.so"): Path(re.findall(r"^\t(/\S+) \(", listing, re.M)[0])}
