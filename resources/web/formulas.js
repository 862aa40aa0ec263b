"use strict";
/* global katex */
/* exported renderFormulas */

/**
 * Rewrites what MathJax accepts and KaTeX does not.
 * @param {string} tex
 * @returns {string}
 */
function forKatex(tex) {
    return tex
        .replace(/(\\text(?:rm|bf|it|tt|sf)?\s*|\\mbox\s*)\{([^{}$]*)\}/g,
                 (_, command, text) => `${command}{${text.replace(/\\?([_^&#%])/g, (/** @type {string} */ _all, /** @type {string} */ sign) => sign === "^" ? "\\^{}" : `\\${sign}`)}}`)
        .replace(/\\(begin|end)\{(?:split|eqnarray\*?)\}/g, "\\$1{aligned}")
        .replace(/\\label\{[^{}]*\}/g, "");
}

/**
 * Sphinx sets each paragraph of a display as an equation, and aligns its lines at "&".
 * @param {string} tex
 * @returns {string}
 */
function asDisplay(tex) {
    if (/\\begin\{(align|alignat|gather|equation)\*?\}/.test(tex))
        return tex;
    const equations = tex.split(/\n\s*\n/).map(part => /\\\\|&/.test(part) ? `\\begin{aligned}${part}\n\\end{aligned}` : part);
    return equations.length > 1 ? `\\begin{gathered}${equations.join("\n\\\\")}\n\\end{gathered}` : equations[0];
}

/**
 * Typesets the formulas below `root`. One that fails keeps its source, and says why.
 * @param {ParentNode} root
 */
function renderFormulas(root) {
    for (const element of root.querySelectorAll(".math")) {
        const source = element.textContent || "";
        const displayMode = element.classList.contains("display");
        const tex = forKatex(displayMode && !element.classList.contains("nowrap") ? asDisplay(source) : source);
        try {
            katex.render(tex, element, {displayMode, strict: false, macros: {"\\mbox": "\\text"}});
        } catch (error) {
            element.textContent = source;
            element.classList.add("failed");
            element.setAttribute("title", String(error).replace(/^.*?parse error: /, ""));
        }
    }
}
