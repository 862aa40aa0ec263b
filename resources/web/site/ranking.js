"use strict";
/* exported fold, partsIn, findParts */

/**
 * @typedef {object} Part The top of a page, a section or an entry.
 * @property {SearchRow} page
 * @property {number} type As in `SearchPart`.
 * @property {string} anchor
 * @property {string} title
 * @property {string} text
 * @property {string[]} names What it is called, folded. The first is its title.
 * @property {string} pageName Its page's title, folded.
 * @property {string} folded Its text.
 */

/**
 * @param {string} text
 * @returns {string} Of the same length, in lower case and with no full-width forms.
 */
function fold(text) {
    return text.replace(/[\u0130\uff01-\uff5e]/g, sign => sign === "\u0130" ? "i" : String.fromCharCode(sign.charCodeAt(0) - 0xfee0)).toLowerCase();
}

/**
 * @param {string} name
 * @returns {string} As names are compared: writers differ on the spaces around Chinese.
 */
function nameKey(name) {
    return fold(name).replace(/\s+/g, " ").replace(/ ?(\p{Script=Han}) ?/gu, "$1").trim();
}

/**
 * @param {SearchRow[]} rows
 * @returns {Part[]}
 */
function partsIn(rows) {
    return rows.flatMap(page => page[6].map(([type, anchor, title, text]) => {
        const titles = type === 0 ? [title, page[3], page[4]].filter(Boolean) : [title];
        return {page, type, anchor, title: titles[0] || "", text, names: Array.from(new Set(titles), nameKey), pageName: fold(page[3]), folded: fold(text)};
    }));
}

/**
 * @param {string} phrase
 * @returns {string[]} Its words. The browser's dictionary divides Chinese.
 */
function termsOf(phrase) {
    const runs = phrase.match(/\p{Script=Han}+|[^\s\p{Script=Han}，。、？！：；“”《》]+/gu) || [];
    const segmenter = Intl.Segmenter && new Intl.Segmenter("zh", {granularity: "word"});
    return Array.from(new Set(runs.flatMap(run => segmenter && /\p{Script=Han}/u.test(run) ? Array.from(segmenter.segment(run), each => each.segment) : [run])));
}

/**
 * @param {Part} part
 * @param {string} typed
 * @param {string} key
 * @returns {number} How well the whole query names the part: 0 for not at all.
 */
function nameScore(part, typed, key) {
    const isEntry = part.type === 2;
    const hasCase = part.title === typed || part.title.endsWith(`.${typed}`) ? 30 : 0;
    if (part.names.includes(key))
        return [900, 700, key.includes(".") ? 950 : 850][part.type] + hasCase - (part.names[0] === key ? 0 : 20);
    const name = part.names[0] || "";
    if (name.endsWith(`.${key}`))
        return (isEntry ? 800 : 600) + hasCase - name.split(".").length;
    if (name.startsWith(key) || name.includes(`.${key}`))
        return [420, 340, 400][part.type] - Math.min(name.length - name.indexOf(key) - key.length, 40);
    if (part.names.some(each => each.includes(key)))
        return 250;
    // A command or an option, written as code.
    return /[ _-]/.test(key) && (part.folded.includes(`\n${key}`) || part.folded.includes(`\n$ ${key}`)) ? 200 : 0;
}

/**
 * @param {Part} part
 * @param {string[]} terms
 * @param {string} phrase
 * @returns {{found: number, score: number}} How many of the terms it has, and how prominently.
 */
function termScore(part, terms, phrase) {
    let found = 0;
    let score = 0;
    let isOwn = false;
    for (const term of terms) {
        let count = 0;
        for (let at = part.folded.indexOf(term); at >= 0 && count < 8; at = part.folded.indexOf(term, at + term.length))
            ++count;
        const isInTitle = part.names.some(name => name.includes(term));
        const isInPageTitle = terms.length > 1 && !isInTitle && part.pageName.includes(term);
        isOwn = isOwn || count > 0 || isInTitle;
        found += count > 0 || isInTitle || isInPageTitle ? 1 : 0;
        score += (isInTitle ? 80 : 0) + (isInPageTitle ? 25 : 0) + 30 * count / (count + 1 + part.folded.length / 2000);
    }
    return {found: isOwn ? found : 0, score: score / terms.length + (found > 1 && part.folded.includes(phrase) ? 40 : 0)};
}

/**
 * @param {Part[]} parts
 * @param {string} query
 * @param {string} language The reader's. Each page is given in one language, and in this one unless the other matches much better.
 * @returns {{terms: string[], parts: Part[]}} The best first.
 */
function findParts(parts, query, language) {
    const typed = query.trim().replace(/\(\)$/, "");
    const phrase = fold(typed);
    const key = nameKey(typed);
    const terms = termsOf(phrase);
    const hits = parts.flatMap(part => {
        const named = Math.max(nameScore(part, typed, key), query.endsWith("()") ? nameScore(part, query, nameKey(query)) : 0);
        const {found, score} = termScore(part, terms, phrase);
        // Among equal names, the words below them do not decide.
        return named > 0 || found > 0 ? [{part, found: named > 0 ? terms.length : found,
            score: named + (named >= 550 ? score / 200 : score || 0) + (part.page[1] === language ? 45 : 0)}] : [];
    });
    // Where nothing has all the words, what has most of them will do.
    const most = hits.reduce((best, hit) => Math.max(best, hit.found), Math.floor(terms.length / 2) + 1);
    const best = hits.filter(hit => hit.found >= Math.min(most, terms.length)).sort((first, second) => second.score - first.score);
    /** @type {Map<number, string>} */
    const languages = new Map();
    for (const {part: {page}} of best)
        languages.set(page[0], languages.get(page[0]) || page[1]);
    return {terms, parts: best.map(hit => hit.part).filter(part => languages.get(part.page[0]) === part.page[1])};
}
