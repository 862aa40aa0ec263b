"use strict";
/* global renderFormulas */

// Chromium cannot number pages or tell where it breaks them, so the book is dealt out onto sheets here.
(() => {
    const book = /** @type {HTMLElement} */ (document.getElementById("book"));

    /**
     * @param {Node} node
     * @param {number} [end] For text, how much of it counts.
     * @returns {number}
     */
    function bottomOf(node, end) {
        if (node instanceof Element)
            return node.getBoundingClientRect().bottom;
        const range = document.createRange();
        range.setStart(node, 0);
        range.setEnd(node, end === undefined ? (node.nodeValue || "").length : end);
        return range.getBoundingClientRect().bottom;
    }

    /**
     * @param {Text} text
     * @param {number} limit
     * @returns {Node} The lines of it that lie below the limit, now a node of their own.
     */
    function cutText(text, limit) {
        let [fits, overflows] = [0, text.length];
        while (overflows - fits > 1) {
            const middle = (fits + overflows) >> 1;
            [fits, overflows] = bottomOf(text, middle) <= limit ? [middle, overflows] : [fits, middle];
        }
        return fits === 0 ? text : text.splitText(fits);
    }

    /**
     * Takes what lies below the limit out of an element.
     * @param {Element} element
     * @param {number} limit
     * @returns {Element | null} A copy of the element that holds it, the element itself if nothing fits, or null.
     */
    function cut(element, limit) {
        const box = element.getBoundingClientRect();
        const isRow = element.matches(".facing, tr");
        const isWhole = element.matches("h1, h2, h3, h4, h5, h6, img, .math, .signature, .entry") || (isRow && box.height < 250);
        if (box.bottom <= limit && element.scrollHeight <= element.clientHeight + 1)
            return null;
        if (isWhole || box.top > limit - 30)
            return element;
        const rest = /** @type {Element} */ (element.cloneNode(false));
        rest.removeAttribute("id");
        rest.classList.add("continued");
        if (isRow) {
            for (const cell of Array.from(element.children)) {
                const below = cut(cell, limit);
                rest.append(below && below !== cell ? below : cell.cloneNode(false));
            }
            return rest;
        }
        const first = Array.from(element.childNodes).find(child => bottomOf(child) > limit);
        const below = first instanceof Element ? cut(first, limit) : first instanceof Text ? cutText(first, limit) : null;
        if (!first || !below)
            return null;
        const hasHead = below !== first || Array.from(element.childNodes).slice(0, Array.prototype.indexOf.call(element.childNodes, first))
            .some(child => child instanceof Element ? !child.matches(".title, thead, colgroup") : (child.nodeValue || "").trim() !== "");
        if (!hasHead)
            return element;
        if (element instanceof HTMLOListElement)
            rest.setAttribute("start", String(element.start + Array.prototype.indexOf.call(element.children, first)));
        const later = [];
        for (let next = first.nextSibling; next; next = next.nextSibling)
            later.push(next);
        rest.append(below, ...later);
        return rest;
    }

    /** @returns {HTMLElement} The area for text on a new sheet. */
    function addSheet() {
        const sheet = document.body.appendChild(document.createElement("div"));
        const [text, number] = ["text", "number"].map(className => Object.assign(sheet.appendChild(document.createElement("div")), {className}));
        sheet.className = "sheet";
        number.textContent = String(document.body.children.length - 1);
        return text;
    }

    /** @param {Element} section */
    function deal(section) {
        const waiting = Array.from(section.children).reverse();
        let text = addSheet();
        text.id = section.id;
        section.remove();
        for (let block = waiting.pop(); block; block = waiting.pop()) {
            const rest = cut(text.appendChild(block), text.getBoundingClientRect().bottom);
            // What fits on no sheet stays where it is.
            if (!rest || (rest === block && text.children.length === 1))
                continue;
            waiting.push(rest);
            rest.remove();
            const last = text.lastElementChild;
            if (rest === block && text.children.length > 1 && last && last.querySelector("h1, h2, h3, h4, .signature") && last.clientHeight < 120)
                waiting.push(text.removeChild(last));
            text = addSheet();
        }
    }

    async function layOut() {
        document.body.className = book.className;
        renderFormulas(book);
        book.querySelectorAll("details").forEach(each => { each.open = true; });
        book.querySelectorAll("a.entry").forEach(entry => entry.appendChild(document.createElement("b")));
        await Promise.all(Array.from(document.fonts, font => font.load()));
        await Promise.all(Array.from(document.images, image => Object.assign(image, {loading: "eager"}).decode().catch(() => undefined)));
        Array.from(book.children).forEach(deal);
        for (const entry of document.querySelectorAll("a.entry")) {
            const start = /** @type {HTMLElement} */ (document.getElementById((entry.getAttribute("href") || "").slice(1)));
            /** @type {Element} */ (entry.lastElementChild).textContent = /** @type {Element} */ (start.nextElementSibling).textContent;
        }
        return book.className === "wide" ? "landscape" : "portrait";
    }

    addEventListener("load", () => layOut().catch(() => "failed").then(outcome => { location.hash = outcome; }));
})();
