"use strict";
/* global searchIndex */

// Looks for the typed words as they are, which needs no dictionary to divide Chinese into words.
(() => {
    const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
    const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    const results = /** @type {HTMLElement} */ (form.querySelector("ul"));
    const root = form.dataset.root || "";
    const mostResults = 30;
    let isRequested = false;

    /**
     * @param {[string, string, string, string]} page
     * @param {string} word
     * @returns {HTMLElement}
     */
    function resultFor([path, title, , text], word) {
        const item = document.createElement("li");
        const link = Object.assign(item.appendChild(document.createElement("a")), {href: root + path});
        const at = Math.max(text.toLowerCase().indexOf(word), 0);
        const excerpt = document.createElement("small");
        excerpt.append(text.slice(Math.max(at - 30, 0), at), Object.assign(document.createElement("mark"), {textContent: text.slice(at, at + word.length)}), text.slice(at + word.length, at + 80));
        link.append(title, excerpt);
        return item;
    }

    function search() {
        const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
        results.hidden = words.length === 0;
        if (results.hidden || typeof searchIndex === "undefined")
            return;
        const language = document.documentElement.lang.slice(0, 2);
        const found = [];
        for (const page of searchIndex) {
            const [title, text] = [page[1].toLowerCase(), page[3].toLowerCase()];
            const isNamed = title === words[0] || title.endsWith("." + words[0]);
            if (words.every(word => title.includes(word) || text.includes(word)))
                found.push({page, rank: (isNamed ? 400 : title.includes(words[0]) ? 200 : 0) + (page[2] === language ? 100 : 0) + Math.min(text.split(words[0]).length, 50)});
        }
        found.sort((first, second) => second.rank - first.rank);
        results.replaceChildren(...found.slice(0, mostResults).map(({page}) => resultFor(page, words[0])));
        if (found.length === 0)
            results.append(Object.assign(document.createElement("li"), {textContent: form.dataset.nothing}));
    }

    field.addEventListener("input", () => {
        if (!isRequested)
            document.head.append(Object.assign(document.createElement("script"), {src: root + "_static/search-index.js", onload: search}));
        isRequested = true;
        search();
    });
    form.addEventListener("submit", event => {
        const first = results.querySelector("a");
        event.preventDefault();
        if (first && !results.hidden)
            first.click();
    });
    document.addEventListener("click", event => { results.hidden = results.hidden || !form.contains(/** @type {Node} */ (event.target)); });
})();
