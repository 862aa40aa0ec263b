"""Uses the diglot-cli that is on the user's PATH."""

import json
import re
import shutil
from pathlib import Path

from desktop import Desktop
from expecting import expect
from roots import USER, Account, administer
from secure_server import secure_server


def pages(user: Account) -> list[dict[str, str]]:
    return json.loads(user.run("diglot-cli", "status", "project", "--format", "json"))["pages"]


def chosen_page(user: Account) -> dict[str, str]:
    """The shortest page that is a Markdown file in each language, and is translated."""
    return min((page for page in pages(user) if page["translation"] in ("current", "stale", "unknown")
                and all((page[language] or "").endswith(".md") for language in ("zh", "en"))),
               key=lambda page: (user.home / "project" / page["zh"]).stat().st_size)


def check_approve_and_export(user: Account) -> None:
    page = chosen_page(user)
    chinese = f"project/{page['zh']}"
    with (user.home / chinese).open("a") as file:
        file.write("\n[无](no-such-page.md)\n")
    checked = user.attempt("diglot-cli", "check", "project", "--format", "json")
    expect("check finds a planted broken link", checked.returncode == 1 and "no-such-page" in checked.stdout,
           checked.stderr)
    added = json.loads(user.attempt("diglot-cli", "check", "project", "--since", "HEAD", "--format",
                                    "json").stdout)
    expect("with git's history it finds only that page",
           {each["path"] for each in added} - {page["en"]} == {page["zh"]}, added)
    user.run("git", "-C", "project", "checkout", "--", ".")

    user.run("diglot-cli", "review", "approve", chinese, "--reason", "A trial", "--tick", "all")
    expect("a page is approved", [each["zh"] for each in pages(user) if each["review"] == "approved"]
           == [page["zh"]])
    expect("in the account's name", USER in user.run("diglot-cli", "review", "show", chinese))
    user.run("diglot-cli", "export", "project", "--out", "site")
    expect("the site holds it in both languages",
           all(list(user.home.glob(f"site/{language}/**/*.html")) for language in ("zh", "en")))
    expect("help is in Chinese on request", "用法" in user.run("diglot-cli", "--help", LANGUAGE="zh_CN"))


def reach_a_secure_server(user: Account, desktop: Desktop) -> None:
    with secure_server(desktop.account) as (address, certificate):
        user.run("sh", "-c", f"mkdir links && echo '[A page]({address})' >links/page.md")
        check = ("diglot-cli", "check", "links", "--external-links")
        refused = user.attempt(*check).stdout
        expect("an unknown certificate is refused", address in refused and "Reached" not in refused, refused)
        shutil.copy(certificate, user.root / "usr/local/share/ca-certificates")
        administer(user.root, "update-ca-certificates", "--fresh")
        trusted = user.attempt(*check).stdout
        expect("one that the system trusts is accepted", "Reached" in trusted, trusted)


def expect_chinese_text(pdf: Path, desktop: Desktop) -> None:
    text = desktop.text_of(pdf)
    expect(f"{pdf.parent.name}/{pdf.name} has Chinese text", re.search("[一-龥]{4}", text), text)


def export_a_book(user: Account, desktop: Desktop) -> None:
    user.run("diglot-cli", "export", "project", "--to", "pdf", "--language", "zh", "--out", "book")
    expect_chinese_text(user.home / "book/book-zh.pdf", desktop)


def refuse_a_book(user: Account) -> None:
    refusal = user.attempt("diglot-cli", "export", "project", "--to", "pdf", "--out", "book")
    expect("it says what a PDF needs", refusal.returncode == 2 and "diglot-pdf" in refusal.stderr, refusal)
