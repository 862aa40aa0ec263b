"""The figures that compare a generator's site with Diglot's."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass, field

from built_site import BuiltPage, BuiltSite
from link_targets import NOWHERE, Browser, is_web_address


@dataclass
class Measure:
    name: str
    right: int = 0
    total: int = 0
    differences: dict[str, list[str]] = field(default_factory=dict)  # By page: - the generator's, + Diglot's.

    def add(self, source: str, right: int, total: int, differences: list[str]) -> None:
        self.right += right
        self.total += total
        if differences:
            self.differences.setdefault(source, []).extend(differences)

    @property
    def share(self) -> float:
        return 100 * self.right / self.total if self.total else 100


def unequal_runs(theirs: list[str], ours: list[str]) -> list[tuple[range, range]]:
    runs = difflib.SequenceMatcher(None, theirs, ours, autojunk=False).get_opcodes() if theirs != ours else []
    return [(range(*run[1:3]), range(*run[3:])) for run in runs if run[0] != "equal"]


def compare_items(measure: Measure, source: str, theirs: list[tuple[str, str]],
                  ours: list[tuple[str, str]]) -> None:
    """Items are a value and a label. One that only Diglot has is counted too, as wrong."""
    wrong, missed, differences = 0, 0, []
    for old, new in unequal_runs([value for value, _ in theirs], [value for value, _ in ours]):
        wrong += max(len(old), len(new))
        missed += len(old)
        differences += ["- {}  «{}»".format(*theirs[at]) for at in old]
        differences += ["+ {}  «{}»".format(*ours[at]) for at in new]
    total = len(theirs) + wrong - missed
    measure.add(source, total - wrong, total, differences)


class ShownPage:
    def __init__(self, browser: Browser, page: BuiltPage) -> None:
        self.reading = reading = browser.reading(page)
        self.targets = [browser.target(page, link) for link in reading.links]
        self.headings = [each for each in reading.headings if each[0] != "h1" or browser.has_title_anchors]
        self.lines = [re.sub(r"⟦(/?a|img) (\d+)⟧", self.spelled, line) for line in reading.lines]
        self.lines = [line.strip(" ") if line[:1] != "|" else line for line in self.lines if line.strip(" ")]

    def spelled(self, mark: re.Match[str]) -> str:
        # Diglot's export has no dead links, so one that reaches nothing is its text on both sides.
        target = self.targets[int(mark[2])]
        if mark[1] != "img" and target == NOWHERE:
            return ""
        return "⟦/a⟧" if mark[1] == "/a" else f"⟦{mark[1]} {target}⟧"

    def drop_title(self, title: str) -> None:
        """A theme shows the title of the front matter, which is not among the generator's content."""
        begins_with_title = self.lines[:1] and self.lines[0].startswith("<h1")
        if begins_with_title and self.reading.headings[0][2] == title.strip():
            self.lines = self.lines[self.lines.index("</h1>") + 1:]
            self.headings = [each for each in self.headings if each is not self.reading.headings[0]]

    def anchors(self) -> list[tuple[str, str]]:
        return [(f"#{anchor}", text) for _, anchor, text in self.headings if anchor]

    def links(self, on_web: bool) -> list[tuple[str, str]]:
        return [(target, f"{text} {url}"[:120])
                for target, (url, text) in zip(self.targets, self.reading.links)
                if url and is_web_address(url) == on_web and not (on_web and text == "(image)")]


def line_differences(theirs: list[str], ours: list[str]) -> list[str]:
    differences = []
    for old, new in unequal_runs(theirs, ours):
        # Long lines are shown from just before they part.
        pair = zip(theirs[old.start], ours[new.start]) if old and new else []
        start = max(0, next((at for at, (one, other) in enumerate(pair) if one != other), 0) - 60)
        differences.append("@ after " + (theirs[old.start - 1][:60] if old.start else "the start"))
        differences += [f"- {theirs[at][start if at == old.start else 0:][:200]}" for at in old]
        differences += [f"+ {ours[at][start if at == new.start else 0:][:200]}" for at in new]
    return differences


def pairs_of(site: BuiltSite, sources: set[str]) -> set[tuple[str, str]]:
    subjects: dict[str, dict[str, str]] = defaultdict(dict)
    for page in site.pages:
        if page.own and page.source and page.subject:
            subjects[page.subject][page.language] = page.source
    return {(each["zh"], each["en"]) for each in subjects.values()
            if "zh" in each and "en" in each and {each["zh"], each["en"]} & sources}


def compare_lists(built: BuiltSite, exported: BuiltSite) -> list[Measure]:
    pairs, listed = Measure("pairs"), Measure("pages listed in their language, or left out if in another")
    languages = {page.source: page.language for page in built.pages if page.own and page.source}
    theirs, ours = (pairs_of(site, set(languages)) for site in (built, exported))
    for pair in sorted(theirs | ours):
        is_right = pair in theirs and pair in ours
        pairs.add(pair[0], is_right, 1, [] if is_right else [f"{'-' if pair in theirs else '+'} {pair[1]}"])
    found = {page.source: page.language for page in exported.pages}
    for source, language in sorted(languages.items()):
        expected, actual = language if language in ("zh", "en") else "left out", found.get(source, "left out")
        listed.add(source, expected == actual, 1, [f"- {expected}", f"+ {actual}"] * (expected != actual))
    return [pairs, listed]


def compare(built: BuiltSite, exported: BuiltSite, generator: str) -> dict[str, Measure]:
    # Docusaurus publishes no anchor for a heading of the first level.
    their_browser, our_browser = (Browser(site, generator != "docusaurus") for site in (built, exported))
    measures = {"pages": Measure("pages with the same text and structure"),
                "objects": Measure("  of which with `::: name`"), "anchors": Measure("heading anchors"),
                "links": Measure("targets of links and images within the site"), "web": Measure("web links")}
    our_pages = {page.source: page for page in exported.pages}
    for source, page in sorted({page.source: page for page in built.pages if page.own}.items()):
        has_failed = any(note.startswith(f"{source} does not compile") for note in built.notes)
        if not source or has_failed or page.language not in ("zh", "en"):
            continue
        theirs = ShownPage(their_browser, page)
        ours = ShownPage(our_browser, our_pages.get(source, BuiltPage(source, "", "", "")))
        if [each[0] for each in theirs.reading.headings].count("h1") < \
                [each[0] for each in ours.reading.headings].count("h1"):
            ours.drop_title(page.title)
        if generator == "mkdocs":
            differences = line_differences(theirs.lines, ours.lines)
            measures["pages"].add(source, not differences, 1, differences)
            if theirs.reading.has_objects:
                measures["objects"].add(source, not differences, 1, [])
        compare_items(measures["anchors"], source, theirs.anchors(), ours.anchors())
        for name, on_web in (("links", False), ("web", True)):
            reaching = [[link for link in side.links(on_web) if link[0] != NOWHERE]
                        for side in (theirs, ours)]
            compare_items(measures[name], source, *reaching)
    measures["pairs"], measures["listed"] = compare_lists(built, exported)
    return measures
