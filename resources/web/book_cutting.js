"use strict";
/* exported findCut, leadsIn */

// Finds where a block crosses the foot of a sheet. Finding changes nothing, so all of it reads one layout.

/**
 * Either all of a node fits, or none of it, or this function takes out the part that does not and returns it.
 * @typedef {"all" | "none" | (() => Node)} Cut
 */

/**
 * @param {Node} node
 * @returns {boolean} Whether it belongs on the same sheet as what follows it.
 */
function leadsIn(node) {
    if (!(node instanceof Element))
        return (node.nodeValue || "").trim() === "";
    if (node.matches(".block, .facing, .facing > div"))
        return Array.from(node.childNodes).every(leadsIn);
    if (node.matches("figure > :has(+ .caption)"))
        return true;
    // A paragraph that is all bold serves as a title.
    if (node.matches("p:has(> strong:only-child)"))
        return node.childNodes.length === 1;
    return node.matches("h1, h2, h3, h4, h5, h6, .opening, .entry.folder, .signature, .title, .rubric, .rule, dt, summary, label, caption, .caption:first-child, colgroup, thead, span:empty");
}

/**
 * @param {Text} text
 * @param {number} limit
 * @param {boolean} isForced
 * @returns {Cut}
 */
function findTextCut(text, limit, isForced) {
    const range = document.createRange();
    range.setStart(text, 0);
    const fitsUpTo = (/** @type {number} */ end) => {
        range.setEnd(text, end);
        const lines = range.getClientRects();
        return lines.length === 0 || lines[lines.length - 1].bottom <= limit;
    };
    if (fitsUpTo(text.length))
        return "all";
    let [fits, overflows] = [0, text.length];
    while (overflows - fits > 1) {
        const middle = (fits + overflows) >> 1;
        [fits, overflows] = fitsUpTo(middle) ? [middle, overflows] : [fits, middle];
    }
    // A word that wraps goes to the next sheet whole, so that a search finds it.
    let start = fits;
    while (start > 0 && /\w\w/.test(text.data.slice(start - 1, start + 1)))
        --start;
    fits = start > 0 || !isForced ? start : fits;
    // The halves of a surrogate pair stay together.
    fits -= /[\uDC00-\uDFFF]/.test(text.data[fits]) ? 1 : 0;
    return fits <= 0 ? "none" : () => text.splitText(fits);
}

/**
 * @param {Element} element
 * @returns {Element} An empty copy, to hold the rest of it.
 */
function continuationOf(element) {
    const rest = /** @type {Element} */ (element.cloneNode(false));
    rest.removeAttribute("id");
    rest.classList.add("continued");
    rest.classList.remove("levelled");
    return rest;
}

/**
 * @param {Element} rest
 * @param {Node | null} first It and all that follows it go there.
 * @returns {Element}
 */
function moveInto(rest, first) {
    for (let node = first, next; node; node = next) {
        next = node.nextSibling;
        rest.append(node);
    }
    return rest;
}

/**
 * Cells stand side by side, so each has a cut of its own.
 * @param {Element} row
 * @param {number} limit
 * @param {boolean} isForced
 * @returns {Cut}
 */
function findRowCut(row, limit, isForced) {
    const cells = Array.from(row.children);
    const cuts = cells.map(cell => findInnerCut(cell, limit, isForced));
    if (cuts.every(cut => cut === "all"))
        return "all";
    const keepsSome = cuts.some((cut, at) => cut === "all" ? cells[at].hasChildNodes() : cut !== "none");
    if (!keepsSome || (!isForced && cuts.includes("none")))
        return "none";
    return () => {
        const rest = continuationOf(row);
        row.classList.remove("levelled");
        cuts.forEach((cut, at) => rest.append(
            typeof cut === "function" ? cut() : moveInto(continuationOf(cells[at]), cut === "none" ? cells[at].firstChild : null)));
        return rest;
    };
}

/**
 * Cuts at the first child that does not fit. All later ones go with it, so the text keeps its order.
 * @param {Element} element
 * @param {number} limit
 * @param {boolean} isForced
 * @returns {Cut}
 */
function findInnerCut(element, limit, isForced) {
    const style = getComputedStyle(element);
    const inner = limit - (style.display === "inline" ? 0 : parseFloat(style.paddingBottom) + parseFloat(style.borderBottomWidth));
    let first = element.firstChild;
    /** @type {Cut} */
    let cut = "all";
    while (first && (cut = findCut(first, inner, isForced)) === "all")
        first = first.nextSibling;
    if (!first)
        return "all";
    const staysWithNext = (/** @type {Node} */ node) => leadsIn(node) && (!isForced || !(node instanceof Element) || node.matches("colgroup, .block:has(> span:empty:only-child)"));
    while (cut === "none" && first.previousSibling && staysWithNext(first.previousSibling))
        first = first.previousSibling;
    if (cut === "none" && !first.previousSibling)
        return "none";
    const [start, within] = [first, cut];
    const head = element instanceof HTMLTableElement && element.tHead;
    const repeatsHead = head && head !== start && within !== "none" && head.offsetHeight < 150;
    return () => {
        const rest = continuationOf(element);
        if (element instanceof HTMLOListElement) {
            const before = Array.from(element.children).filter(item => item.compareDocumentPosition(start) & Node.DOCUMENT_POSITION_FOLLOWING);
            rest.setAttribute("start", String(element.start + before.length));
        }
        for (const repeated of [element.querySelector(":scope > colgroup"), repeatsHead && head])
            rest.append(repeated ? repeated.cloneNode(true) : "");
        rest.querySelectorAll("[id]").forEach(copy => copy.removeAttribute("id"));
        return moveInto(rest, typeof within === "function" ? element.insertBefore(within(), start.nextSibling) : start);
    };
}

/**
 * @param {Node} node
 * @param {number} limit The height in the view below which nothing may stay.
 * @param {boolean} isForced Whether to cut even where that looks bad, because another sheet would have no more room.
 * @returns {Cut}
 */
function findCut(node, limit, isForced) {
    if (!(node instanceof Element))
        return node instanceof Text ? findTextCut(node, limit, isForced) : "all";
    const box = node.getBoundingClientRect();
    if (box.bottom <= limit || node.matches("colgroup"))
        return "all";
    if (box.top >= limit || node.matches("img, hr, br, .rule, .math:not(.failed)"))
        return "none";
    // A table as low as this may have cells that span rows, and a paragraph should leave more than one line behind.
    const isSmall = box.height < (node.matches(".facing") ? 120 : 250) && node.matches(".facing, table, tr, figure, .entry, h1, h2, h3, h4, h5, h6, .signature");
    if (!isForced && (isSmall || (box.top > limit - 40 && node.matches("p, pre"))))
        return "none";
    return node.matches(".facing, tr") ? findRowCut(node, limit, isForced) : findInnerCut(node, limit, isForced);
}
