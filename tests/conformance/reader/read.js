"use strict";
/* eslint-env node */

// Usage: read.js CLI PROJECT…
// Exports each project and tries the site as a reader would. docs/export.md says what each row means.
// DIGLOT_TRIALS may name the trials to run, such as "links,search".

const {execFileSync} = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const {chromium} = require("playwright-core");
const {readExport, checkLinks} = require("./exported_files");
const {sample, checkWidths, checkSwitching, checkSearch, checkAccess} = require("./browsing");

const [cli, ...projects] = process.argv.slice(2);

/**
 * @param {string} title
 * @param {{total: number, misses: string[], unjudged?: number}} outcome
 * @param {number} target The share that must pass.
 */
function report(title, {total, misses, unjudged}, target) {
    const passed = total - misses.length;
    console.log(`  ${title}: ${passed} of ${total}${unjudged ? `, and ${unjudged} with no known counterpart` : ""}`);
    misses.slice(0, 12).forEach(miss => console.log(`      ${miss}`));
    if (passed < total * target)
        process.exitCode = 1;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 */
async function read(browser, site) {
    const runs = trial => !process.env.DIGLOT_TRIALS || process.env.DIGLOT_TRIALS.split(",").includes(trial);
    const files = readExport(site);
    const pages = [...files.values()].filter(file => file.name !== "index.html");
    const page = await browser.newPage({offline: true});
    const errors = new Set();
    page.on("pageerror", error => errors.add(`${page.url()}: ${error.message}`));
    if (runs("links"))
        report("links and anchors that lead somewhere", checkLinks(files), 1);
    if (runs("switch")) {
        const switching = await checkSwitching(page, files);
        report("entries whose switch lands right", switching.entries, 1);
        report("headings whose switch lands right", switching.headings, 0.98);
    }
    if (runs("search"))
        report("names and titles that are found first", await checkSearch(page, files), 0.95);
    if (runs("width"))
        report("pages that fit 375 px", await checkWidths(page, pages), 1);
    if (runs("access"))
        report("views with no serious fault for axe-core", await checkAccess(page, sample(pages, 12)), 1);
    for (const error of errors) {
        console.log(`  a script failed in ${error}`);
        process.exitCode = 1;
    }
    await page.close();
}

async function main() {
    const executablePath = process.env.PATH.split(path.delimiter).map(folder => path.join(folder, "chromium")).find(fs.existsSync);
    // Pages name images on the web. No name resolves, so none is asked for.
    const browser = await chromium.launch({executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-ipc-flooding-protection"]});
    for (const project of projects) {
        const site = fs.mkdtempSync(path.join(os.tmpdir(), "diglot-site-"));
        try {
            console.log(project);
            execFileSync(cli, ["export", project, "--all", "--out", site], {stdio: "ignore"});
            await read(browser, site);
        } finally {
            fs.rmSync(site, {recursive: true});
        }
    }
    await browser.close();
}

main();
