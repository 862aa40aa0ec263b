"use strict";
/* global element, all, readingLine, namedElement */
/* exported setUpOutline, targetInView */

/** How far the page was scrolled when the reader arrived at what the address names. */
let arrivalScroll = NaN;

/**
 * A target near the end of a page cannot be scrolled to the top, and still is what the reader came for.
 * @returns {HTMLElement | null} What the address names, unless the reader has moved on.
 */
function targetInView() {
    const target = namedElement();
    const top = target ? target.getBoundingClientRect().top : -1;
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    return top >= 0 && top < innerHeight && (isAtEnd || Math.abs(scrollY - arrivalScroll) < 2) ? target : null;
}

/** Marks the section that is being read. In a narrow window the outline is a bar that opens. */
function setUpOutline() {
    for (const name of ["load", "hashchange"])
        addEventListener(name, () => { arrivalScroll = scrollY; });
    const [outline] = all("nav.outline");
    if (!outline)
        return;
    const list = all("ul", outline)[0];
    const links = all("a", list);
    const targets = links.map(link => namedElement(link.getAttribute("href") || ""));
    const place = element("span");
    const button = element("button", {"aria-expanded": "false"}, outline.getAttribute("aria-label") || "", place);
    list.before(button);
    /** @param {boolean} isOpen */
    const setOpen = isOpen => button.setAttribute("aria-expanded", String(isOpen));
    const isOpen = () => button.getAttribute("aria-expanded") === "true";
    const follow = () => {
        const line = readingLine() + 24;
        const target = targetInView();
        const named = target ? targets.indexOf(target) : -1;
        const current = named >= 0 ? named : targets.map(each => Boolean(each && each.getBoundingClientRect().top <= line)).lastIndexOf(true);
        links.forEach((link, number) => number === current ? link.setAttribute("aria-current", "location") : link.removeAttribute("aria-current"));
        place.textContent = current < 0 ? "" : links[current].textContent;
        const box = links[current]?.getBoundingClientRect();
        const frame = list.getBoundingClientRect();
        if (box && (box.top < frame.top || box.bottom > frame.bottom))
            list.scrollTop += box.top - frame.top - frame.height / 2;
    };
    for (const name of ["scroll", "hashchange", "load"])
        addEventListener(name, follow, {passive: true});
    document.addEventListener("click", event => {
        setOpen(event.composedPath().includes(button) && !isOpen());
        follow();
    });
    outline.addEventListener("keydown", event => {
        if (event.key === "Escape" && isOpen()) {
            setOpen(false);
            button.focus();
        }
    });
}
