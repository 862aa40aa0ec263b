"use strict";
/* global recall, remember, element, all, one, enliven, redrawDiagrams, readingPlace, goToPlace */
/* exported isAskedForBlocks, offerBlocks, setUpSideBySide */

// A file on disk cannot read another. It can load it in a frame, which then posts its blocks.

const askingHash = "#_blocks";

/** @returns {boolean} */
function isAskedForBlocks() {
    return location.protocol === "file:" && parent !== window && location.hash === askingHash;
}

function offerBlocks() {
    parent.postMessage(one("main").outerHTML, "*");
}

/**
 * @param {string} url
 * @returns {Promise<string>} HTML with the `main` of that page.
 */
async function htmlAt(url) {
    if (location.protocol !== "file:")
        return (await fetch(url)).text();
    const frame = document.body.appendChild(element("iframe", {src: url + askingHash, hidden: ""}));
    return new Promise(resolve => addEventListener("message", event => {
        if (event.source === frame.contentWindow) {
            resolve(event.data);
            frame.remove();
        }
    }));
}

/**
 * @param {HTMLAnchorElement} link
 * @returns {Promise<HTMLElement>} Holds the blocks of the other language, made fit to stand in this page.
 */
async function counterpartOf(link) {
    const url = link.href.replace(/#.*/, "");
    const main = all("main", new DOMParser().parseFromString(await htmlAt(url), "text/html"))[0];
    const prefix = `_${link.hreflang}-`;
    for (const each of all("[id], [name], [href], [src]", main)) {
        for (const name of ["id", "name", "href", "src"].filter(attribute => each.hasAttribute(attribute))) {
            const value = each.getAttribute(name) || "";
            each.setAttribute(name, name === "id" || name === "name" ? prefix + value : value.startsWith("#") ? `#${prefix}${value.slice(1)}` : new URL(value, url).href);
        }
    }
    const holder = element("div", {lang: link.hreflang}, ...main.children);
    enliven(holder);
    return holder;
}

/**
 * @param {HTMLElement[]} blocks
 * @returns {Map<string, HTMLElement[]>} Each paired block with the unpaired ones after it. Those before all are under "".
 */
function runsOf(blocks) {
    /** @type {HTMLElement[]} */
    let run = [];
    const runs = new Map([["", run]]);
    for (const block of blocks) {
        if (block.dataset.pair)
            runs.set(block.dataset.pair, run = []);
        run.push(block);
    }
    return runs;
}

function setUpSideBySide() {
    const [button] = all("button.facing");
    if (!button)
        return;
    const link = /** @type {HTMLAnchorElement} */ (one("header a.language"));
    const main = one("main");
    const own = all(":scope > *", main);
    /** @type {Promise<Map<string, HTMLElement[]>> | undefined} */
    let theirs;
    /** @param {boolean} isOn */
    const show = async isOn => {
        button.setAttribute("aria-pressed", String(isOn));
        theirs = theirs || counterpartOf(link).then(holder => runsOf(all(":scope > *", holder)));
        const facing = await theirs.catch(() => theirs = undefined);
        if (!facing) {
            button.setAttribute("aria-pressed", "false");
            return;
        }
        const place = readingPlace();
        document.body.classList.toggle("side-by-side", isOn);
        // The other language follows this one's order.
        main.replaceChildren(...!isOn ? own : Array.from(runsOf(own), ([pair, run]) => element("div", {class: "row"},
            element("div", {}, ...run), element("div", {class: "counterpart", lang: link.hreflang}, ...facing.get(pair) || []))));
        redrawDiagrams();
        if (place)
            goToPlace(place);
    };
    button.addEventListener("click", () => {
        const isOn = button.getAttribute("aria-pressed") !== "true";
        remember("side-by-side", isOn ? "on" : "");
        show(isOn);
    });
    if (recall("side-by-side"))
        show(true);
}
