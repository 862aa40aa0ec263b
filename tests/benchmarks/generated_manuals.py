"""A manual with a large catalogue and one with a large notebook, each the same in every run."""

import base64
import random
import struct
import zlib
from pathlib import Path

import nbformat
from babel.messages import Catalog
from babel.messages.pofile import write_po
from nbformat import v4

# These give the sizes of the largest real files that were found: 26,000 lines, and 1.3 MB.
PAGES = 86
SECTIONS = 5
CELL_PAIRS = 150
# One message in so many has changed since the catalogue was written.
CHANGED = 500
ENGLISH = """circuit gate tensor state backend returns the of a with each applies measures noise channel
    matrix qubit index value given order random sample graph node edge shape type default list""".split()
CHINESE = "电路 门 张量 状态 后端 返回 的 每个 应用 测量 噪声 信道 矩阵 比特 索引 数值 给定 顺序 随机 采样".split()
CONF = "extensions = {extensions}\nlanguage = 'en'\nlocale_dirs = ['locales']\n"
INDEX = "Manual\n======\n\n.. toctree::\n   :glob:\n\n   api/*\n"


def sentence(chance: random.Random, words: int) -> str:
    return " ".join(chance.choices(ENGLISH, k=words)).capitalize()


def lay_out(folder: Path, extensions: list[str]) -> None:
    (folder / "api").mkdir(parents=True)
    (folder / "conf.py").write_text(CONF.format(extensions=extensions))
    (folder / "index.rst").write_text(INDEX)


def write_page(file: Path, catalogue: Catalog, chance: random.Random) -> None:
    lines: list[str] = []

    def add(words: int, marker: str = "", ending: str = "") -> None:
        text = sentence(chance, words) + ending
        lines.append(marker + text)
        msgid = f"Formerly, {text}" if len(catalogue) % CHANGED == CHANGED - 1 else text
        msgstr = "".join(chance.choices(CHINESE, k=words)) + ending
        catalogue.add(msgid, msgstr, [(f"../../api/{file.name}", len(lines))])

    for section in range(SECTIONS):
        add(4)
        lines += [("-" if section else "=") * len(lines[-1]), ""]
        for ending in ".", " ``value``.", " :doc:`/index`.":
            add(24, ending=ending)
            lines.append("")
        for _ in range(9):
            add(9, "- ", ".")
        lines += ["", ".. code-block:: python", "", f"   result = circuit.measure({section})", ""]
    file.write_text("\n".join(lines))


def with_catalogue(folder: Path) -> Path:
    chance = random.Random(1)
    lay_out(folder, [])
    catalogue = Catalog(locale="zh_CN", fuzzy=False)
    for number in range(PAGES):
        write_page(folder / f"api/page_{number}.rst", catalogue, chance)
    (folder / "locales/zh_CN/LC_MESSAGES").mkdir(parents=True)
    with (folder / "locales/zh_CN/LC_MESSAGES/api.po").open("wb") as stream:
        write_po(stream, catalogue)
    return folder


def picture(chance: random.Random, side: int) -> str:
    """A grey PNG of noise, in Base64."""
    rows = b"".join(b"\0" + chance.randbytes(side) for _ in range(side))
    header = struct.pack(">2I5B", side, side, 8, 0, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n"
    for chunk in b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND":
        png += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return base64.b64encode(png).decode()


def with_notebook(folder: Path) -> Path:
    chance = random.Random(1)
    lay_out(folder, ["nbsphinx"])
    cells = [v4.new_markdown_cell("# Tutorial", id="title")]
    for number in range(CELL_PAIRS):
        prose = [f"## {sentence(chance, 4)}", *(f"{sentence(chance, 90)} $x_{line}$." for line in range(5))]
        code = [f"value_{line} = circuit.measure({line})  # {sentence(chance, 6)}" for line in range(14)]
        printed = "".join(f"step {line}: {chance.random()}\n" for line in range(20))
        outputs = [v4.new_output("stream", text=printed)]
        if number % 5 == 0:
            outputs.append(v4.new_output("display_data", {"image/png": picture(chance, 112)}))
        cells += [v4.new_markdown_cell("\n\n".join(prose), id=f"prose-{number}"),
                  v4.new_code_cell("\n".join(code), id=f"code-{number}", execution_count=number + 1,
                                   outputs=outputs)]
    nbformat.write(v4.new_notebook(cells=cells, metadata={"language_info": {"name": "python"}}),
                   folder / "api/tutorial.ipynb")
    return folder
