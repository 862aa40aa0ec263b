// Has VitePress turn each page into a Vue template, and keeps the HTML. No template is compiled or run.
"use strict";
/* eslint-env node */

const fs = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");

const request = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
let rendered = { html: "", title: "" };

/** @param {any} markdown the instance of markdown-it */
function keepHtml(markdown) {
    const render = markdown.render.bind(markdown);
    markdown.render = (text, page) => {
        const html = render(text, page);
        rendered = { html, title: String(page?.frontmatter?.title ?? "") };
        return html;
    };
}

/** Vite finds an image from the page's source. @param {string} html @param {string} file @param {string} top @returns {string} */
function withImageSources(html, file, top) {
    return html.replace(/(<img\b[^>]*?\ssrc=")(?![a-z]+:|\/\/)([^"?#]+)/g, (_, before, url) => {
        const name = decodeURIComponent(url);
        const places = name.startsWith("/") ? [path.join(top, "public", name), path.join(top, name)]
            : [path.resolve(path.dirname(file), name)];
        const found = places.find(fs.existsSync) ?? places[0];
        return before + encodeURI(`/@source/${path.relative(request.repository, found)}`);
    });
}

/** @returns {Promise<void>} */
async function main() {
    const library = path.join(path.dirname(require.resolve("vitepress/package.json")), "dist/node/index.js");
    const { createServer } = await import(pathToFileURL(library).href);
    const { settings } = request;
    global.comparedSettings = {
        ...settings,
        // The pages of a dynamic route come from a script.
        srcExclude: [...settings.srcExclude ?? [], "**/*\\[*\\]*", "**/*\\[*\\]*/**"],
        markdown: { config: keepHtml, highlight: () => "" },
        vite: { configFile: false, css: { postcss: {} }, optimizeDeps: { noDiscovery: true } },
    };
    fs.mkdirSync(path.join(request.folder, ".vitepress"));
    fs.writeFileSync(path.join(request.folder, ".vitepress/config.mjs"), "export default globalThis.comparedSettings;");
    // In this mode the server listens nowhere.
    const server = await createServer(request.folder, { middlewareMode: true, ws: false, hmr: false, watch: null });
    const site = server.config.vitepress;
    const plugin = server.config.plugins.find((each) => each.name === "vitepress");
    const [pages, notes] = [[], []];
    for (const page of site.pages) {
        const file = path.join(site.srcDir, page);
        const source = path.relative(request.repository, file);
        rendered = { html: "", title: "" };
        await plugin.transform.call({ addWatchFile() {} }, fs.readFileSync(file, "utf8"), file)
            .catch((error) => notes.push(`${source} does not compile: ${error.message}`));
        pages.push({ source, path: site.rewrites.map[page] ?? page, title: rendered.title,
                     html: withImageSources(rendered.html, file, site.srcDir) });
    }
    fs.writeFileSync(process.argv[3], JSON.stringify({ base: site.site.base, pages, notes }));
    process.exit(0);
}

main();
