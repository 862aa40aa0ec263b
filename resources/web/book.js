"use strict";
/* global renderFormulas, drawDiagrams, prepareForPaper, fitToSheet, scaleOverflow, findCut, leadsIn, findBookmarks, logBookmarks */
/* global pairParts, levelParts */

// Chromium cannot number pages or tell where it breaks them, so the book is dealt out onto sheets here.
// diglot-pdf passes on what is logged, and the export reads it.
(() => {
    const book = /** @type {HTMLElement} */ (document.getElementById("book"));
    const bookmarks = findBookmarks(book);
    // Every measurement takes longer for each sheet in the document, so full ones wait outside it.
    const finished = new DocumentFragment();
    let sheetCount = 0;
    /** @type {HTMLElement} The area for text on the sheet that is being filled. */
    let text;

    /**
     * @param {Element} parent
     * @param {string} className
     * @param {string} textContent
     */
    function addPart(parent, className, textContent = "") {
        return Object.assign(parent.appendChild(document.createElement("div")), {className, textContent});
    }

    function finishSheet() {
        const sheet = /** @type {Element} */ (text.parentElement);
        scaleOverflow(text);
        logBookmarks(bookmarks, sheet, sheetCount - 1);
        finished.append(sheet);
    }

    /** @param {HTMLElement} section The one that the sheet begins with. */
    function turnSheet(section) {
        if (text)
            finishSheet();
        const sheet = addPart(document.body, section.id === "cover" ? "sheet cover" : "sheet");
        const head = addPart(sheet, "head");
        addPart(head, "part", section.dataset.part);
        addPart(head, "chapter", section.dataset.title);
        text = addPart(sheet, "text");
        addPart(sheet, "number", String(++sheetCount));
    }

    /**
     * @param {number} end The height in the view at which the sheet's text ends.
     * @returns {HTMLElement[]} The titles at the end of the sheet, the last first.
     */
    function trailingTitles(end) {
        const heading = ":is(h1, h2, h3, h4, h5, h6)";
        const titles = [];
        for (let last = text.lastElementChild; last; last = last.previousElementSibling) {
            // One column of a row may end in a heading while the other goes on.
            const isHeading = last.matches(`.opening, .block:has(> ${heading}:last-child), .facing:has(> div > :last-child > ${heading}:last-child)`);
            // A long run of titles, such as signatures with no text, must end somewhere.
            if (!(isHeading || leadsIn(last)) || last.getBoundingClientRect().top < end - text.clientHeight * (isHeading ? 0.55 : 0.33))
                break;
            titles.push(/** @type {HTMLElement} */ (last));
            if (last.matches(".opening"))
                break;
        }
        return titles;
    }

    /** @param {HTMLElement} section */
    function deal(section) {
        const waiting = /** @type {HTMLElement[]} */ (Array.from(section.children)).reverse();
        const unfitted = new Set(waiting);
        section.remove();
        if (!text || !section.matches(".runs-on"))
            turnSheet(section);
        for (let block = waiting.pop(); block; block = waiting.pop()) {
            text.append(block);
            if (unfitted.delete(block))
                fitToSheet(block, text.clientHeight);
            if (block.matches(".facing"))
                levelParts(block, text.getBoundingClientRect().bottom);
            const [area, box] = [text, block].map(each => each.getBoundingClientRect());
            // Each cut lays out all the rest again, so a very long block is halved first.
            const half = box.height > 16 * area.height ? findCut(block, box.top + box.height / 2, true) : "all";
            if (typeof half === "function") {
                waiting.push(/** @type {HTMLElement} */ (half()), text.removeChild(block));
                continue;
            }
            let cut = findCut(block, area.bottom, false);
            if (cut === "none" && box.top < area.top + area.height / 4)
                cut = findCut(block, area.bottom, true);
            if (cut === "all")
                continue;
            const rest = cut === "none" ? text.removeChild(block) : /** @type {HTMLElement} */ (cut());
            const titles = trailingTitles(Math.min(box.top, area.bottom));
            const hasOnlyTitles = titles.length === text.childElementCount;
            // Another sheet would have no more room for it and its titles, so this one is drawn smaller.
            if (hasOnlyTitles && cut === "none") {
                text.append(rest);
                continue;
            }
            waiting.push(rest, ...(hasOnlyTitles ? [] : titles).map(title => text.removeChild(title)));
            turnSheet(section);
        }
    }

    // A name in a PDF has at most 127 bytes, and each Chinese character of an anchor would take fifteen.
    function shortenAnchors() {
        /** @type {Map<string, Element>} */
        const anchors = new Map(Array.from(document.querySelectorAll(".sheet [id]"), element => /** @type {const} */ ([element.id, element])).reverse());
        let count = 0;
        anchors.forEach(element => { element.id = `a${++count}`; });
        for (const link of document.querySelectorAll("a[href^='#']")) {
            const target = anchors.get(decodeURIComponent((link.getAttribute("href") || "").slice(1)));
            if (target)
                link.setAttribute("href", `#${target.id}`);
            else
                link.removeAttribute("href");
        }
    }

    async function layOut() {
        document.body.className = book.className;
        renderFormulas(book);
        if (typeof drawDiagrams !== "undefined")
            await drawDiagrams(false);
        // A hidden source must not be taken for a place to cut.
        book.querySelectorAll("pre:has(> img.diagram) > :not(img)").forEach(source => source.remove());
        const entries = Array.from(book.querySelectorAll("#contents > a.entry"));
        const numbers = entries.map(entry => entry.appendChild(document.createElement("b")));
        await Promise.all(Array.from(document.fonts, font => font.load()));
        for (const address of new Set(await prepareForPaper(book)))
            console.log(`book: broken ${address.slice(0, 4096)}`);
        book.querySelectorAll(":scope > section > .facing").forEach(pairParts);
        book.remove();
        for (const section of /** @type {HTMLElement[]} */ (Array.from(book.children))) {
            deal(section);
            if (!section.id)
                console.log("book: chapter");
        }
        finishSheet();
        document.body.append(finished);
        for (const [at, entry] of entries.entries()) {
            const start = /** @type {HTMLElement} */ (document.getElementById((entry.getAttribute("href") || "").slice(1)));
            numbers[at].textContent = /** @type {Element} */ (start.closest(".sheet")?.lastElementChild).textContent;
        }
        shortenAnchors();
        console.log(`book: sheets ${sheetCount}`);
        return book.className === "wide" ? "landscape" : "portrait";
    }

    addEventListener("load", () => layOut().catch(error => {
        console.log(`book: failed ${error}`);
        return "failed";
    }).then(outcome => { location.hash = outcome; }));
})();
