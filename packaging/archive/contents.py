"""What an archive takes from the build's system, beyond the libraries that its programs are linked with."""

import sysconfig
from pathlib import Path
from typing import NamedTuple

LIBRARIES = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"))
PLUGINS = LIBRARIES / "qt6/plugins"
SHARE = Path("/usr/share")


class Part(NamedTuple):
    """The files in `source` that match `patterns` go to the same places under runtime/`folder`."""

    folder: str
    source: Path
    patterns: str


COMMAND_LINE = [
    # The system's modules for names and users may ask for these parts of glibc, which must match the loader.
    Part("lib", LIBRARIES, "libanl.so.1 libdl.so.2 libpthread.so.0 libresolv.so.2 librt.so.1 libutil.so.1 "
                           "libnss_compat.so.2 libnss_dns.so.2 libnss_files.so.2"),
    # Qt opens OpenSSL by name. The certificates are the system's.
    Part("lib", LIBRARIES, "libssl.so.3"),
    Part("plugins", PLUGINS, "tls/libqopensslbackend.so"),
    Part("translations", SHARE / "qt6/translations", "qtbase_zh_CN.qm"),
]

WINDOW = [
    Part("programs", Path("/usr/lib/qt6/libexec"), "QtWebEngineProcess"),
    # Chromium and the keychain open these by name.
    Part("lib", LIBRARIES, "libsoftokn3.so libfreeblpriv3.so libnssckbi.so libsecret-1.so.0"),
    # Diglot draws in software. Without Qt's plugins for OpenGL it never loads the system's graphics driver,
    # which was built for other libraries than the archive's.
    Part("plugins", PLUGINS, "platforms/libqxcb.so platforms/libqoffscreen.so"),
    Part("plugins", PLUGINS, "platforms/libqwayland-generic.so wayland-shell-integration/libxdg-shell.so "
                             "wayland-decoration-client/*"),
    Part("plugins", PLUGINS, "platforminputcontexts/libcompose* platforminputcontexts/libfcitx5* "
                             "platforminputcontexts/libibus* kf6/sonnet/sonnet_hunspell.so"),
    Part("plugins", PLUGINS, "iconengines/libqsvgicon.so imageformats/libqgif.so imageformats/libqjpeg.so "
                             "imageformats/libqsvg.so"),
    Part("resources", SHARE / "qt6/resources",
         "icudtl.dat qtwebengine_resources*.pak v8_context_snapshot.bin"),
    # Chromium warns at each start in a language whose file is missing.
    Part("translations", SHARE / "qt6/translations", "qtwebengine_locales/*.pak"),
    Part("share", SHARE, "hunspell/en_US.* mime/mime.cache mime/types X11/xkb/**/* X11/locale/**/*"),
    Part("share", SHARE, "fonts/opentype/noto/NotoSansCJK-*.ttc fonts/truetype/dejavu/*.ttf"),
    Part("fontconfig", Path("/etc/fonts"), "fonts.conf conf.d/*.conf"),
]


def files_of(parts: list[Part]) -> dict[Path, Path]:
    """Maps each place under runtime/ to the file that goes there."""
    files = {}
    for part in parts:
        for pattern in part.patterns.split():
            found = [path for path in part.source.glob(pattern) if path.is_file()]
            if not found:
                raise SystemExit(f"The archive needs {part.source / pattern}, which this system lacks.")
            files |= {part.folder / path.relative_to(part.source): path for path in found}
    return files
