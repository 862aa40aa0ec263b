"""Cuts ICU's data, the largest file in the command line's archive, down to what Diglot and Qt ask of it."""

import re
import subprocess
import tempfile
from pathlib import Path

# Breaking text, spelling numbers out, and the names of currencies, languages, regions, units and time zones.
# Encodings, collation, transliteration and the names of characters stay.
UNUSED = ("brkitr", "rbnf", "curr", "lang", "region", "unit", "zone")

ASSEMBLY = """\
.section .note.GNU-stack, "", %progbits
.section .rodata
.balign 16
.globl icudt{version}_dat
.type icudt{version}_dat, %object
icudt{version}_dat: .incbin "{data}"
.size icudt{version}_dat, . - icudt{version}_dat
"""


def trim(library: Path) -> None:
    version = re.findall(r"\d+", library.name)[0]
    data = f"icudt{version}l.dat"
    with tempfile.TemporaryDirectory() as scratch:
        def run(*command: str | Path) -> None:
            subprocess.run(command, cwd=scratch, check=True)

        run("objcopy", "--output-target", "binary", "--only-section", ".rodata", library, data)
        Path(scratch, "unused.txt").write_text("".join(f"{folder}/*\n" for folder in UNUSED))
        run("/usr/sbin/icupkg", "--remove", "unused.txt", data)
        Path(scratch, "data.s").write_text(ASSEMBLY.format(version=version, data=data))
        run("g++", "-shared", "-nostdlib", "-s", f"-Wl,-soname,{library.name}", "data.s", "-o", library)
