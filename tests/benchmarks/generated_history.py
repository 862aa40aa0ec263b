"""A repository whose guides in two languages were edited over thousands of commits."""

import random
import shutil
import subprocess
from pathlib import Path

PAIRS = 130
COMMITS = 2000
PARAGRAPHS = 40
WORDING = {"cn": "第 {0} 步：调用 `step_{0}`，等待 {1} 秒，再查看输出是否正确。",
           "en": "Step {0}: call `step_{0}`, wait for {1} seconds, and see whether the output is right."}


def guide(language: str, number: int, seconds: list[int]) -> bytes:
    title = f"指南 {number}" if language == "cn" else f"Guide {number}"
    paragraphs = (WORDING[language].format(step, each) for step, each in enumerate(seconds))
    return ("\n\n".join([f"# {title}", *paragraphs]) + "\n").encode()


def write(corpus: Path, repository: Path) -> None:
    """The corpus comes with the last commit. One edit in ten leaves a language behind."""
    chance = random.Random(1)
    seconds = {(pair, language): [10] * PARAGRAPHS for pair in range(PAIRS) for language in WORDING}
    stream = []
    for commit in range(COMMITS):
        pair, step = chance.randrange(PAIRS), chance.randrange(PARAGRAPHS)
        edited = [(pair, language) for language in WORDING][:1 if commit % 10 == 9 else 2]
        for each in edited:
            seconds[each][step] = commit
        stream.append(f"commit refs/heads/main\ncommitter Bench <bench@example.org> {10**9 + commit} +0000\n"
                      "data 4\nEdit\n".encode())
        for pair, language in edited if commit else seconds:
            text = guide(language, pair, seconds[pair, language])
            stream += [f"M 644 inline guides/guide{pair}_{language}.md\ndata {len(text)}\n".encode(), text]
    shutil.copytree(corpus, repository)
    git = ["git", "-C", repository, "-c", "user.name=Bench", "-c", "user.email=bench@example.org"]
    subprocess.run([*git, "init", "-q", "-b", "main"], check=True)
    subprocess.run([*git, "fast-import", "--quiet"], input=b"".join(stream), check=True)
    for command in ["reset", "-q", "--hard"], ["add", "-A"], ["commit", "-q", "-m", "Add the API"]:
        subprocess.run([*git, *command], check=True)
