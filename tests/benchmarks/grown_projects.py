"""Projects that are large in one dimension, each the same in every run.

Where a command prints no count of its own, each tenth item has a mistake for it to report.
"""

import json
import random
import re
import subprocess
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

ENGLISH = """circuit gate tensor state backend returns the of a with each applies measures noise channel
    matrix qubit index value given order random sample graph node edge shape type default list""".split()
CHINESE = """电路 门 张量 状态 后端 返回 该 的 一个 带有 每个 应用 测量 噪声 信道
    矩阵 比特 索引 数值 给定 顺序 随机 采样 图 节点 边 形状 类型 默认 列表""".split()
LANGUAGES = "cn", "en"
MISTAKE_EVERY = 10


def write(folder: Path, path: str, parts: Iterable[str]) -> None:
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_text("\n".join(parts) + "\n", encoding="utf-8")


def is_mistaken(number: int) -> bool:
    return number % MISTAKE_EVERY == 0


def words(seed: int, language: str, count: int) -> str:
    """The two languages of a seed say the same."""
    chosen = random.Random(seed).choices(CHINESE if language == "cn" else ENGLISH, k=count)
    return "".join(chosen) if language == "cn" else " ".join(chosen).capitalize()


def sentence(seed: int, language: str, ending: str = "") -> str:
    return f"{words(seed, language, 12)} {ending or f'``value_{seed}``'}{'。' if language == 'cn' else '.'}"


def paragraphs(seeds: Iterable[int], language: str) -> list[str]:
    return [sentence(seed, language) + "\n" for seed in seeds]


def title(seed: int, language: str, line: str = "=") -> str:
    return f"{words(seed, language, 3)} {seed}\n{line * 40}\n"


def name_of(number: int) -> str:
    """A word that no other number has."""
    return "zq" + "".join("bcdfghjklm"[int(digit)] for digit in f"{number:06}")


def chinese_name_of(number: int) -> str:
    return "".join("甲乙丙丁戊己庚辛壬癸"[int(digit)] for digit in f"{number:06}")


def write_pair(folder: Path, stem: str, seeds: range, ending: str = "") -> None:
    for language in LANGUAGES:
        write(folder, f"{stem}_{language}.rst",
              [title(seeds[0], language), *paragraphs(seeds, language), ending.format(language=language)])


def write_linked_pages(folder: Path, stems: list[str], pattern: str) -> None:
    write(folder, "conf.py", ["project = 'grown'"])
    for language in LANGUAGES:
        write(folder, f"index_{language}.rst",
              [title(0, language), f".. toctree::\n   :glob:\n\n   {pattern}_{language}"])
    for number, stem in enumerate(stems):
        linked = "nowhere" if is_mistaken(number) else stems[number - 1]
        write_pair(folder, stem, range(number, number + 3), f":doc:`/{linked}_{{language}}`")


def pages(folder: Path, count: int) -> None:
    write_linked_pages(folder, [f"guide/page_{number}" for number in range(count)], "guide/*")


def folders(folder: Path, count: int) -> None:
    write_linked_pages(folder, [f"part_{number}/page" for number in range(count)], "*/page")


def function(number: int) -> str:
    return (f'def function_{number}(x, axis=None):\n    """{sentence(number, "en")}\n\n    Args:\n'
            '        x (Tensor): The input.\n        axis (int, optional): The axis. Default: None.\n'
            '    """\n')


def entries(folder: Path, count: int) -> None:
    write(folder, "pkg/__init__.py", map(function, range(count)))
    write(folder, "api_cn.rst", [title(0, "cn"), *(
        f".. py:function:: pkg.function_{number}(x, axis=None)\n\n    {sentence(number, 'cn')}\n\n    参数：\n"
        f"        - **{'y' if is_mistaken(number) else 'x'}** (Tensor) - 输入。\n"
        "        - **axis** (int，可选) - 维度。默认值：None。\n" for number in range(count))])


def labels(folder: Path, count: int) -> None:
    write(folder, "conf.py", ["project = 'grown'"])
    for language in LANGUAGES:
        sections = [title(count, language)]
        for number in range(count):
            link = f":ref:`{language}-{count + number if is_mistaken(number) else number - 1}`"
            sections += [f".. _{language}-{number}:\n", title(number, language, "-"),
                         sentence(number, language, link) + "\n"]
        write(folder, f"index_{language}.rst", sections)


def blocks(folder: Path, count: int) -> None:
    write_pair(folder, "guide", range(count))


def missing_blocks(folder: Path, count: int) -> None:
    """Half of them lie between translated blocks, and half make the end of the page."""
    def block(number: int, language: str) -> str:
        return title(number, language, "-") if number % 7 == 0 else sentence(number, language) + "\n"

    write(folder, "guide_en.rst", [title(0, "en"), *(block(number, "en") for number in range(count * 2))])
    write(folder, "guide_cn.rst",
          [title(0, "cn"), *(block(number, "cn") for number in range(count * 3 // 2) if number % 3 != 1)])


def terms(folder: Path, count: int) -> None:
    """The text grows with the glossary, and each paragraph uses one term."""
    write(folder, "glossary.csv", ["english,chinese,avoid", *(
        f"{name_of(number)},{chinese_name_of(number)}子,{chinese_name_of(number)}丑\n{name_of(number)}Py,,"
        for number in range(count))])
    write(folder, "guide_en.md", (sentence(number, "en", f"{name_of(number)} `x{number}`") + "\n"
                                  for number in range(count)))
    write(folder, "guide_cn.md", (
        sentence(number, "cn", f"`x{number}` {chinese_name_of(number)}{'丑' if is_mistaken(number) else '子'}")
        + "\n" for number in range(count)))


def modules(folder: Path, count: int) -> None:
    write(folder, "pkg/__init__.py",
          (f"from .module_{number} import Class_{number}" for number in range(count)))
    for number in range(count):
        write(folder, f"pkg/module_{number}.py", [
            f"from .module_{number // 2} import Class_{number // 2}\n",
            f"class Class_{number}:\n    def run(self, x): 'Runs.'\n", function(number)])


def star_imports(folder: Path, count: int) -> None:
    """Twenty packages gather the modules, which take each other's names too."""
    parts = 20
    write(folder, "pkg/__init__.py", (f"from .part_{part} import *" for part in range(parts)))
    for part in range(parts):
        numbers = range(part, count, parts)
        write(folder, f"pkg/part_{part}/__init__.py",
              (f"from .module_{number} import *" for number in numbers))
        for number in numbers:
            own = range(number * 10, number * 10 + 10)
            write(folder, f"pkg/part_{part}/module_{number}.py", [
                f"from .module_{part} import *" if number > part else "",
                f"__all__ = {[f'function_{each}' for each in own]}" if part % 2 else "", *map(function, own)])


def write_event(folder: Path, number: int, action: str, more: str) -> None:
    write(folder, f".diglot/reviews/guide_cn.rst.review/{number + 1:04}-{action}-{number:08x}.toml",
          [f'version = {2 if action == "comment" else 1}\naction = "{action}"\nby = "Reviewer {number}"',
           'at = "2026-12-25T12:00:00Z"', more])


def reviews(folder: Path, count: int) -> None:
    """Each approval of the one page is by another reviewer."""
    write_pair(folder, "guide", range(5))
    digests = [f'[{code}]\npage = "{sha256((folder / f"guide_{language}.rst").read_bytes()).hexdigest()}"'
               for code, language in (("zh", "cn"), ("en", "en"))]
    for number in range(count):
        write_event(folder, number, "approve", "\n".join(digests))


def comments(folder: Path, count: int) -> None:
    """The page grows with them: each paragraph has one, and some have been edited since."""
    write_pair(folder, "guide", range(count))
    for number in range(count):
        before, text = sentence(number - 1, "en") if number else title(0, "en"), sentence(number, "en")
        quote = text[:-20] + (" formerly" if is_mistaken(number) else "")
        write_event(folder, number, "comment", "\n".join([
            f'thread = "{number:08x}"\nmessage = "A typo."\n[anchor]\nlanguage = "en"\ntext = "page"',
            f'quote = "{quote}"\nbefore = {json.dumps(before[-48:])}\nafter = "{text[-20:]}"']))


def commits(folder: Path, count: int) -> None:
    """Each commit rewrites a paragraph of one of twenty pages in English, or follows the last one in Chinese.
    The last twenty are not followed. A paragraph's code tells the commit that wrote it."""
    page_count, size = 20, 10
    seeds = {(page, language): list(range(-size, 0)) for page in range(page_count) for language in LANGUAGES}

    def commit(number: int, changed: Iterable[tuple[int, str]]) -> bytes:
        stream = f"commit refs/heads/main\ncommitter A <a@example.org> {10**9 + number * 60} +0000\ndata 0\n"
        for page, language in changed:
            text = "\n".join([title(page, language), *(
                f"``at_{seed}`` {sentence(seed, language)}\n" for seed in seeds[page, language])])
            stream += f"M 644 inline page_{page}_{language}.rst\ndata {len(text.encode())}\n{text}\n"
        return stream.encode()

    history = [commit(0, seeds)]
    for number in range(count):
        is_followed = number < count - page_count
        change = number // 2 if is_followed else number
        side = change % page_count, "cn" if is_followed and number % 2 else "en"
        seeds[side][change // page_count % size] = change
        history.append(commit(number + 1, [side]))
    git = ["git", "-C", str(folder)]
    subprocess.run([*git, "init", "--quiet", "--initial-branch=main"], check=True)
    subprocess.run([*git, "fast-import", "--quiet"], input=b"".join(history), check=True)
    subprocess.run([*git, "reset", "--quiet", "--hard"], check=True)


def commits_seen(report: str) -> int:
    """Only history tells which language is behind, and the last commit's number is in that problem."""
    behind = [line for line in report.split("\n") if "stale-translation" in line]
    return max((int(number) + 1 for line in behind for number in re.findall(r"at_(\d+)", line)), default=0)


def messages(folder: Path, count: int) -> None:
    """One page has them all."""
    write(folder, "conf.py", ["language = 'en'\nlocale_dirs = ['locales']"])
    write(folder, "index.rst", paragraphs(range(count), "en"))
    write(folder, "locales/zh_CN/LC_MESSAGES/index.po", [
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n', *(
            f'#: ../../index.rst:{2 * number + 1}\nmsgid "{sentence(number, "en")}"\n'
            f'msgstr "{sentence(number, "cn", "数值" if is_mistaken(number) else "")}"\n'
            for number in range(count))])


def cells(folder: Path, count: int) -> None:
    def cell(number: int, language: str) -> dict[str, object]:
        if number % 2:
            return {"cell_type": "markdown", "source": sentence(number, language)}
        name = "other" if language == "cn" and is_mistaken(number) else "print"
        return {"cell_type": "code", "execution_count": number, "source": f"{name}({number})",
                "outputs": [{"output_type": "stream", "name": "stdout", "text": f"{number}\n"}]}

    for language in LANGUAGES:
        all_cells = [cell(number, language) | {"id": f"c{number}", "metadata": {}} for number in range(count)]
        write(folder, f"guide_{language}.ipynb", [json.dumps(
            {"cells": all_cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}, indent=1)])


def problems(folder: Path, count: int) -> None:
    """One page has them all, and each has a safe fix."""
    write(folder, "guide_cn.md", (
        f"{words(number, 'cn', 3)} Python 和 NumPy 的Tensor 是{words(number, 'cn', 6)}。\n"
        for number in range(count)))
