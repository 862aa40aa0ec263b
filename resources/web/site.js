"use strict";
/* global renderFormulas, drawDiagrams */

// Blocks that say the same in both languages have the same `data-row`.
(() => {
    const rows = Array.from(document.querySelectorAll("[data-row]"));
    const other = /** @type {HTMLAnchorElement | null} */ (document.querySelector(".languages a[hreflang]"));
    const isFramed = parent !== window;
    /** @type {HTMLIFrameElement | undefined} */
    let frame;
    let isFollowing = false;

    /** @returns {number} The height of what covers the top of the window. */
    function inset() {
        return isFramed ? 0 : /** @type {HTMLElement} */ (document.querySelector("header")).offsetHeight;
    }

    /** @returns {number} The row at the top of the window, with the part of it that has passed. */
    function place() {
        const next = rows.findIndex(row => row.getBoundingClientRect().top > inset() + 1);
        const at = next < 0 ? rows.length - 1 : next - 1;
        return at < 0 || scrollY === 0 ? 0 : at + Math.max(inset() - rows[at].getBoundingClientRect().top, 0) / heightOf(at);
    }

    /**
     * @param {number} at
     * @returns {number}
     */
    function heightOf(at) {
        const end = rows[at + 1] ? rows[at + 1].getBoundingClientRect().top : document.body.getBoundingClientRect().bottom;
        return Math.max(end - rows[at].getBoundingClientRect().top, 1);
    }

    /** @returns {string | undefined} The object that is being read, if the other language has it out of order. */
    function objectAtTop() {
        const marks = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("[data-row], [data-object]")));
        const named = document.getElementById(decodeURIComponent(location.hash.slice(1)))?.closest("[data-object]");
        // An object at the end of a page cannot be scrolled to the top.
        if (named instanceof HTMLElement && named.getBoundingClientRect().top >= 0 && named.getBoundingClientRect().top < innerHeight)
            return named.dataset.object;
        return scrollY === 0 ? undefined : marks.filter(mark => mark.getBoundingClientRect().top <= inset() + 24).pop()?.dataset.object;
    }

    /** @param {number} wanted */
    function goTo(wanted) {
        const at = Math.floor(wanted);
        const before = scrollY;
        if (rows[at])
            scrollTo(0, wanted === 0 ? 0 : scrollY + rows[at].getBoundingClientRect().top + heightOf(at) * (wanted - at) - inset());
        isFollowing = isFollowing || scrollY !== before;
    }

    function toggleSideBySide() {
        const kept = place();
        document.body.classList.toggle("side-by-side", !frame);
        if (frame)
            frame.remove();
        frame = frame || !other ? undefined : document.body.appendChild(Object.assign(document.createElement("iframe"), {src: `${other.pathname}#row=${kept}`, title: other.text}));
        goTo(kept);
    }

    if (typeof renderFormulas !== "undefined")
        renderFormulas(document);
    if (typeof drawDiagrams !== "undefined") {
        const dark = matchMedia("(prefers-color-scheme: dark)");
        dark.addEventListener("change", () => drawDiagrams(dark.matches));
        drawDiagrams(dark.matches);
    }
    if (isFramed) {
        document.body.classList.add("framed");
        document.querySelectorAll("a[href]:not([href^='#'])").forEach(link => link.setAttribute("target", "_parent"));
    }
    if (location.hash.startsWith("#row="))
        addEventListener("load", () => goTo(Number(location.hash.slice(5))));
    if (other)
        other.addEventListener("click", () => { other.hash = objectAtTop() ?? (place() > 0 ? `row=${place().toFixed(3)}` : ""); });
    document.querySelectorAll("button.facing").forEach(button => button.addEventListener("click", toggleSideBySide));
    document.querySelectorAll("button.menu").forEach(button => button.addEventListener("click", () => document.body.classList.toggle("shows-menu")));
    // Files on disk are of different origins, so the two sides can only post to each other.
    addEventListener("scroll", () => {
        const partner = isFramed ? parent : frame && frame.contentWindow;
        if (partner && !isFollowing)
            partner.postMessage(place(), "*");
        isFollowing = false;
    });
    addEventListener("message", event => typeof event.data === "number" && goTo(event.data));
})();
