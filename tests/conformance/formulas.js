"use strict";
/* eslint-env node */

// Typesets every formula of a folder with the script that an exported site carries, and lists the failures.
// Usage: node formulas.js DIGLOT-CLI FOLDER

const {execFileSync} = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const vm = require("vm");

const [cli, folder] = process.argv.slice(2);
const site = fs.mkdtempSync(path.join(os.tmpdir(), "formulas-"));
process.on("exit", () => fs.rmSync(site, {recursive: true}));
execFileSync(cli, ["export", folder, "--all", "--out", site], {stdio: "ignore"});

const katex = require(path.join(site, "_static/katex/katex.min.js"));
const page = {katex: {render: (tex, element, options) => katex.renderToString(tex, options)}};
vm.runInNewContext(fs.readFileSync(path.join(site, "_static/formulas.js"), "utf8"), page);
console.warn = () => {};

const entities = {"&lt;": "<", "&gt;": ">", "&quot;": "\"", "&amp;": "&"};
let total = 0;
let failed = 0;
for (const file of fs.readdirSync(site, {recursive: true}).filter(name => name.endsWith(".html")).sort()) {
    const html = fs.readFileSync(path.join(site, file), "utf8");
    for (const [, classes, source] of html.matchAll(/<span[^>]* class="(math\b[^"]*)"[^>]*>([^<]*)</g)) {
        const element = {
            textContent: source.replace(/&\w+;/g, entity => entities[entity]),
            classList: {contains: name => classes.split(" ").includes(name), add: () => ++failed},
            setAttribute: (name, reason) => console.log(`  ${file}: ${reason.replace(/\s+/g, " ")}`),
        };
        page.renderFormulas({querySelectorAll: () => [element]});
        ++total;
    }
}
console.log(`${folder}: ${total - failed} of ${total} formulas render (${(100 - 100 * failed / total).toFixed(2)}%)`);
process.exitCode = total > 0 && failed <= total / 1000 ? 0 : 1;
