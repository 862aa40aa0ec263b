"""Makes Debian roots, and runs programs in them as a user who is not root."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from expecting import Failed

USER = "writer"
USER_ID = 1000
HOME = f"/home/{USER}"
# Holds the sockets of the desktop, in every root.
SOCKETS = "/run/desktop"


def make_root(folder: Path, release: str, packages: str, keyring: Path | None) -> Path:
    """Keeps a root that an earlier run has made."""
    if not folder.exists():
        print(f"Making {folder}, with {packages}", flush=True)
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        subprocess.run(["mmdebstrap", "--quiet", "--variant=essential", "--dpkgopt=force-unsafe-io",
                        f"--include={packages}", *([f"--keyring={keyring.resolve()}"] if keyring else []),
                        release, partial], check=True)
        partial.rename(folder)
    if USER not in (folder / "etc/passwd").read_text():
        with (folder / "etc/passwd").open("a") as accounts:
            accounts.write(f"{USER}:x:{USER_ID}:{USER_ID}::{HOME}:/bin/sh\n")
    (folder / "etc/hosts").write_text("127.0.0.1 localhost\n")
    (folder / "etc/machine-id").write_text("d1" * 16 + "\n")
    (folder / HOME[1:]).mkdir(exist_ok=True)
    return folder


def administer(root: Path, *command: str) -> None:
    subprocess.run(["bwrap", "--bind", root, "/", "--dev", "/dev", "--proc", "/proc", "--chdir", "/",
                    "--ro-bind", "/etc/resolv.conf", "/etc/resolv.conf", "--cap-add", "ALL",
                    "--setenv", "PATH", "/usr/bin:/usr/sbin:/bin:/sbin", "--setenv", "LC_ALL", "C",
                    "--setenv", "DEBIAN_FRONTEND", "noninteractive", *command],
                   check=True, stdout=subprocess.DEVNULL)


def give_to_user(folder: Path) -> Path:
    subprocess.run(["chown", "-hR", f"{USER_ID}:{USER_ID}", folder], check=True)
    return folder


def new_folder(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return give_to_user(folder)


@dataclass
class Account:
    """The user in one root, of which only the home folder can be written. Commands start there."""

    root: Path
    home: Path
    sockets: Path
    variables: dict[str, str] = field(default_factory=dict)

    def environment(self) -> dict[str, str]:
        return {"HOME": HOME, "PATH": f"{HOME}/bin:/usr/bin:/bin", "LANG": "C.UTF-8",
                "XDG_RUNTIME_DIR": SOCKETS} | self.variables

    def entering(self, command: tuple[str, ...], variables: dict[str, str]) -> list[str | Path]:
        return ["bwrap", "--ro-bind", self.root, "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/run",
                "--perms", "1777", "--tmpfs", "/tmp", "--perms", "1777", "--tmpfs", "/dev/shm",
                "--bind", self.home, HOME, "--bind", self.sockets, SOCKETS,
                "--bind", self.sockets / "x11", "/tmp/.X11-unix",
                "--chdir", HOME, "--unshare-pid", "--die-with-parent", "--cap-add", "ALL",
                "/usr/bin/setpriv", f"--reuid={USER_ID}", f"--regid={USER_ID}", "--clear-groups",
                "/usr/bin/env", "-i", *map("=".join, (self.environment() | variables).items()), *command]

    def attempt(self, *command: str, **variables: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(self.entering(command, variables), capture_output=True, text=True,
                              errors="replace", stdin=subprocess.DEVNULL, timeout=900)

    def run(self, *command: str, **variables: str) -> str:
        outcome = self.attempt(*command, **variables)
        if outcome.returncode != 0:
            raise Failed(f"{' '.join(command)} ended with {outcome.returncode}:\n{outcome.stderr}")
        return outcome.stdout

    @contextmanager
    def running(self, log: Path, *command: str, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
        with log.open("wb") as output, subprocess.Popen(self.entering(command, variables), stdout=output,
                                                        stderr=output, stdin=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.kill()
