"use strict";
/* eslint-env node */

// Tries an export in a browser. Each trial gives how many cases it had, and the ones that failed.

const {fileURLToPath} = require("url");

/** @typedef {import("./exported_files").ExportedFile} ExportedFile */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{total: number, misses: string[]}} Outcome */

const phone = {width: 375, height: 720};
const desktop = {width: 1360, height: 860};

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} count
 * @returns {Item[]} The same ones on every run.
 */
function sample(items, count) {
    let seed = 20;
    const keyed = items.map(item => ({item, key: seed = seed * 48271 % 2147483647}));
    return keyed.sort((first, second) => first.key - second.key).slice(0, count).map(each => each.item);
}

/**
 * @param {Page} page
 * @param {ExportedFile[]} files
 * @returns {Promise<Outcome>}
 */
async function checkWidths(page, files) {
    const misses = [];
    await page.setViewportSize(phone);
    for (const file of files) {
        await page.goto(file.url);
        const width = await page.evaluate(async () => {
            await document.fonts.ready;
            await new Promise(requestAnimationFrame);
            return document.documentElement.scrollWidth;
        });
        if (width > phone.width)
            misses.push(`${file.name} is ${width} px wide`);
    }
    return {total: files.length, misses};
}

/**
 * Diglot's alignment has no say here. An entry's counterpart has its name. A heading's is the one in its place if both
 * pages have the same levels of headings throughout, and otherwise the only one with its text.
 * @param {ExportedFile} file
 * @param {ExportedFile} other
 * @returns {{kind: string, from: string, to: string | undefined}[]}
 */
function expectedLandings(file, other) {
    const levels = each => each.headings.map(heading => heading.level).join();
    const named = (each, text) => each.headings.filter(heading => heading.text === text);
    const byText = text => named(file, text).length === 1 && named(other, text).length === 1 ? named(other, text)[0] : undefined;
    return [...file.entries.map(({id}) => ({kind: "entries", from: id, to: other.entries.find(each => each.id === id)?.id})),
            ...file.headings.map(({id, text}, number) => ({kind: "headings", from: id,
                to: (byText(text) || (levels(file) === levels(other) ? other.headings[number] : undefined))?.id}))];
}

/**
 * Goes to each entry and heading, takes the address of the language switch there, and opens it.
 * @param {Page} page
 * @param {Map<string, ExportedFile>} files
 * @returns {Promise<Record<string, Outcome & {unjudged: number}>>}
 */
async function checkSwitching(page, files) {
    const outcomes = {entries: {total: 0, unjudged: 0, misses: []}, headings: {total: 0, unjudged: 0, misses: []}};
    await page.setViewportSize(desktop);
    for (const file of [...files.values()].filter(each => each.counterpart && !each.name.startsWith("_index"))) {
        const all = expectedLandings(file, files.get(fileURLToPath(file.counterpart)));
        all.filter(each => !each.to).forEach(each => ++outcomes[each.kind].unjudged);
        const cases = all.filter(each => each.to);
        if (cases.length === 0)
            continue;
        await page.goto(file.url);
        const hashes = await page.evaluate(async anchors => {
            const link = document.querySelector("header a.language");
            const found = [];
            for (const anchor of anchors) {
                await new Promise(arrived => { onhashchange = arrived; location.replace(`#${encodeURIComponent(anchor)}`); });
                link.dispatchEvent(new Event("contextmenu"));
                found.push(link.hash);
            }
            return found;
        }, cases.map(each => each.from));
        await page.goto(file.counterpart);
        const landings = await page.evaluate(async wanted => {
            const found = [];
            for (const hash of wanted) {
                if (hash && hash !== location.hash)
                    await new Promise(arrived => { onhashchange = () => setTimeout(arrived); location.replace(hash); });
                const target = hash ? document.querySelector(":target") : document.querySelector("main :is(h1, h2)");
                const top = target?.getBoundingClientRect().top;
                found.push(!hash || (top >= 0 && top < innerHeight) ? target?.id : undefined);
            }
            return found;
        }, hashes);
        cases.forEach(({kind, from, to}, number) => {
            ++outcomes[kind].total;
            if (landings[number] !== to)
                outcomes[kind].misses.push(`${file.name}#${from} led to ${landings[number]}, not ${to}`);
        });
    }
    return outcomes;
}

/**
 * Types full API names and page titles. Where several pages have one, any of them is right.
 * @param {Page} page
 * @param {Map<string, ExportedFile>} files
 * @returns {Promise<Outcome>}
 */
async function checkSearch(page, files) {
    const pages = [...files.values()].filter(file => /^(zh|en)\//.test(file.name));
    const nameOf = ({id, name}) => id === name || id.endsWith(`.${name}`) ? id.replace(/^c(pp)?\./, "") : name;
    const queries = sample(pages.flatMap(file => [file.title, ...file.entries.map(nameOf)].filter(Boolean).map(query => ({query, file}))), 200);
    const misses = [];
    await page.setViewportSize(desktop);
    for (const language of new Set(queries.map(({file}) => file.language))) {
        const own = queries.filter(({file}) => file.language === language);
        await page.goto((pages.find(file => file.language === language && file.counterpart) || own[0].file).url);
        for (const {query} of own) {
            await page.fill("form.search input", "");
            await page.waitForSelector("#_results", {state: "hidden"});
            await page.fill("form.search input", query);
            await page.waitForFunction(() => document.querySelector("#_results a") || /[^…]$/.test(document.querySelector(".results p").textContent));
            const first = await page.evaluate(() => document.querySelector("#_results a")?.href);
            const found = first && files.get(fileURLToPath(first));
            const anchor = first && decodeURIComponent(new URL(first).hash.slice(1));
            const isTitle = found && found.title === query && (!anchor || anchor === found.headings[0]?.id);
            if (!isTitle && !found?.entries.some(entry => entry.id === anchor && nameOf(entry) === query))
                misses.push(`“${query}” gave ${found?.name}#${anchor}`);
        }
    }
    return {total: queries.length, misses};
}

/**
 * Runs axe-core in both themes and at both widths: on the page as it opens, and with its search results.
 * @param {Page} page
 * @param {ExportedFile[]} files
 * @returns {Promise<Outcome>}
 */
async function checkAccess(page, files) {
    const outcome = {total: 0, misses: []};
    const inspect = async label => {
        const faults = await page.evaluate(async () => (await window.axe.run({resultTypes: ["violations"], preload: false})).violations
            .filter(fault => fault.impact === "serious" || fault.impact === "critical")
            .map(fault => `${fault.id} in ${fault.nodes[0].html.slice(0, 120)}`));
        ++outcome.total;
        if (faults.length > 0)
            outcome.misses.push(`${label}: ${faults.join("; ")}`);
    };
    for (const [number, file] of files.entries()) {
        for (const size of [desktop, phone]) {
            await page.setViewportSize(size);
            await page.goto(file.url);
            await page.evaluate(require("axe-core").source);
            for (const colorScheme of ["light", "dark"]) {
                const label = `${file.name}, ${colorScheme}, ${size.width} px`;
                await page.emulateMedia({colorScheme});
                await inspect(label);
                if (number > 0)
                    continue;
                await page.fill("form.search input", "e");
                await page.waitForSelector("#_results a");
                await inspect(`${label}, searching`);
                await page.keyboard.press("Escape");
            }
        }
    }
    return outcome;
}

module.exports = {sample, checkWidths, checkSwitching, checkSearch, checkAccess};
