"use strict";
/* exported findBookmarks, logBookmarks */

// The places that the PDF's bookmarks lead to: chapters, their headings, and the entries of an API.

/**
 * By the element that they lead to.
 * @typedef {Map<Element, {depth: number, title: string}[]>} Bookmarks
 */

/**
 * @param {Element} section
 * @returns {Element[]} Its headings and signatures, in the first language that has any.
 */
function landmarksIn(section) {
    for (const column of [":scope", ".facing > :first-child", ".facing > :last-child"]) {
        const found = section.querySelectorAll(`${column} > .block > :is(h1, h2, h3, h4, .signature:first-child)`);
        if (found.length > 0)
            return Array.from(found);
    }
    return [];
}

/**
 * @param {HTMLElement} book Its formulas are not drawn yet, so that a title has only its own text.
 * @returns {Bookmarks}
 */
function findBookmarks(book) {
    /** @type {Bookmarks} */
    const bookmarks = new Map();
    for (const section of /** @type {NodeListOf<HTMLElement>} */ (book.querySelectorAll(":scope > section[data-bookmarks]"))) {
        // The chapter comes last, after the headings of the contents that have no page of their own.
        const own = /** @type {{depth: number, title: string}[]} */ (JSON.parse(section.dataset.bookmarks || ""));
        const chapter = own[own.length - 1];
        bookmarks.set(/** @type {Element} */ (section.firstElementChild), own);
        let level = 0;
        landmarksIn(section).forEach((element, at) => {
            const name = element.querySelector(".name");
            const title = ((name || element).textContent || "").trim();
            const indent = Number(/depth-(\d)/.exec(/** @type {Element} */ (element.parentElement).className)?.[1]);
            if (!name)
                level = Math.max(Number(element.tagName[1]) - 1, 1) || 1;
            const repeatsChapter = name ? at < 2 && `.${chapter.title}`.endsWith(`.${title}`) : at === 0 && element.tagName === "H1";
            if (repeatsChapter)
                level = 0;
            else if (title)
                bookmarks.set(element, [{depth: chapter.depth + level + (name ? 1 + indent : 0), title}]);
        });
    }
    return bookmarks;
}

/**
 * Tells the export where the bookmarks on a full sheet lie.
 * @param {Bookmarks} bookmarks
 * @param {Element} sheet
 * @param {number} number That of the sheet, from 0.
 */
function logBookmarks(bookmarks, sheet, number) {
    const pointsPerPixel = 0.75;
    const airAbove = 12;
    for (const element of sheet.querySelectorAll(".opening, h1, h2, h3, h4, .signature")) {
        for (const {depth, title} of bookmarks.get(element) || []) {
            const drop = (element.getBoundingClientRect().top - sheet.getBoundingClientRect().top - airAbove) * pointsPerPixel;
            console.log(`book: mark ${depth} ${number} ${Math.round(drop)} ${encodeURIComponent(Array.from(title).slice(0, 200).join(""))}`);
        }
    }
}
