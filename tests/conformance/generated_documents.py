"""Seeded documents made of the blocks of the fixtures, shuffled and damaged as a typist would damage them."""

import random
import re
from pathlib import Path

STRAY = ["*", "**", "`", "``", "_", "|", ":", "::", "\\", " ", "  ", "\n", "\n\n", "中", "，", "（", "- ", ".. "]


def damaged(block, chance):
    at = chance.randrange(len(block))
    lines = block.split("\n")
    line = chance.randrange(len(lines))
    return chance.choice([
        block,
        block[:at] + chance.choice(STRAY) + block[at:],
        block[:at] + block[at + 1:],
        "\n".join(lines[:line] + [" " + lines[line]] + lines[line + 1:]),
        "\n".join(lines[:line] + lines[line + 1:]),
        "\n".join("   " + each for each in lines),
    ])


def write(folder, count, seed):
    chance = random.Random(seed)
    fixtures = sorted((Path(__file__).parent / "fixtures").glob("*.rst"))
    texts = [path.read_text(encoding="utf-8") for path in fixtures]
    blocks = [block for text in texts for block in re.split(r"\n\n(?=\S)", text.strip())]
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number}.rst" for number in range(count)]
    for path in paths:
        chosen = chance.sample(blocks, 5)
        parts = [damaged(block, chance) + chance.choice(["\n\n"] * 5 + ["\n"]) for block in chosen]
        path.write_text("".join(parts), encoding="utf-8")
    return paths
