"""A desktop in a root of its own, so that the roots under test hold none of its libraries."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from expecting import wait_for
from roots import SOCKETS, Account, give_to_user

PACKAGES = ("xvfb,xdotool,x11-xkb-utils,imagemagick,weston,dbus-daemon,fcitx5,fcitx5-modules,fcitx5-pinyin,"
            "ibus,ibus-libpinyin,poppler-utils,openssl")

FCITX_PROFILE = """\
[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
"""

# The daemon talks only to processes that it can see, so its portal starts beside it.
IBUS_SCRIPT = """
export IBUS_ADDRESS=unix:path=/tmp/ibus
ibus-daemon --address $IBUS_ADDRESS --panel disable --emoji-extension disable &
until [ "$(ibus engine)" = libpinyin ]; do ibus engine libpinyin; done
/usr/libexec/ibus-portal
"""


def desktop_variables(display: int) -> dict[str, str]:
    return {"DISPLAY": f":{display}", "DBUS_SESSION_BUS_ADDRESS": f"unix:path={SOCKETS}/bus"}


@dataclass
class Desktop:
    account: Account
    results: Path

    @contextmanager
    def session(self) -> Iterator[None]:
        variables = self.account.variables
        with (self.service("Xvfb", variables["DISPLAY"], "-screen", "0", "1500x950x24", "-noreset"),
              self.service("dbus-daemon", "--session", "--address", variables["DBUS_SESSION_BUS_ADDRESS"])):
            wait_for("the X server starts", lambda: self.succeeds("xdotool", "getmouselocation"))
            wait_for("the bus starts", (self.account.sockets / "bus").exists)
            yield

    @contextmanager
    def fcitx(self) -> Iterator[None]:
        profile = self.account.home / ".config/fcitx5/profile"
        profile.parent.mkdir(parents=True, exist_ok=True)
        profile.write_text(FCITX_PROFILE)
        give_to_user(self.account.home)
        with self.service("fcitx5", "--disable", "ibusfrontend,notifications,quickphrase,spell"):
            wait_for("fcitx5 starts", lambda: self.succeeds("fcitx5-remote", "--check"))
            yield

    @contextmanager
    def ibus(self) -> Iterator[None]:
        with self.service("sh", "-c", IBUS_SCRIPT):
            wait_for("ibus starts", lambda: self.succeeds(
                "dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                "org.freedesktop.DBus.GetNameOwner", "string:org.freedesktop.portal.IBus"))
            yield

    @contextmanager
    def wayland(self) -> Iterator[str]:
        """Gives the socket's name. The compositor is a window on the X server, so keys and looks reach it."""
        (self.account.sockets / "wayland-test").unlink(missing_ok=True)
        with self.service("weston", "--backend=x11", "--renderer=pixman", "--socket=wayland-test",
                          "--shell=kiosk", "--width=1500", "--height=950"):
            self.focus("weston")
            wait_for("Weston listens", (self.account.sockets / "wayland-test").exists)
            yield "wayland-test"

    @contextmanager
    def service(self, *command: str) -> Iterator[None]:
        with self.account.running(self.results / f"{command[0]}.log", *command):
            yield

    def succeeds(self, *command: str) -> bool:
        return self.account.attempt(*command).returncode == 0

    def window(self, title: str) -> str:
        return self.account.attempt("xdotool", "search", "--onlyvisible", title).stdout.strip()

    def count_windows(self) -> int:
        """Counts Diglot's, with its menus."""
        found = self.account.attempt("xdotool", "search", "--onlyvisible", "--class", "diglot")
        return len(found.stdout.split())

    def focus(self, title: str) -> None:
        found = wait_for(f"a window is called {title}", lambda: self.window(title))
        self.account.run("xdotool", "windowfocus", "--sync", found.split()[-1])

    def press(self, *keys: str) -> None:
        self.account.run("xdotool", "key", "--delay", "50", *keys)

    def type(self, text: str) -> None:
        self.account.run("xdotool", "type", "--delay", "40", text)

    def look(self, picture: str) -> bytes:
        command = ("import", "-window", "root", "-depth", "8", picture)
        return subprocess.run(self.account.entering(command, {}), check=True, stdout=subprocess.PIPE).stdout

    def shows(self, colour: bytes) -> bool:
        return colour * 30 in self.look("rgb:-")

    def photograph(self, name: str) -> None:
        (self.results / f"{name}.png").write_bytes(self.look("png:-"))

    def text_of(self, pdf: Path) -> str:
        (self.account.home / "read.pdf").write_bytes(pdf.read_bytes())
        return self.account.run("pdftotext", "read.pdf", "-")
