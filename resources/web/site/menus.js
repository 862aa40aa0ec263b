"use strict";
/* global navigationItems, siteRoot, element, all, one, loadScript */
/* exported setUpMenus */

/**
 * @param {number} parent
 * @param {Map<string, HTMLElement>} shown The items that the page came with, by their links.
 * @returns {Promise<HTMLElement>} The list of all that is below an item of the navigation.
 */
async function listBelow(parent, shown = new Map()) {
    await loadScript(`navigation-${one("nav.pages").lang.slice(0, 2)}.js`);
    const list = element("ul");
    navigationItems.forEach(([above, title, url, language], number) => {
        if (above !== parent)
            return;
        const hasChildren = navigationItems[number + 1]?.[0] === number;
        const href = new URL(url, siteRoot).href;
        const known = shown.get(hasChildren ? String(number) : href);
        const item = list.appendChild(known || element("li", url ? {} : {class: "group"},
            url ? element("a", language ? {href, hreflang: language} : {href}, title) : element("span", {}, title)));
        if (hasChildren && !known) {
            item.dataset.item = String(number);
            addFoldButton(item);
        }
    });
    return list;
}

/** @param {HTMLElement} item */
function addFoldButton(item) {
    const label = /** @type {HTMLElement} */ (item.firstElementChild);
    const button = element("button", {class: "fold", "aria-label": label.textContent || "", "aria-expanded": String(item.children.length > 1)});
    /** @param {Event} event */
    const toggle = async event => {
        event.preventDefault();
        const opens = button.getAttribute("aria-expanded") !== "true";
        button.setAttribute("aria-expanded", String(opens));
        const list = item.querySelector("ul") || await listBelow(Number(item.dataset.item));
        if (!item.querySelector("ul"))
            item.append(list);
    };
    button.addEventListener("click", toggle);
    if (item.classList.contains("group"))
        label.addEventListener("click", toggle);
    label.after(button);
}

/** @param {HTMLElement} more What stands for the rest of a long list. */
async function showWholeList(more) {
    const list = /** @type {HTMLElement} */ (more.parentElement);
    const isAtTop = !more.previousElementSibling;
    const kept = all(":scope > li:not(.more)", list);
    const edge = kept[isAtTop ? 0 : kept.length - 1];
    const top = edge.getBoundingClientRect().top;
    const shown = new Map(kept.map(item => [item.dataset.item || item.querySelector("a")?.href || "", item]));
    list.replaceWith(await listBelow(Number(more.dataset.item), shown));
    one("nav.pages").scrollTop += edge.getBoundingClientRect().top - top;
    (isAtTop ? edge.previousElementSibling : edge.nextElementSibling)?.querySelector("a")?.focus();
}

function setUpMenus() {
    const pages = one("nav.pages");
    const opener = one("header .menu");
    // A wide logo spells the name, which a phone then has no room to repeat.
    addEventListener("load", () => all("header .home img").forEach(logo => logo.classList.toggle("wide", logo.offsetWidth > 2 * logo.offsetHeight)));
    all("li[data-item]:not(.more)", pages).forEach(addFoldButton);
    for (const more of all("li.more", pages)) {
        more.addEventListener("click", event => {
            event.preventDefault();
            showWholeList(more);
        });
    }
    const showCurrent = () => {
        const current = pages.querySelector("[aria-current]")?.getBoundingClientRect();
        if (current && current.bottom > innerHeight - 40)
            pages.scrollTop += current.top - innerHeight / 2;
    };
    /** @param {boolean} isOpen */
    const setOpen = isOpen => {
        document.body.classList.toggle("shows-menu", isOpen);
        opener.setAttribute("aria-expanded", String(isOpen));
        showCurrent();
        if (isOpen)
            (all("[aria-current]", pages)[0] || all("a", pages)[0]).focus();
    };
    const isOpen = () => document.body.classList.contains("shows-menu");
    opener.setAttribute("role", "button");
    opener.addEventListener("click", event => {
        event.preventDefault();
        setOpen(!isOpen());
    });
    opener.addEventListener("keydown", event => {
        if (event.key === " ") {
            event.preventDefault();
            opener.click();
        }
    });
    for (const name of ["click", "focusin"]) {
        document.addEventListener(name, event => {
            if (isOpen() && !event.composedPath().some(each => each === pages || each === opener))
                setOpen(false);
        });
    }
    document.addEventListener("keydown", event => {
        if (event.key === "Escape" && isOpen()) {
            setOpen(false);
            opener.focus();
        }
    });
    setOpen(false);
}
