"""Uses what `./dev package` built in clean Debian roots, as a user who is not root.

Needs root, the network, mmdebstrap and bubblewrap. Runs none of the repository's code.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import command_line
import started_programs
from desktop import PACKAGES, Desktop, desktop_variables
from expecting import Failed, expect
from roots import HOME, Account, administer, give_to_user, make_root, new_folder
from window import Writer

SYSTEM_PROGRAMS = "git,python3,xdg-utils,ca-certificates"
AWKWARD_FOLDER = "my tools 工具"
# As Conda leaves them. The folder holds broken files under the names of the archive's.
FOREIGN_VARIABLES = {"LD_LIBRARY_PATH": f"{HOME}/foreign", "QT_PLUGIN_PATH": f"{HOME}/foreign",
                     "FONTCONFIG_FILE": f"{HOME}/foreign/fonts.conf"}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="the folder with the archives and the Debian packages")
    parser.add_argument("folder", type=Path, help="for the roots, which later runs use again, and results/")
    parser.add_argument("--only", nargs="+", default=["bookworm", "trixie", "debs"], metavar="RELEASE",
                        help="where to try the archives; “debs” tries the packages on Debian 13")
    parser.add_argument("--repository", type=Path, default=Path(__file__).parents[3] / "resources/sample",
                        help="a project with a Markdown page in both languages, to be copied")
    parser.add_argument("--display", type=int, default=61, help="the number of a free X display")
    parser.add_argument("--keyring", type=Path, help="Debian's keys, if the system's are too old")
    return parser.parse_args()


def copy_repository(source: Path, copy: Path) -> Path:
    """A clone has none of the source's hooks, and borrows no objects from outside the root."""
    shutil.rmtree(copy, ignore_errors=True)
    if (source / ".git").exists():
        subprocess.run(["git", "clone", "--quiet", "--no-local", "--single-branch", source, copy], check=True)
    else:
        subprocess.run("git init --quiet && git add . && "
                       "git -c user.name=First -c user.email=first@example.org commit --quiet -m First",
                       shell=True, check=True, cwd=shutil.copytree(source, copy))
    return copy


def new_user(root: Path, desktop: Desktop, repository: Path) -> Account:
    home = new_folder(root.with_name("home"))
    user = Account(root, home, desktop.account.sockets, dict(desktop.account.variables))
    shutil.copytree(repository, home / "project", symlinks=True)
    (home / "bin").mkdir()
    started_programs.record_started_programs(user)
    give_to_user(home)
    return user


def unpack(archive: Path, user: Account) -> None:
    """Puts it in an awkward place, and links its programs into the PATH."""
    shutil.unpack_archive(archive, user.home / AWKWARD_FOLDER)
    for program in (user.home / AWKWARD_FOLDER).glob("*/bin/*"):
        (user.home / "bin" / program.name).symlink_to(".." / program.relative_to(user.home))
    (user.home / "foreign/platforms").mkdir(parents=True)
    for name in ("libQt6Core.so.6", "platforms/libqxcb.so", "fonts.conf"):
        (user.home / "foreign" / name).write_text("broken")
    user.variables |= FOREIGN_VARIABLES
    give_to_user(user.home)


def use_command_line(user: Account, desktop: Desktop) -> None:
    command_line.check_approve_and_export(user)
    command_line.reach_a_secure_server(user, desktop)


def use_window(user: Account, desktop: Desktop, name: str) -> None:
    command_line.export_a_book(user, desktop)
    writer = Writer(user, desktop, name)
    writer.edit_on_x11()
    writer.correct_a_word()
    writer.use_input_methods()
    writer.edit_on_wayland()
    started_programs.forget_started_programs(user)
    writer.commit_and_export()
    writer.run_an_example()


def try_archives(release: str, desktop: Desktop, arguments: argparse.Namespace) -> None:
    root = make_root(arguments.folder / release, release, SYSTEM_PROGRAMS, arguments.keyring)
    [small] = arguments.packages.glob("diglot-cli-*.tar.xz")
    [large] = arguments.packages.glob("diglot-[0-9]*.tar.xz")
    print(f"{small.name} on {release}", flush=True)
    user = new_user(root, desktop, arguments.repository)
    unpack(small, user)
    use_command_line(user, desktop)
    command_line.refuse_a_book(user)

    print(f"{large.name} on {release}", flush=True)
    user = new_user(root, desktop, arguments.repository)
    unpack(large, user)
    use_command_line(user, desktop)
    use_window(user, desktop, release)
    started_programs.expect_own_environment(user)


def try_packages(desktop: Desktop, arguments: argparse.Namespace) -> None:
    shutil.rmtree(arguments.folder / "debs", ignore_errors=True)
    root = make_root(arguments.folder / "debs", "trixie", f"apt,{SYSTEM_PROGRAMS}", arguments.keyring)
    administer(root, "apt-get", "update")

    def install(name: str) -> Account:
        [package] = arguments.packages.glob(f"{name}_*.deb")
        print(f"{package.name} on trixie", flush=True)
        shutil.copy(package, root / "tmp")
        administer(root, "apt-get", "install", "-y", "--no-install-recommends", f"/tmp/{package.name}")
        return new_user(root, desktop, arguments.repository)

    user = install("diglot-cli")
    expect("it brings no WebEngine", "libqt6webengine" not in user.run("dpkg-query", "--show"))
    use_command_line(user, desktop)
    command_line.refuse_a_book(user)
    user = install("diglot")
    # The package only recommends it.
    administer(root, "apt-get", "install", "-y", "--no-install-recommends", "fcitx5-frontend-qt6")
    command_line.check_approve_and_export(user)
    use_window(user, desktop, "debs")
    shutil.rmtree(root)


def main() -> int:
    arguments = parse_arguments()
    folder = arguments.folder = arguments.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    arguments.repository = copy_repository(arguments.repository, folder / "repository")
    sockets = new_folder(folder / "sockets")
    sockets.chmod(0o700)
    (sockets / "x11").mkdir()
    (sockets / "x11").chmod(0o1777)
    desktop = Desktop(Account(make_root(folder / "desktop", "trixie", PACKAGES, arguments.keyring),
                              new_folder(folder / "desktop-home"), sockets,
                              desktop_variables(arguments.display)), new_folder(folder / "results"))
    failed = []
    with desktop.session():
        for name in arguments.only:
            try:
                try_packages(desktop, arguments) if name == "debs" else try_archives(name, desktop, arguments)
            except Failed as failure:
                print(f"  FAILED: {failure}", flush=True)
                failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else "All passed.",
          f"Screenshots and logs are in {desktop.results}.")
    return 1 if failed else 0


sys.exit(main())
