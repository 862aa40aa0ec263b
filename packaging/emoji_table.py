"""Writes the short names of emoji as JSON: GitHub's and Twemoji's, from PyMdown Extensions."""

import json
import sys
from pathlib import Path

from pymdownx import gemoji_db, twemoji_db


def characters(entry: dict[str, str]) -> str:
    return "".join(chr(int(code, 16)) for code in entry.get("unicode_alt", entry["unicode"]).split("-"))


def main() -> None:
    table = {name.strip(":"): characters(index.emoji[meant])
             for index in (twemoji_db, gemoji_db)
             for name, meant in ({each: each for each in index.emoji} | index.aliases).items()
             if "unicode" in index.emoji[meant]}
    Path(sys.argv[1]).write_text(json.dumps(table, ensure_ascii=False, sort_keys=True), "utf-8")


if __name__ == "__main__":
    main()
