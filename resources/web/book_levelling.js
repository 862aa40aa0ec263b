"use strict";
/* exported pairParts, levelParts */

// A row of facing columns begins level. This keeps the sections, list items and table rows within it level too.

/** @type {WeakMap<Element, HTMLElement>} For a part of the first column, its counterpart in the second. */
const counterparts = new WeakMap();
const levelledKinds = [".block > dl:not(.fields) > dt, .doc-section > .title:first-child", "li:not(td li, .hlist li, .grid li)", "tr:not(td tr)"];

/**
 * Pairs the parts of each kind of which both columns have equally many.
 * @param {Element} row
 */
function pairParts(row) {
    for (const kind of levelledKinds) {
        const [left, right] = Array.from(row.children, column => column.querySelectorAll(kind));
        if (left.length === right.length)
            left.forEach((part, at) => counterparts.set(part, /** @type {HTMLElement} */ (right[at])));
    }
}

/**
 * Moves the higher of each pair down to the other, as far as they lie on this sheet.
 * @param {Element} row It may be the rest of one that was cut.
 * @param {number} limit The height in the view at which the sheet ends.
 */
function levelParts(row, limit) {
    row.querySelectorAll(".levelled").forEach(part => part.classList.remove("levelled"));
    /** @type {Element | undefined} */
    let previous;
    for (const left of /** @type {NodeListOf<HTMLElement>} */ (row.children[0].querySelectorAll(levelledKinds.join()))) {
        const right = counterparts.get(left);
        // To level a pair that crosses another would undo that one.
        if (!right || !row.contains(right) || (previous && previous.compareDocumentPosition(right) & Node.DOCUMENT_POSITION_PRECEDING))
            continue;
        previous = right;
        const [a, b] = [left, right].map(part => part.getBoundingClientRect());
        if (Math.min(a.top, b.top) > limit)
            return;
        const isTableRow = left.matches("tr");
        const gap = isTableRow ? a.height - b.height : a.top - b.top;
        if (Math.abs(gap) < 1)
            continue;
        const moved = gap < 0 ? left : right;
        moved.classList.add("levelled");
        moved.style.setProperty("--level", `${isTableRow ? Math.max(a.height, b.height) : Math.abs(gap)}px`);
    }
}
