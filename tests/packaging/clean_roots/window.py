"""Uses the diglot that is on the user's PATH, with real keys."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from command_line import chosen_page, expect_chinese_text
from desktop import Desktop
from expecting import expect, expect_soon, wait_for
from roots import HOME, Account, give_to_user

# Nothing else in the window has this colour, so it shows when the preview has drawn the picture.
MAGENTA = b"\xff\x00\xff"
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">
<rect width="90" height="30" fill="#f0f"/></svg>"""

EXAMPLE = '''def version():
    """Say which Python this is.

    >>> version()
    """
    import sys
    open("version", "w").write("Python " + sys.version.split()[0])
'''


def descendants(process: int) -> Iterator[Path]:
    for children in Path(f"/proc/{process}/task").glob("*/children"):
        for child in children.read_text().split():
            yield Path("/proc", child)
            yield from descendants(int(child))


def is_sandboxed(process: Path) -> bool:
    return ("Seccomp:\t2" in (process / "status").read_text()
            and (process / "ns/user").readlink() != Path("/proc/self/ns/user").readlink())


@dataclass
class Writer:
    """Works on the English side of one page of the user's project."""

    user: Account
    desktop: Desktop
    name: str

    def __post_init__(self) -> None:
        self.page = f"project/{chosen_page(self.user)['en']}"
        file = self.user.home / self.page
        file.with_name("magenta.svg").write_text(PICTURE)
        file.write_text("![Magenta](magenta.svg)\n\n" + file.read_text())
        give_to_user(self.user.home / "project")

    @contextmanager
    def window(self, step: str, path: str, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
        name = f"{self.name}-{step}"
        with self.user.running(self.desktop.results / f"{name}.log", "diglot", path, **variables) as process:
            try:
                yield process
            finally:
                self.desktop.photograph(name)
            self.desktop.press("ctrl+q")
            expect(f"{step}: the window closes cleanly", process.wait(60) == 0)

    @contextmanager
    def on_page(self, step: str, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
        """Opens the page, with the cursor in a new paragraph under the picture."""
        with self.window(step, self.page, **variables) as process:
            expect_soon(f"{step}: the preview is drawn", lambda: self.desktop.shows(MAGENTA))
            self.desktop.press("ctrl+Home", "End", "Return", "Return")
            yield process

    def saves(self, text: str) -> bool:
        self.desktop.press("ctrl+s")
        return f"\n\n{text}\n\n" in (self.user.home / self.page).read_text()

    def edit_on_x11(self) -> None:
        with self.on_page("x11") as process:
            self.desktop.type("We recieve")
            expect_soon("typed text is saved", lambda: self.saves("We recieve"))
            expect("the renderer is in Chromium's sandbox", any(map(is_sandboxed, descendants(process.pid))))

    def correct_a_word(self) -> None:
        # A page with no counterpart, so that the menu of fixes appears only for a misspelled word.
        (self.user.home / "notes").mkdir()
        (self.user.home / "notes/a.md").write_text("# Notes\n\nThese are the words that we recieve")
        give_to_user(self.user.home / "notes")
        with self.window("spelling", "notes/a.md"):
            self.desktop.focus("^a\\b.* Diglot$")
            wait_for("the word is marked", lambda: self.desktop.count_windows() > 1
                     or self.desktop.press("ctrl+End", "alt+Return"))
            self.desktop.photograph(f"{self.name}-corrections")
            self.desktop.press("Return", "ctrl+s")
            expect_soon("a misspelled word is marked and corrected",
                        lambda: "we receive" in (self.user.home / "notes/a.md").read_text())

    def use_input_methods(self) -> None:
        with self.desktop.fcitx(), self.on_page("fcitx5", QT_IM_MODULE="fcitx"):
            wait_for("fcitx5 turns to pinyin", lambda: self.desktop.account.run(
                "sh", "-c", "fcitx5-remote -o && fcitx5-remote").strip() == "2")
            self.desktop.type("nihao ")
            expect_soon("fcitx5 types Chinese", lambda: self.saves("你好"))
        # Qt asks ibus through its portal where the daemon is in another root.
        with self.desktop.ibus(), self.on_page("ibus", QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1"):
            self.desktop.type("zhongwen ")
            expect_soon("ibus types Chinese", lambda: self.saves("中文"))
        self.desktop.account.run("setxkbmap", "us", "-option", "compose:ralt")
        with self.on_page("compose", QT_IM_MODULE="compose"):
            self.desktop.press("Multi_key", "apostrophe", "e")
            expect_soon("the compose key types an accent", lambda: self.saves("é"))

    def edit_on_wayland(self) -> None:
        with self.desktop.wayland() as socket, self.on_page(
                "wayland", WAYLAND_DISPLAY=socket, XDG_SESSION_TYPE="wayland", DISPLAY="", LANGUAGE="zh_CN"):
            self.desktop.type("On Wayland")
            expect_soon("text is typed and saved on Wayland", lambda: self.saves("On Wayland"))

    def commit_and_export(self) -> None:
        for setting in (("user.name", "A Writer"), ("user.email", "writer@example.org")):
            self.user.run("git", "config", "--global", *setting)
        self.user.run("git", "-C", "project", "add", "--all")
        self.user.run("diglot-cli", "review", "approve", self.page, "--reason", "A trial", "--tick", "all")
        with self.window("export", self.page):
            wait_for("the preview is drawn", lambda: self.desktop.shows(MAGENTA))
            self.desktop.press("ctrl+k")
            self.desktop.type("From the window")
            self.desktop.press("ctrl+Return")
            expect_soon("the system's git commits", lambda: "From the window" in self.user.run(
                "/usr/bin/git", "-C", "project", "log", "--max-count=1"))

            self.desktop.press("ctrl+e")
            self.desktop.focus("^Export")
            self.desktop.press("alt+f", "p", "shift+Tab", "shift+Tab", "ctrl+a")
            self.desktop.type(f"{HOME}/printed")
            self.desktop.press("Return")
            opened = self.user.home / "started/browser"
            wait_for("the PDF is written", (self.user.home / "printed/book-zh.pdf").exists)
            expect_soon("the system's xdg-open hands the result to the browser",
                        lambda: opened.exists() or self.desktop.press("alt+o"))
            expect_chinese_text(self.user.home / "printed/book-zh.pdf", self.desktop)
            self.desktop.photograph(f"{self.name}-exported")
            self.desktop.press("Escape")
            self.desktop.focus(" Diglot$")

    def run_an_example(self) -> None:
        folder = self.user.home / "example"
        (folder / "tool").mkdir(parents=True)
        (folder / "tool/__init__.py").write_text(EXAMPLE)
        give_to_user(folder)
        self.user.run("git", "init", "example")
        with self.window("python", "example/tool/__init__.py::version"):
            self.desktop.focus("version.* Diglot$")
            wait_for("Diglot asks for trust",
                     lambda: self.desktop.window("^Trust") or self.desktop.press("F5"))
            self.desktop.focus("^Trust")
            self.desktop.press("Return")
            version = self.user.run("/usr/bin/python3", "--version").strip()
            expect_soon(f"an example runs in the system's {version}",
                        lambda: (folder / "version").exists() and (folder / "version").read_text() == version)
            wait_for("its dialog closes", lambda: self.desktop.count_windows() == 1)
            self.desktop.focus(" Diglot$")
