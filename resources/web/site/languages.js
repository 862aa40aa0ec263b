"use strict";
/* global recall, remember, all, one, readingLine, targetInView */
/* exported enterSite, keepReadersMenus, setUpLanguageSwitch, readingPlace, goToPlace */

// Blocks that say the same in both languages have the same `data-pair`.

/**
 * @typedef {object} Place
 * @property {string} pair A block.
 * @property {number} passed The share of it that has scrolled past.
 * @property {string} [inner] For a heading or an entry within it, such as in a tab, which of how many that is: "2/3".
 */

const anchored = ":is(h1, h2, h3, h4, h5, h6, .signature)[id]";

/** @returns {HTMLElement[]} Those of the page's own language. */
function pairedBlocks() {
    return all("main [data-pair]:not(.counterpart *)");
}

/** @returns {Place | undefined} Nothing at the top of the page. */
function readingPlace() {
    const line = readingLine();
    const blocks = pairedBlocks();
    const target = targetInView();
    if (!target && scrollY === 0)
        return undefined;
    const top = target ? target.getBoundingClientRect().top : line;
    // A label stands just above what it names.
    const isLabel = target && target.offsetHeight === 0;
    const block = target?.closest("[data-pair]") ||
        blocks.find(each => each.getBoundingClientRect().bottom > top && each.getBoundingClientRect().top < top + (target && !isLabel ? 0 : 48)) ||
        blocks.filter(each => each.getBoundingClientRect().top <= top).pop();
    if (!(block instanceof HTMLElement))
        return undefined;
    const box = block.getBoundingClientRect();
    const passed = (top - box.top) / Math.max(box.height, 1);
    const inner = all(anchored, block);
    const at = inner.findIndex(each => each.offsetHeight > 0 && Math.abs(each.getBoundingClientRect().top - top) < 24);
    return {pair: block.dataset.pair || "", passed: passed > 0 && passed < 1 && box.height > 150 ? passed : 0,
            inner: at < 0 ? "" : `${at + 1}/${inner.length}`};
}

/**
 * @param {Place} place
 * @returns {string} The anchor of the place, if it has one.
 */
function goToPlace({pair, passed, inner = ""}) {
    const block = pairedBlocks().find(each => each.dataset.pair === pair);
    const box = block?.getBoundingClientRect();
    if (box)
        scrollBy(0, box.top + box.height * passed - readingLine());
    const [at, count] = inner.split("/").map(Number);
    const within = block ? all(anchored, block) : [];
    return (within.length === count ? within[at - 1]?.id : passed === 0 && block?.firstElementChild?.id) || "";
}

function setUpLanguageSwitch() {
    const arrive = () => {
        const [, pair, passed, inner] = /^#pair=(\d+),([\d.]+),([\d/]*)$/.exec(location.hash) || [];
        const anchor = pair ? goToPlace({pair, passed: Number(passed), inner}) : "";
        if (anchor)
            location.replace(`#${encodeURIComponent(anchor)}`);
    };
    arrive();
    ["load", "hashchange"].forEach(name => addEventListener(name, arrive));
    const link = document.querySelector("header a.language");
    if (!(link instanceof HTMLAnchorElement))
        return;
    if (document.querySelector("link[rel=alternate]")) {
        remember("reading", document.documentElement.lang);
        // Also before a click that opens a tab or copies the address.
        for (const name of ["click", "auxclick", "contextmenu"]) {
            link.addEventListener(name, () => {
                const place = readingPlace();
                link.hash = place ? `pair=${place.pair},${place.passed.toFixed(3)},${place.inner}` : "";
            });
        }
    }
    link.addEventListener("click", () => ["language", "reading"].forEach(name => remember(name, link.hreflang)));
}

/** On a page that lacks the reader's language, the menus stay in it. */
function keepReadersMenus() {
    const template = document.getElementById("_other-menus");
    const reading = recall("reading");
    if (!(template instanceof HTMLTemplateElement) || !reading || reading === document.documentElement.lang)
        return;
    const home = one("header .home");
    const ownHome = home.getAttribute("href") || "";
    document.querySelector("nav.neighbours")?.remove();
    for (const selector of ["a.home", "nav.pages", "nav.trail"])
        one(selector).replaceWith(template.content.querySelector(selector) || "");
    one(".page").append(...all("nav.neighbours", template.content));
    const own = document.documentElement.lang;
    Object.assign(one("header a.language"), {href: ownHome, lang: own, hreflang: own, textContent: own === "en" ? "English" : "中文"});
}

/** From `index.html`, goes on to the language that the reader has chosen, or else to the browser's. */
function enterSite() {
    const links = /** @type {HTMLAnchorElement[]} */ (all(".entrance a[hreflang]"))
        .filter(link => !link.matches(".sparse") || link.getAttribute("hreflang") === recall("language"));
    const wanted = [recall("language"), recall("reading"), ...navigator.languages, "en"].map(tag => tag.slice(0, 2));
    const link = wanted.map(code => links.find(each => each.hreflang.slice(0, 2) === code)).find(Boolean) || links[0];
    if (link) {
        remember("reading", link.hreflang);
        location.replace(link.href);
    }
}
