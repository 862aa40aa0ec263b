"""Holds the invariants of docs/architecture.md that the compiler and the linker do not."""

import re
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
SOURCES = {path.relative_to(CHECKOUT).as_posix(): path.read_text("utf-8")
           for top in ("app", "ui") for path in (CHECKOUT / top).rglob("*") if path.suffix in (".cpp", ".h")}
ARCHITECTURE = (CHECKOUT / "docs/architecture.md").read_text("utf-8")
LIBRARIES = [(top, name) for top in ("app", "ui")
             for name in re.findall(r"^diglot_library\((\w+)",
                                    (CHECKOUT / top / "CMakeLists.txt").read_text(), re.M)]


def files_with(pattern):
    return sorted(path for path, text in SOURCES.items() if re.search(pattern, text))


class Invariants(unittest.TestCase):
    def assert_only_in(self, pattern, *places):
        found = files_with(pattern)
        self.assertTrue(found, f"nothing matches {pattern}")
        self.assertEqual([path for path in found if not path.startswith(places)], [])

    def test_a_library_includes_only_those_before_it(self):
        rank = {name: number for number, (_, name) in enumerate(LIBRARIES)}
        self.assertEqual([(path, included) for path, text in SOURCES.items()
                          for included in re.findall(r'^#include "(\w+)/', text, re.M)
                          if rank[included] > rank[path.split("/")[1]]], [])

    def test_the_code_map_lists_the_libraries_in_their_order(self):
        self.assertEqual(re.findall(r"^\| `(app|ui)/(\w+)` \|", ARCHITECTURE, re.M), LIBRARIES)

    def test_every_path_in_the_architecture_exists(self):
        paths = re.findall(r"`((?:app|ui|tests|resources)/[a-z_/.]+)`", ARCHITECTURE)
        self.assertGreater(len(paths), len(LIBRARIES))
        self.assertEqual([path for path in paths if not (CHECKOUT / path).exists()], [])

    def test_only_the_preview_includes_web_engine(self):
        self.assert_only_in(r"#include <QWeb", "ui/preview/")

    def test_one_file_calls_the_operating_system(self):
        self.assert_only_in(r"#include <(sys/|unistd|fcntl|csignal|signal)",
                            "app/storage/operating_system_posix.cpp")

    def test_only_the_shell_knows_the_main_window(self):
        self.assert_only_in(r"\bMainWindow\b", "ui/shell/")

    def test_only_the_table_of_generators_names_a_generator(self):
        # "Build with Sphinx" is about that one generator.
        self.assert_only_in(r'#include "project/sites/sphinx/', "app/project/sites/sphinx/",
                            "app/project/sites/sites.cpp", "app/workspace/trusted_runs.cpp")

    def test_only_the_table_of_containers_and_a_format_s_own_features_name_a_container(self):
        self.assert_only_in(r'#include "containers/(?!catalogues/|notebooks/)\w+/', "app/containers/")
        self.assert_only_in(r'#include "containers/notebooks/', "app/containers/", "app/resolve/notebook_",
                            "app/assist/new_page.cpp")
        self.assert_only_in(r'#include "containers/catalogues/', "app/containers/",
                            "app/project/translations/", "app/resolve/originals.",
                            "app/bilingual/catalogues/", "app/drafting/catalogues/",
                            "app/bilingual/translation_memory.cpp", "app/checks/translated_pages.h",
                            "app/publish/extraction.cpp", "ui/features/catalogues/",
                            "ui/page/message_marks.cpp")

    def test_a_folder_stays_small_enough_to_read(self):
        folders = [Path(path).parent for path in SOURCES]
        self.assertEqual([str(folder) for folder in set(folders) if folders.count(folder) > 32], [])


if __name__ == "__main__":
    unittest.main()
