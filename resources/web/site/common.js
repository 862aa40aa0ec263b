"use strict";
/* exported siteRoot, word, element, all, one, loadScript, readingLine, namedElement */

const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @type {Record<string, [string, string]>} */
const words = {
    copy: ["复制代码", "Copy the code"],
    copied: ["已复制", "Copied"],
    link: ["此处的链接", "Link to this place"],
    back: ["回到正文", "Back to the text"],
    results: ["搜索结果", "Search results"],
    loading: ["正在加载…", "Loading…"],
    notFound: ["没有找到。", "Nothing was found."],
    noIndex: ["无法加载搜索索引。", "The search index could not be loaded."],
    system: ["主题：跟随系统", "Theme: the system's"],
    light: ["主题：浅色", "Theme: light"],
    dark: ["主题：深色", "Theme: dark"],
};

/**
 * @param {string} key
 * @returns {string} In the language of the page.
 */
function word(key) {
    return words[key][document.documentElement.lang === "en" ? 1 : 0];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} content
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, attributes = {}, ...content) {
    const made = document.createElement(tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    made.append(...content);
    return made;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
    return /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));
}

/**
 * @param {string} selector For something that every page has.
 * @returns {HTMLElement}
 */
function one(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {Map<string, Promise<unknown>>} */
const requestedScripts = new Map();

/**
 * @param {string} name
 * @returns {Promise<unknown>} One that has failed is asked for again the next time.
 */
function loadScript(name) {
    const loading = requestedScripts.get(name) || new Promise((onload, onerror) => {
        document.head.append(Object.assign(element("script", {src: `${siteRoot}_static/${name}`}), {onload, onerror}));
    });
    requestedScripts.set(name, loading);
    loading.catch(() => requestedScripts.delete(name));
    return loading;
}

/** @returns {number} Where a link puts its target: just below the bars that cover the top of the window. */
function readingLine() {
    return parseFloat(getComputedStyle(one("#_content")).scrollMarginTop);
}

/**
 * @param {string} hash
 * @returns {HTMLElement | null}
 */
function namedElement(hash = location.hash) {
    try {
        return document.getElementById(decodeURIComponent(hash.slice(1)));
    } catch {
        return null;
    }
}
