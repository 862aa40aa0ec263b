"use strict";
/* exported recall, remember, applyTheme */

// This runs before the page is drawn, so that it never shows in the wrong theme.

/**
 * @param {string} name
 * @returns {string} Empty if nothing is stored, or the browser allows no storage.
 */
function recall(name) {
    try {
        return localStorage.getItem(`diglot-${name}`) || "";
    } catch {
        return "";
    }
}

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
    try {
        localStorage.setItem(`diglot-${name}`, value);
    } catch {
        // The choice then holds for this page alone.
    }
}

/** @param {string} theme "light" or "dark". Anything else follows the system. */
function applyTheme(theme) {
    if (theme === "light" || theme === "dark")
        document.documentElement.dataset.theme = theme;
    else
        delete document.documentElement.dataset.theme;
}

applyTheme(recall("theme"));
document.documentElement.classList.add("scripted");
