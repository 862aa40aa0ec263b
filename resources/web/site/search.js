"use strict";
/* global searchIndex, siteRoot, word, element, all, one, loadScript, fold, partsIn, findParts */
/* exported setUpSearch */

/**
 * @param {string} text
 * @param {string[]} terms
 * @returns {(Node | string)[]}
 */
function marked(text, terms) {
    const folded = fold(text);
    const isMarked = Array(text.length).fill(false);
    for (const term of terms) {
        for (let at = folded.indexOf(term); at >= 0; at = folded.indexOf(term, at + 1))
            isMarked.fill(true, at, at + term.length);
    }
    const pieces = [];
    for (let start = 0, end = 1; end <= text.length; ++end) {
        if (isMarked[end] !== isMarked[start]) {
            pieces.push(isMarked[start] ? element("mark", {}, text.slice(start, end)) : text.slice(start, end));
            start = end;
        }
    }
    return pieces;
}

/**
 * @param {Part} part
 * @param {string[]} terms
 * @returns {string} The words around the first match, or the start if the title has them all.
 */
function excerptOf(part, terms) {
    const wanted = terms.filter(term => !part.names[0]?.includes(term)).sort((first, second) => second.length - first.length);
    const at = [terms.join(" "), terms.join(""), ...wanted].map(term => part.folded.indexOf(term)).find(found => found >= 0) ?? 0;
    const before = wanted.length === 0 ? 0 : Math.max(at - 30, 0);
    const space = part.text.slice(before, at).search(/\s/);
    const start = before > 0 && space >= 0 ? before + space + 1 : before;
    return (start > 0 ? "…" : "") + part.text.slice(start, start + 200).trim();
}

/**
 * @param {Part} part
 * @param {string[]} terms
 * @param {number} number
 * @returns {HTMLElement}
 */
function resultFor(part, terms, number) {
    const [, lang, url, pageTitle, , parentTitle] = part.page;
    const href = siteRoot + url + (part.anchor ? `#${encodeURIComponent(part.anchor)}` : "");
    const trail = [parentTitle, part.type === 0 || pageTitle === part.title ? "" : pageTitle].filter(Boolean).join(" › ");
    return element("a", {href, lang, id: `_result-${number}`, role: "option", tabindex: "-1"},
        element("b", part.type === 2 ? {class: "entry"} : {}, ...marked(part.title, terms)),
        element("small", {}, trail), element("span", {}, ...marked(excerptOf(part, terms), terms)));
}

function setUpSearch() {
    const mostResults = 40;
    const form = one("form.search");
    const field = /** @type {HTMLInputElement} */ (one("form.search input"));
    const list = element("div", {id: "_results", role: "listbox", "aria-label": word("results"), hidden: ""});
    const status = element("p", {role: "status"});
    form.append(element("div", {class: "results"}, status, list));
    Object.entries({role: "combobox", "aria-controls": list.id, "aria-expanded": "false", "aria-autocomplete": "list",
                    "aria-keyshortcuts": "/", autocomplete: "off", autocapitalize: "off", spellcheck: "false"})
        .forEach(([name, value]) => field.setAttribute(name, value));
    /** @type {Promise<Part[]> | undefined} */
    let loading;
    const load = () => loading = loading || loadScript("search-index.js").then(() => partsIn(searchIndex));
    let chosen = 0;

    /** @param {number} number */
    const choose = number => {
        const results = all("a", list);
        chosen = (number + results.length) % results.length || 0;
        results.forEach((result, each) => result.setAttribute("aria-selected", String(each === chosen)));
        results[chosen]?.scrollIntoView({block: "nearest"});
        field.setAttribute("aria-activedescendant", results[chosen]?.id || "");
    };
    /**
     * @param {HTMLElement[]} results
     * @param {string} message
     */
    const show = (results, message = "") => {
        list.replaceChildren(...results);
        list.hidden = results.length === 0;
        status.textContent = message;
        field.setAttribute("aria-expanded", String(!list.hidden));
        choose(0);
    };
    const search = async () => {
        if (list.hidden && field.value.trim())
            show([], word("loading"));
        const parts = await load().catch(() => loading = undefined);
        if (!field.value.trim() || !form.contains(document.activeElement))
            return show([]);
        const found = findParts(parts || [], field.value, one("nav.pages").lang);
        return show(found.parts.slice(0, mostResults).map((part, number) => resultFor(part, found.terms, number)),
                    !parts ? word("noIndex") : found.parts.length === 0 ? word("notFound") : "");
    };

    field.addEventListener("focus", search);
    // What an input method has not yet committed is only its spelling.
    field.addEventListener("input", event => /** @type {InputEvent} */ (event).isComposing || search());
    field.addEventListener("compositionend", search);
    field.addEventListener("keydown", event => {
        if (event.isComposing || !["ArrowDown", "ArrowUp", "Escape"].includes(event.key))
            return;
        event.preventDefault();
        if (event.key === "Escape")
            field.blur();
        else
            choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
    });
    form.addEventListener("submit", async event => {
        event.preventDefault();
        if (list.hidden)
            await search();
        all("a", list)[chosen]?.click();
    });
    // The field keeps the focus, or the list would close before the click arrives.
    list.addEventListener("mousedown", event => event.preventDefault());
    list.addEventListener("click", () => setTimeout(() => field.blur()));
    field.addEventListener("blur", () => show([]));
    document.addEventListener("keydown", event => {
        const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !event.altKey;
        if (isShortcut && event.target !== field) {
            event.preventDefault();
            field.focus();
            field.select();
        }
    });
}
