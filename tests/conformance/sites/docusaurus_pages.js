// Has Docusaurus load a site and compile its pages. The compiled code is thrown away, never run: the HTML is
// written from the tree that it was made of.
"use strict";
/* eslint-env node */

process.env.NODE_ENV = "production"; // Which leaves drafts out.

const fs = require("fs");
const path = require("path");
const { loadSite } = require("@docusaurus/core/lib/server/site");
const { applyTrailingSlash } = require("@docusaurus/utils-common");

const request = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
/** @type {string[]} */
const notes = [];
/** @type {Map<string, any>} */
const trees = new Map();

/** @param {string} file @returns {string} */
const sourceOf = (file) => path.relative(request.repository, file);
/** @param {string} name @param {string} from @returns {string} */
const fileNamed = (name, from) => path.resolve(path.dirname(from), name.replace(/^@site/, request.folder));
/** @param {unknown} text @returns {string} */
const escaped = (text) => String(text).replace(/[&<"]/g, (each) => `&#${each.charCodeAt(0)};`);

/** @param {string} file @param {any} rule @returns {Promise<any>} the page's tree */
async function compile(file, rule) {
    const { loader, options } = rule.use[0];
    const text = fs.readFileSync(file, "utf8");
    /** @param {any} chosen @returns {Promise<any>} */
    const failure = (chosen) => new Promise((resolve) => require(loader).default.call(
        { resource: file, resourcePath: file, _compiler: { name: "client" }, async: () => resolve,
          addDependency() {}, getOptions: () => chosen }, text));
    trees.delete(file);
    if (await failure(options)) {
        // Docusaurus 2 took more than MDX 3 does, and CommonMark is the nearest to that.
        const failed = await failure({ ...options, markdownConfig: { ...options.markdownConfig, format: "md" } });
        notes.push(`${sourceOf(file)} ${failed ? `does not compile: ${failed.cause?.message ?? failed.message}`
            : "is not MDX 3, and was read as CommonMark"}`);
    }
    return trees.get(file);
}

/** @param {any} value a JSX attribute's @param {string} file @param {string} base @returns {string | undefined} */
function attributeValue(value, file, base) {
    if (typeof value !== "object" || !value) return value;
    const bundled = /^require\(["'](?:.*!)?([^"'?]+)/.exec(value.value);
    if (bundled) return encodeURI(`/@source/${sourceOf(fileNamed(bundled[1], file))}`);
    const based = /^useBaseUrl\(["']\/?([^"']*)["']\)$/.exec(value.value);
    return based ? base + based[1] : /^["'`]([^"'`$]*)["'`]$/.exec(value.value)?.[1];
}

/** What the theme's Link makes of an address. @param {string} url @param {string} base @returns {string} */
function linkAddress(url, base) {
    const address = url.replace(/^pathname:\/\//, "");
    const lacksBase = /^\/(?!\/|@source\/)/.test(address) && !`${address}/`.startsWith(base);
    return lacksBase ? base + address.slice(1) : address;
}

/** @param {string} file @param {any[]} rules @param {string} base @param {string[]} outer @returns {Promise<string>} */
async function htmlOf(file, rules, base, outer) {
    const rule = rules.find((each) => each.include.some((folder) => file.startsWith(folder))) ?? rules[0];
    const tree = outer.includes(file) || !fs.existsSync(file) ? undefined : await compile(file, rule);
    const imports = (tree?.children ?? []).filter((node) => node.type === "mdxjsEsm").map((node) => node.value);
    const partials = new Map([...imports.join("\n").matchAll(/import (\w+)[^'"]* from ['"]([^'"]+\.mdx?)['"]/g)]
        .map(([, name, from]) => [name, fileNamed(from, file)]));
    /** @param {any} node @returns {Promise<string>} */
    async function write(node) {
        if (node.type === "text") return escaped(node.value);
        if (partials.has(node.name)) return htmlOf(partials.get(node.name), rules, base, [...outer, file]);
        let content = "";
        for (const child of node.children ?? []) content += await write(child);
        const tag = node.tagName ?? (node.name === "Link" ? "a" : node.name);
        if (!/^[a-z][a-z0-9]*$/.test(tag ?? "")) return content;
        const given = node.properties ??
            Object.fromEntries(node.attributes.map((each) => [each.name, attributeValue(each.value, file, base)]));
        const href = given.href ?? given.to;
        const attributes = { id: given.id, name: given.name, src: given.src,
                             href: href && node.name !== "a" ? linkAddress(href, base) : href };
        const written = Object.entries(attributes).filter(([, value]) => value)
            .map(([name, value]) => ` ${name}="${escaped(value)}"`);
        return `<${tag}${written.join("")}>${content}${["br", "img", "hr"].includes(tag) ? "" : `</${tag}>`}`;
    }
    return tree ? write(tree) : "";
}

/** @param {any} plugin @returns {any[]} the metadata of its Markdown pages */
function pagesOf({ content }) {
    return content?.loadedVersions?.flatMap((version) => version.docs) ??
        content?.blogPosts?.map((post) => post.metadata) ??
        (Array.isArray(content) ? content.filter((page) => page.type === "mdx") : []);
}

/** @param {string} locale @param {string} config @returns {Promise<object>} */
async function compileLocale(locale, config) {
    const { props } = await loadSite({ siteDir: request.folder, config, locale });
    const plugins = props.plugins.filter((plugin) => plugin.name.includes("-content-"));
    const rules = plugins.map((plugin) => plugin.configureWebpack({}, false, {}, plugin.content).module.rules[0]);
    const pages = [];
    for (const [number, plugin] of plugins.entries()) {
        for (const page of pagesOf(plugin)) {
            const file = fileNamed(page.source, config);
            const folder = rules[number].include.find((each) => file.startsWith(each));
            pages.push({
                source: sourceOf(file),
                address: applyTrailingSlash(page.permalink, props.siteConfig),
                subject: `${number}/${page.version}/${path.relative(folder, file)}`,
                own: locale === props.i18n.defaultLocale || file.startsWith(props.localizationDir + "/"),
                title: page.title ?? "",
                html: await htmlOf(file, rules, props.baseUrl, []),
            });
        }
    }
    return { base: props.baseUrl, addresses: props.routesPaths, pages };
}

/** A rehype plugin. @returns {(tree: any, file: any) => void} */
const keepTree = () => (tree, file) => void trees.set(file.path, tree);

/** @returns {Promise<void>} */
async function main() {
    const { settings } = request;
    global.comparedSettings = () => ({ ...settings, plugins: settings.plugins.map(
        ([name, options]) => [require.resolve(name), { ...options, rehypePlugins: [keepTree] }]) });
    const config = path.join(request.folder, "comparison.config.cjs");
    fs.writeFileSync(config, "module.exports = global.comparedSettings;");
    const locales = {};
    for (const locale of settings.i18n.locales) locales[locale] = await compileLocale(locale, config);
    fs.writeFileSync(process.argv[3], JSON.stringify({ locales, notes }));
}

main();
