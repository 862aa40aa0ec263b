"""What diglot-cli makes of a repository, in the form that the generators' builds have."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from built_site import BuiltPage, BuiltSite


def run(cli: Path, *arguments: str | Path) -> str:
    result = subprocess.run([cli, *arguments], capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode != 0:
        raise SystemExit(f"diglot-cli {arguments[0]} failed:\n{result.stderr[-2000:]}")
    return result.stdout


def exported_site(cli: Path, repository: Path) -> BuiltSite:
    site = BuiltSite()
    listed = json.loads(run(cli, "status", repository, "--format", "json"))["pages"]
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "site")
        run(cli, "export", repository, "--all", "--out", out)
        site.files = {f"/{file.relative_to(out)}": str(file.relative_to(out / "_files"))
                      for file in out.glob("_files/**/*") if file.is_file()}
        taken = set()
        for number, page in enumerate(listed):
            for language in [each for each in ("zh", "en") if page[each]]:
                # English that is only docstrings is published under the name of the Chinese page.
                is_file = "::" not in page[language]
                stem = f"{language}/{Path(page[language if is_file else 'zh'] or '_').with_suffix('')}"
                while stem in taken:
                    stem += "_"
                taken.add(stem)
                file = out / f"{stem}.html"
                main = file.exists() and re.search(r"(?s)<main>(.*)</main>", file.read_text(encoding="utf-8"))
                marks = r'(?<=<div)(?: hidden)?(?: data-pair="\d+")?(?: lang="[\w-]+")?(?= class="block)'
                body = re.sub(marks, "", main[1]) if main else ""
                site.pages.append(BuiltPage(page[language], f"/{stem}.html", language, str(number), body,
                                            is_file))
    return site
