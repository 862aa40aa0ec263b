"use strict";
/* exported prepareForPaper, fitToSheet, scaleOverflow */

// Paper neither scrolls nor unfolds, so all that a screen would hide is opened, and all that is too large is made smaller.

/**
 * Waits until an image has loaded or failed. `decode()` would wait for a frame, and this page is never drawn.
 * @param {HTMLImageElement} image
 * @returns {Promise<unknown>}
 */
function imageSettled(image) {
    image.loading = "eager";
    return new Promise(resolve => image.complete ? resolve(image) : ["load", "error"].forEach(name => image.addEventListener(name, resolve)));
}

/**
 * Chromium misreports the place of a zoomed element, so the zoom goes into the image's size.
 * @param {HTMLImageElement} image
 */
function unzoomImage(image) {
    const written = image.style.getPropertyValue("zoom");
    const zoom = parseFloat(written) / (written.endsWith("%") ? 100 : 1);
    if (!(zoom > 0))
        return;
    const {width, height} = image.style;
    if (height)
        image.style.height = `calc(${height} * ${zoom})`;
    if (width || !height)
        image.style.width = `calc(${width || `${image.width || image.naturalWidth}px`} * ${zoom})`;
}

/**
 * Moves each line's number and emphasis from the layer behind the code into its line, which may wrap or go to another sheet.
 * @param {Element} layer
 */
function moveRulesIntoLines(layer) {
    const code = /** @type {Element} */ (layer.nextElementSibling);
    const rules = Array.from(layer.children).reverse();
    layer.remove();
    rules.forEach(rule => rule.classList.add("rule"));
    const texts = [];
    for (const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT); walker.nextNode();)
        texts.push(/** @type {Text} */ (walker.currentNode));
    code.prepend(rules.pop() || "");
    for (const text of texts.filter(each => each.data.includes("\n"))) {
        const lines = new DocumentFragment();
        for (const line of text.data.split(/(?<=\n)/))
            lines.append(line, (line.endsWith("\n") && rules.pop()) || "");
        text.replaceWith(lines);
    }
}

/**
 * Lets a long dotted name break after a dot, and not within a word.
 * @param {Element} element
 */
function breakAfterDots(element) {
    for (const text of Array.from(element.childNodes)) {
        if (text instanceof Text)
            text.replaceWith(...text.data.split(/(?<=\w\.)(?=[A-Za-z_])/).flatMap((part, at) => at > 0 ? [document.createElement("wbr"), part] : [part]));
    }
}

/**
 * @param {HTMLElement} book
 * @returns {Promise<string[]>} The addresses of the images that cannot be shown. Each has a stand-in.
 */
async function prepareForPaper(book) {
    for (const dropdown of book.querySelectorAll("details")) {
        const card = Object.assign(document.createElement("div"), {className: "card", id: dropdown.id});
        while (dropdown.firstChild)
            card.append(dropdown.firstChild);
        dropdown.replaceWith(card);
    }
    book.querySelectorAll("pre > .rules").forEach(moveRulesIntoLines);
    book.querySelectorAll("h1, h2, table.summary td:first-child code").forEach(breakAfterDots);
    // The file that such a link names is not in the PDF.
    book.querySelectorAll("a[download]").forEach(link => link.removeAttribute("href"));
    // Nothing is fetched, so the name of an image on the web leads to it.
    for (const name of /** @type {NodeListOf<HTMLElement>} */ (book.querySelectorAll(".absent-image:is([title^='https://'], [title^='http://']):not(a *)")))
        name.replaceChildren(Object.assign(document.createElement("a"), {href: name.title, textContent: name.textContent}));
    const images = Array.from(book.querySelectorAll("img"));
    await Promise.all(images.map(imageSettled));
    images.forEach(unzoomImage);
    return images.filter(image => image.naturalWidth === 0).map(image => {
        const address = image.getAttribute("src") || "";
        const textContent = image.alt || decodeURIComponent(address.startsWith("data:") ? "" : address).split("/").pop();
        image.replaceWith(Object.assign(document.createElement("span"), {className: "absent-image", textContent}));
        return address;
    });
}

/**
 * Makes an element's type smaller until it fits, or until it has the least size.
 * @param {HTMLElement} element
 * @param {() => number} excess How many times too large it is.
 * @param {number} least In pixels.
 */
function shrinkType(element, excess, least) {
    // Borders and images do not shrink with the type, so one step may not do.
    for (let step = 0; step < 8 && excess() > 1; ++step) {
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (size <= least)
            break;
        element.style.fontSize = `${Math.max(least, 0.98 * size / excess())}px`;
    }
}

/**
 * Gives each row cells of its own in place of those that span it, so that the table can be cut between any rows.
 * @param {HTMLTableElement} table
 * @returns {number} How many columns it has.
 */
function separateRows(table) {
    /** @type {{rows: number, width: number}[]} By column, what still reaches down from above. */
    const spans = [];
    let columns = 0;
    for (const row of Array.from(table.rows)) {
        const cells = Array.from(row.cells).reverse();
        let column = 0;
        while (cells.length > 0 || column < spans.length) {
            const span = spans[column];
            const cell = span && span.rows > 0 ? undefined : cells.pop();
            if (cell && cell.rowSpan > 1) {
                spans[column] = {rows: cell.rowSpan - 1, width: cell.colSpan};
                cell.rowSpan = 1;
            } else if (span && span.rows-- > 0) {
                const filler = Object.assign(document.createElement("td"), {className: "spanned", colSpan: span.width});
                row.insertBefore(filler, cells[cells.length - 1] || null);
                column += span.width - 1;
            }
            column += cell ? cell.colSpan : 1;
        }
        columns = Math.max(columns, column);
    }
    return columns;
}

/**
 * Keeps the columns of a table as wide as they are now, so that its parts on several sheets match.
 * @param {HTMLTableElement} table
 */
function holdColumns(table) {
    const count = separateRows(table);
    const probe = Object.assign(table.insertRow(), {className: "probe"});
    const widths = Array.from({length: count}, () => probe.insertCell()).map(cell => cell.getBoundingClientRect().width);
    probe.remove();
    const group = document.createElement("colgroup");
    for (const width of widths)
        group.appendChild(document.createElement("col")).style.width = `${width}px`;
    table.querySelectorAll(":scope > colgroup").forEach(old => old.remove());
    table.insertBefore(group, table.caption ? table.caption.nextSibling : table.firstChild);
}

/**
 * @param {Element} element
 * @returns {number} The width of the nearest block around it.
 */
function roomFor(element) {
    let around = /** @type {Element} */ (element.parentElement);
    while (around.clientWidth === 0 && around.parentElement)
        around = around.parentElement;
    const style = getComputedStyle(around);
    return Math.max(around.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight), 1) + 1;
}

/**
 * Makes what cannot wrap as narrow as its column, and what cannot be cut as low as a sheet.
 * @param {HTMLElement} block It lies on a sheet.
 * @param {number} height That of a sheet's text.
 */
function fitToSheet(block, height) {
    const leastLegible = 8.5;
    const columns = block.matches(".facing") ? /** @type {HTMLElement[]} */ (Array.from(block.children)) : [block];
    for (const formula of /** @type {NodeListOf<HTMLElement>} */ (block.querySelectorAll(".math:not(.failed)"))) {
        const width = () => Math.max(formula.scrollWidth, formula.getBoundingClientRect().width);
        shrinkType(formula, () => Math.max(width() / roomFor(formula), formula.offsetHeight / (0.8 * height)), 1);
    }
    // A drawing in box characters means nothing once its lines wrap.
    for (const code of block.querySelectorAll("pre")) {
        if (!/[\u2500-\u257f]{3}/.test(code.textContent || ""))
            continue;
        code.classList.add("unwrapped");
        shrinkType(code, () => code.scrollWidth / code.clientWidth, 0.7 * leastLegible);
        code.classList.remove("unwrapped");
    }
    for (const table of block.querySelectorAll("table")) {
        const excess = () => table.offsetWidth / roomFor(table);
        table.classList.toggle("tight", excess() > 1);
        shrinkType(table, excess, leastLegible);
        // Words are broken only where small type is not enough.
        table.classList.toggle("cramped", excess() > 1);
        shrinkType(table, excess, 1);
        if (table.offsetHeight > height / 4)
            holdColumns(table);
    }
    // Only the first column of such a list would be filled on each sheet.
    for (const list of /** @type {NodeListOf<HTMLElement>} */ (block.querySelectorAll(".hlist > ul")))
        list.style.columnCount = list.offsetHeight > height / 2 ? "1" : "";
    for (const column of columns)
        shrinkType(column, () => column.scrollWidth / (column.clientWidth + 2), leastLegible / 2);
}

/**
 * The last resort for a full sheet: whatever still sticks out is drawn smaller, since the sheet would clip it.
 * @param {HTMLElement} text
 */
function scaleOverflow(text) {
    // The margins of the sheet can take this much.
    const slack = 12;
    const scale = Math.min((text.clientWidth + slack) / text.scrollWidth, (text.clientHeight + slack) / text.scrollHeight);
    if (scale < 1)
        text.style.transform = `scale(${scale})`;
}
