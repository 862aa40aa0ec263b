"use strict";
/* global mermaid */
/* exported drawDiagrams */

// A diagram is shown as an image, in which nothing can run, load or restyle the page.

/** Mermaid has one configuration, so it draws one diagram at a time. @type {Promise<unknown>} */
let lastDrawing = Promise.resolve();

/**
 * @param {boolean} isDark
 * @returns {object} Those under `secure` cannot be changed from within a diagram.
 */
function mermaidSettings(isDark) {
    return {
        startOnLoad: false,
        securityLevel: "strict",
        htmlLabels: false,
        suppressErrorRendering: true,
        theme: isDark ? "dark" : "default",
        fontFamily: getComputedStyle(document.body).fontFamily,
        // A Gantt chart would differ from day to day.
        themeCSS: ".today { display: none; }",
        secure: ["secure", "startOnLoad", "securityLevel", "htmlLabels", "suppressErrorRendering", "themeCSS",
                 "maxTextSize", "maxEdges", "dompurifyConfig"],
    };
}

/**
 * @param {string} source
 * @param {boolean} isDark
 * @returns {Promise<HTMLImageElement>} It has loaded, and so has its size.
 */
async function pictureOf(source, isDark) {
    // Mermaid would draw its own refusal in the diagram's place.
    const longest = 50000;
    if (source.length > longest)
        throw new Error(`Maximum text size in diagram exceeded (${longest})`);
    // Some layouts and names are random, and an export must come out the same every time.
    const random = Math.random;
    let seed = 1;
    Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
    mermaid.initialize(mermaidSettings(isDark));
    const bench = document.body.appendChild(document.createElement("div"));
    bench.style.cssText = "position: fixed; top: 0; width: 800px; height: 0; contain: strict; visibility: hidden";
    const drawn = await mermaid.render("diglot-diagram", source, bench).finally(() => {
        Math.random = random;
        bench.remove();
    });
    // Mermaid writes HTML, and an image must be XML.
    const svg = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(drawn.svg, "text/html").querySelector("svg"));
    const {width, height} = svg.viewBox.baseVal;
    if (width > 0) {
        svg.setAttribute("width", String(width));
        svg.setAttribute("height", String(height));
    }
    const picture = Object.assign(new Image(), {className: "diagram", alt: source});
    return new Promise((resolve, reject) => {
        picture.onload = () => resolve(picture);
        picture.onerror = () => reject(new Error("The diagram is not a valid image"));
        picture.src = "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(svg));
    });
}

/**
 * @param {HTMLElement} block
 * @param {boolean} isDark
 * @returns {Promise<void>}
 */
async function drawDiagram(block, isDark) {
    const theme = isDark ? "dark" : "light";
    // While the writer types, most blocks are gone before their turn.
    if (!block.isConnected || block.dataset.diagram === theme)
        return;
    const source = /** @type {Element} */ (block.querySelector("code")).textContent || "";
    const outcome = await pictureOf(source, isDark).catch(error => String(error.message || error));
    block.querySelectorAll("img.diagram").forEach(former => former.remove());
    block.setAttribute("data-diagram", theme);
    if (typeof outcome === "string")
        block.setAttribute("data-failure", outcome.slice(0, 400));
    else
        block.append(outcome);
}

/**
 * Draws the diagrams of the page that are not yet drawn in this theme. One that fails keeps its source, and says why.
 * @param {boolean} isDark
 * @returns {Promise<unknown>} Settles once all are drawn.
 */
function drawDiagrams(isDark) {
    for (const block of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("pre[data-diagram]")))
        lastDrawing = lastDrawing.then(() => drawDiagram(block, isDark));
    return lastDrawing;
}
