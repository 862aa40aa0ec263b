"""Follow a built page's links as a browser would, back to the sources that they reach."""

import re
from urllib.parse import quote, unquote, urljoin, urlsplit

from built_site import BuiltPage, BuiltSite
from page_reading import Reading, read_page

NOWHERE = ""


def is_web_address(url: str) -> bool:
    return bool(re.match(r"[a-z][a-z0-9+.-]*:|//", url.strip(), re.IGNORECASE))


class Browser:
    def __init__(self, site: BuiltSite, has_title_anchors: bool) -> None:
        self.site = site
        self.has_title_anchors = has_title_anchors
        self.pages = {page.address: page for page in site.pages if page.address}
        self.readings: dict[str, Reading] = {}

    def reading(self, page: BuiltPage) -> Reading:
        if page.address not in self.readings:
            self.readings[page.address] = read_page(page.html)
        return self.readings[page.address]

    def page_at(self, path: str) -> BuiltPage | None:
        """As static hosts serve them: a folder by its index, and a page with or without its ending."""
        spellings = [path, path + "/", path + ".html", re.sub(r"(?<=/)index(\.html)?$", "", path)]
        moved = [self.site.redirects[each] for each in spellings if each in self.site.redirects]
        return next((self.pages[each] for each in spellings + moved if each in self.pages), None)

    def target(self, page: BuiltPage, link: list[str]) -> str:
        """A web address, or a source with the anchor if that exists. Made-up pages have no source."""
        url, text = link[0].strip(), link[1]
        if is_web_address(url):
            return NOWHERE if text == "(image)" else unquote(url)
        address = urlsplit(urljoin(quote(page.address), url))
        path, anchor = re.sub("/+", "/", unquote(address.path)), unquote(address.fragment)
        if not url or path in self.site.files:
            return self.site.files.get(path, NOWHERE) if url else NOWHERE
        reached = self.page_at(path)
        if reached is None or text == "(image)":
            return NOWHERE
        reading = self.reading(reached)
        is_title = not self.has_title_anchors and any(each[:2] == ["h1", anchor] for each in reading.headings)
        if anchor in reading.ids and not is_title and reached.source:
            return f"{reached.source}#{anchor}"
        return NOWHERE if reached.source == page.source else reached.source
