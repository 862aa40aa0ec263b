"use strict";
/* global renderFormulas, drawDiagrams, prepareForPaper, fitToSheet, scaleOverflow, findCut, leadsIn */

// Chromium cannot number pages or tell where it breaks them, so the book is dealt out onto sheets here.
// diglot-pdf passes on what is logged, and the export reads it.
(() => {
    const book = /** @type {HTMLElement} */ (document.getElementById("book"));
    // Every measurement takes longer for each sheet in the document, so full ones wait outside it.
    const finished = new DocumentFragment();
    let sheetCount = 0;

    /** @returns {HTMLElement} The area for text on a new sheet. */
    function addSheet() {
        const sheet = document.body.appendChild(document.createElement("div"));
        const [text, number] = ["text", "number"].map(className => Object.assign(sheet.appendChild(document.createElement("div")), {className}));
        sheet.className = "sheet";
        number.textContent = String(++sheetCount);
        return text;
    }

    /** @param {HTMLElement} text */
    function finishSheet(text) {
        scaleOverflow(text);
        finished.append(/** @type {Element} */ (text.parentElement));
    }

    /** @param {Element} section */
    function deal(section) {
        const waiting = /** @type {HTMLElement[]} */ (Array.from(section.children)).reverse();
        const unfitted = new Set(waiting);
        let text = addSheet();
        text.id = section.id;
        section.remove();
        for (let block = waiting.pop(); block; block = waiting.pop()) {
            text.append(block);
            if (unfitted.delete(block))
                fitToSheet(block, text.clientHeight);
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
            if (cut === "all" || (cut === "none" && !block.previousSibling))
                continue;
            waiting.push(cut === "none" ? text.removeChild(block) : /** @type {HTMLElement} */ (cut()));
            // A title goes with its text, unless that would leave the sheet nearly empty.
            for (let last; cut === "none" && (last = text.lastElementChild) && leadsIn(last) &&
                 last.getBoundingClientRect().top > area.top + area.height / 2;)
                waiting.push(/** @type {HTMLElement} */ (text.removeChild(last)));
            finishSheet(text);
            text = addSheet();
        }
        finishSheet(text);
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
        book.remove();
        for (const section of Array.from(book.children)) {
            deal(section);
            if (section.id !== "contents")
                console.log("book: chapter");
        }
        document.body.append(finished);
        for (const [at, entry] of entries.entries()) {
            const start = /** @type {HTMLElement} */ (document.getElementById((entry.getAttribute("href") || "").slice(1)));
            numbers[at].textContent = /** @type {Element} */ (start.nextElementSibling).textContent;
        }
        console.log(`book: sheets ${sheetCount}`);
        return book.className === "wide" ? "landscape" : "portrait";
    }

    addEventListener("load", () => layOut().catch(error => {
        console.log(`book: failed ${error}`);
        return "failed";
    }).then(outcome => { location.hash = outcome; }));
})();
