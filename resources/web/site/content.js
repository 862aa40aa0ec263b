"use strict";
/* global renderFormulas, drawDiagrams, word, element, all, one, namedElement, applyTheme, remember */
/* exported enliven, redrawDiagrams, setUpContent, setUpTheme */

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {string} code
 * @returns {string} Of a session, only what was typed. Other code is left whole.
 */
function typedPartOf(code) {
    const lines = code.split("\n");
    const first = lines.find(line => /^\s*[^#\s]/.test(line)) || "";
    const prompts = [[/^\s*>>>( |$)/, /^\s*(>>>|\.\.\.)( |$)/], [/^In \[\d+\]: /, /^(In \[\d+\]| +\.\.\.+):( |$)/],
                     [/^\s*(\([\w.-]+\) )?\$ /, /^\s*(\([\w.-]+\) )?\$ /], [/^PS[^>]*> /, /^PS[^>]*> /]];
    const prompt = prompts.find(([opening]) => opening.test(first))?.[1];
    if (!prompt)
        return code;
    /** @type {string[]} */
    const typed = [];
    let continues = false;
    for (const line of lines) {
        /** @type {boolean} */
        const isTyped = continues || prompt.test(line);
        if (isTyped)
            typed.push(prompt.test(line) ? line.replace(prompt, "") : line.replace(/^> /, ""));
        continues = isTyped && line.endsWith("\\");
    }
    return typed.join("\n");
}

/** @param {string} text */
async function copyText(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        // A site that is served without TLS has only the older way.
        document.addEventListener("copy", event => {
            event.clipboardData?.setData("text/plain", text);
            event.preventDefault();
        }, {once: true});
        document.execCommand("copy");
    }
}

/** @param {HTMLElement} code */
function addCopyButton(code) {
    const button = element("button", {class: "copy", "aria-label": word("copy"), title: word("copy")});
    button.addEventListener("click", async () => {
        await copyText(typedPartOf(code.textContent || ""));
        button.dataset.done = word("copied");
        setTimeout(() => delete button.dataset.done, 1500);
    });
    code.after(button);
}

/** What is too wide scrolls by itself, and the keyboard must be able to reach it. */
function fitWideContent() {
    const width = one("main").clientWidth;
    const formulas = all("main .math:not(.display, .wide)").filter(formula => {
        const holder = formula.closest("p, li, dd, div") || formula;
        return formula.getBoundingClientRect().right > holder.getBoundingClientRect().right + 1 || formula.offsetWidth > width;
    });
    formulas.forEach(formula => formula.classList.add("wide"));
    const scrolling = all("main :is(pre, pre > code, .table, table, .math.display, .math.wide, .cell-output)")
        .filter(each => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 8);
    scrolling.forEach(each => { each.tabIndex = 0; });
}

function redrawDiagrams() {
    const theme = document.documentElement.dataset.theme;
    if (typeof drawDiagrams !== "undefined")
        drawDiagrams(theme ? theme === "dark" : darkSystem.matches);
}

/** @param {HTMLElement} label A long name in it then wraps between its words. */
function addBreaks(label) {
    for (const text of Array.from(label.childNodes).filter(node => node instanceof Text && /[\w.]{18}/.test(node.data))) {
        const name = text.textContent || "";
        const pieces = name.split(/[A-Za-z]{22}/.test(name) ? /(?=\.[A-Za-z_])|(?<=[a-z])(?=[A-Z])/ : /(?=\.[A-Za-z_])|(?<=[^._]_)(?=[^._])/);
        text.replaceWith(...pieces.flatMap((piece, number) => number > 0 ? [element("wbr"), piece] : [piece]));
    }
}

/** @param {HTMLElement} root Blocks of a page as they were exported. */
function enliven(root) {
    all("h1, h2, h3, .toctree a, .signature .scope", root).forEach(addBreaks);
    all(".signature .name", root).forEach(name => name.before(element("wbr")));
    for (const target of all(":is(h1, h2, h3, h4, h5, h6, .signature)[id]", root))
        target.append(element("a", {class: "permalink", href: `#${encodeURIComponent(target.id)}`, "aria-label": word("link")}));
    all("pre:not([data-diagram], .cell-output *) > code", root).forEach(addCopyButton);
    all("a.note-reference[href^='#']", root).forEach((reference, number) => {
        const note = root.querySelector(`aside[id="${CSS.escape(decodeURIComponent(reference.getAttribute("href")?.slice(1) || ""))}"]`);
        reference.id = reference.id || `_${root.lang}reference-${number}`;
        (note?.querySelector("p:last-child") || note)?.append(" ", element("a", {class: "back", href: `#${reference.id}`, "aria-label": word("back")}, "↩\ufe0e"));
    });
    if (typeof renderFormulas !== "undefined")
        renderFormulas(root);
}

/** Opens the tabs and dropdowns that hide what the address names. */
function revealTarget() {
    const target = namedElement();
    if (!target || target.getClientRects().length > 0 && !target.closest("details:not([open])"))
        return;
    for (let holder = target.parentElement; holder; holder = holder.parentElement) {
        if (holder instanceof HTMLDetailsElement)
            holder.open = true;
        else if (holder.matches(".tabs > .panel"))
            holder.previousElementSibling?.querySelector("input")?.click();
    }
    target.scrollIntoView();
}

function setUpContent() {
    enliven(one("main"));
    all("nav.pages a, nav.outline a, .neighbours a").forEach(addBreaks);
    redrawDiagrams();
    revealTarget();
    addEventListener("hashchange", revealTarget);
    new ResizeObserver(() => requestAnimationFrame(fitWideContent)).observe(one("main"));
    fitWideContent();
}

function setUpTheme() {
    const button = one("button.theme");
    const label = () => {
        button.title = word(document.documentElement.dataset.theme || "system");
        button.setAttribute("aria-label", button.title);
    };
    button.addEventListener("click", () => {
        // The first click always changes the look.
        const order = darkSystem.matches ? ["", "light", "dark"] : ["", "dark", "light"];
        const next = order[(order.indexOf(document.documentElement.dataset.theme || "") + 1) % order.length];
        applyTheme(next);
        remember("theme", next);
        label();
        redrawDiagrams();
    });
    darkSystem.addEventListener("change", redrawDiagrams);
    label();
}
