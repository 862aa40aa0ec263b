"use strict";
/* eslint-env node */

// What the HTML files of an export hold, read without a browser.

const fs = require("fs");
const path = require("path");
const {fileURLToPath, pathToFileURL} = require("url");

/**
 * @typedef {object} ExportedFile
 * @property {string} name Its path within the site.
 * @property {string} url
 * @property {string} language
 * @property {string} title Its first heading if that is of the first level, or else the window's title.
 * @property {Set<string>} anchors
 * @property {string[]} links Those within the site.
 * @property {{id: string, level: string, text: string}[]} headings
 * @property {{id: string, name: string}[]} entries
 * @property {string | undefined} counterpart The address of the same page in the other language.
 */

/**
 * @param {string} html
 * @returns {string}
 */
function textOf(html) {
    const signs = {"&lt;": "<", "&gt;": ">", "&quot;": "\"", "&amp;": "&"};
    return html.replace(/<span class="icon">[^<]*|<[^>]*>/g, "").replace(/&\w+;/g, entity => signs[entity] || entity).replace(/\s+/g, " ").trim();
}

/**
 * @param {string} site
 * @param {string} name
 * @returns {ExportedFile}
 */
function readFile(site, name) {
    const html = fs.readFileSync(path.join(site, name), "utf8");
    const url = pathToFileURL(path.join(site, name)).href;
    const main = html.slice(html.indexOf("<main"), html.indexOf("</main>"));
    const values = pattern => Array.from(html.matchAll(pattern), match => textOf(match[1]));
    const headings = Array.from(main.matchAll(/<h([1-6])([^>]*) id="([^"]+)"[^>]*>(.*?)<\/h\1>/gs))
        .filter(match => !match[2].includes("signature"))
        .map(([, level, , id, text]) => ({id: textOf(id), level, text: textOf(text)}));
    const isTranslated = html.includes("<link rel=\"alternate\"");
    return {
        name, url, headings,
        language: values(/<html lang="([^"]+)"/g)[0],
        title: headings[0]?.level === "1" ? headings[0].text : values(/<title>([^<]*)/g)[0].replace(/ · [^·]*$/, ""),
        anchors: new Set(values(/<[^<>]* id="([^"]*)"/g)),
        links: values(/<[^<>]* (?:href|src)="([^"]*)"/g).filter(link => !/^[a-z]+:/i.test(link)),
        entries: Array.from(main.matchAll(/<\w+ class="signature[^"]*" id="([^"]+)".*?<span class="name">([^<]*)/gs),
                            ([, id, own]) => ({id: textOf(id), name: textOf(own)})),
        counterpart: isTranslated ? new URL(values(/<a href="([^"]+)" class="language"/g)[0], url).href : undefined,
    };
}

/**
 * @param {string} site
 * @returns {Map<string, ExportedFile>} By their paths on disk.
 */
function readExport(site) {
    const names = fs.readdirSync(site, {recursive: true}).filter(name => name.endsWith(".html") && !name.startsWith("_files"));
    return new Map(names.sort().map(name => [path.join(site, name), readFile(site, name)]));
}

/**
 * @param {Map<string, ExportedFile>} files
 * @returns {{total: number, misses: string[]}}
 */
function checkLinks(files) {
    const outcome = {total: 0, misses: []};
    for (const file of files.values()) {
        for (const link of file.links) {
            const url = new URL(link, file.url);
            const target = fileURLToPath(url);
            const anchor = decodeURIComponent(url.hash.slice(1));
            ++outcome.total;
            if (files.has(target) ? anchor && !files.get(target).anchors.has(anchor) : !fs.existsSync(target))
                outcome.misses.push(`${file.name} → ${decodeURIComponent(link)}`);
        }
    }
    return outcome;
}

module.exports = {readExport, checkLinks};
