"use strict";
/* global QWebChannel, qt, renderFormulas, drawDiagrams */
/* exported preview */

// Runs in an isolated world, which the page's own policy does not reach and its content cannot see.
// A place is a block's number and the `data-s` number of an element in it.

const preview = (() => {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    const darkRule = /** @type {CSSMediaRule} */ (Array.from(document.styleSheets[0].cssRules).find(rule => rule instanceof CSSMediaRule));
    /** @type {(() => void)[]} The first patch does not wait for the channel, so calls may have to. */
    const earlyCalls = [];
    let bridge = /** @type {PreviewBridge} */ (new Proxy({}, {
        get: (_, name) => (/** @type {unknown[]} */ ...values) => earlyCalls.push(() => Reflect.get(bridge, name)(...values)),
    }));
    /** @type {WeakMap<Element, string>} */
    const htmlOf = new WeakMap();
    // Only scrolling by the reader moves the editor; our own would echo back and forth.
    let readerIsScrolling = false;
    /** @type {{marked: Element | null, element: HTMLElement | null, gap: number}[]} Where rows begin, with the room that is above each by itself. */
    let rows = [];
    let topRoom = 0;
    /** @type {[number, number, number] | null} The place that was brought into view, until something else scrolls. */
    let revealed = null;
    let mirroredTop = -1;
    let showsRemoteImages = false;
    let hasAskedForMermaid = false;

    /** Mermaid is large, so it is read only once a page has a diagram. */
    function showDiagrams() {
        const theme = darkRule.media.mediaText === "all" ? "dark" : "light";
        if (!main.querySelector(`pre[data-diagram]:not([data-diagram="${theme}"])`))
            return;
        if (typeof drawDiagrams !== "undefined")
            drawDiagrams(theme === "dark").then(() => bridge.diagramsDrawn());
        else if (!hasAskedForMermaid)
            bridge.mermaidNeeded();
        hasAskedForMermaid = true;
    }

    /**
     * A block that is being typed in shows its former diagrams until the new ones are drawn, so that the page does not jump.
     * @param {Element} former
     * @param {Element} block
     */
    function carryDiagrams(former, block) {
        const [before, now] = [former, block].map(each => each.querySelectorAll("pre[data-diagram]"));
        if (former !== block && before.length === now.length)
            now.forEach((diagram, at) => diagram.append(...before[at].querySelectorAll("img.diagram")));
    }

    /**
     * Puts an image in each stand-in for a remote one, or takes it out. The page cannot reach the network,
     * so the image comes through the application, which fetches it only while the writer allows that.
     * @param {Element} within
     */
    function fillRemoteImages(within) {
        for (const standIn of within.querySelectorAll('.absent-image[title^="http"]')) {
            const shown = standIn.querySelector("img");
            if (shown && !showsRemoteImages) {
                standIn.classList.remove("loaded");
                shown.remove();
            } else if (!shown && showsRemoteImages) {
                const image = standIn.appendChild(new Image());
                image.style.cssText = standIn.getAttribute("data-size") || "";
                image.addEventListener("load", () => standIn.classList.toggle("loaded", image.isConnected));
                image.src = "diglot://remote/?url=" + encodeURIComponent(standIn.getAttribute("title") || "");
            }
        }
    }

    /**
     * @param {string} html
     * @returns {Element}
     */
    function build(html) {
        const template = document.createElement("template");
        template.innerHTML = html;
        const block = document.adoptNode(/** @type {Element} */ (template.content.firstElementChild));
        htmlOf.set(block, html);
        renderFormulas(block);
        if (showsRemoteImages)
            fillRemoteImages(block);
        return block;
    }

    /**
     * @param {number} block
     * @param {number} source
     * @returns {Element | null}
     */
    function elementAt(block, source) {
        return main.children[block] ? main.children[block].querySelector(`[data-s="${source}"]`) : null;
    }

    /**
     * Opens the tabs and dropdowns that hide an element.
     * @param {Element | null} element
     * @returns {boolean} Whether any did.
     */
    function unfold(element) {
        let wasHidden = false;
        for (; element; element = element.parentElement) {
            const tab = element.matches(".tabs > .panel") && element.previousElementSibling;
            const button = tab && tab.querySelector("input");
            if (button && !button.checked)
                wasHidden = button.checked = true;
            if (element instanceof HTMLDetailsElement && !element.open)
                wasHidden = element.open = true;
        }
        return wasHidden;
    }

    /**
     * Lets the other language's preview open the same, so that the two stay level.
     * @param {Element | null} panel
     */
    function reportOpened(panel) {
        if (panel)
            bridge.opened(rows.findIndex(({marked}) => panel.contains(marked)));
    }

    /**
     * @param {number} block
     * @param {number} source
     * @returns {DOMRect | undefined} That of the nearest element around the place that is not folded away.
     */
    function boxOf(block, source) {
        let element = elementAt(block, source);
        while (element && element.getClientRects().length === 0)
            element = element.parentElement;
        return element ? element.getBoundingClientRect() : undefined;
    }

    /**
     * @param {Element} element
     * @returns {[number, number]}
     */
    function placeOf(element) {
        const block = element.closest("main > .block");
        return [Array.prototype.indexOf.call(main.children, block), Number(element.getAttribute("data-s"))];
    }

    /** @returns {Element | undefined} The innermost marked element at the top of the view, or the next below. */
    function topElement() {
        let found;
        for (const block of main.children) {
            if (block.getBoundingClientRect().bottom <= 0)
                continue;
            for (const element of block.querySelectorAll("[data-s]")) {
                const box = element.getBoundingClientRect();
                if (box.bottom > 0 && (!found || found.contains(element)))
                    found = element;
            }
            if (found)
                break;
        }
        return found;
    }

    /** @param {MouseEvent} event */
    function onClick(event) {
        const target = /** @type {Element} */ (event.target);
        const link = target.closest("a[href]");
        if (link) {
            event.preventDefault();
            const url = link.getAttribute("href") || "";
            if (url.startsWith("#"))
                showAnchor(decodeURIComponent(url.slice(1)));
            else
                bridge.linkActivated(url);
            return;
        }
        const element = target.closest("[data-s]");
        const caret = document.caretRangeFromPoint(event.clientX, event.clientY);
        if (!element || String(getSelection()) !== "" || target.closest("label, summary"))
            return;
        bridge.clicked(...describe(element, caret && !target.closest(".math") ? caret.startContainer : null, caret ? caret.startOffset : 0));
    }

    /**
     * @param {Element} element The marked element around a point in the text.
     * @param {Node | null} node
     * @param {number} offset
     * @returns {[number, number, number, string, string]} Its place, the lines before it, and the text on each side.
     */
    function describe(element, node, offset) {
        const isInside = node instanceof Text && element.contains(node);
        const text = isInside ? node.data : "";
        const lead = document.createRange();
        lead.selectNodeContents(element);
        lead.setEnd(isInside ? node : element, isInside ? offset : 0);
        const before = text.slice(0, offset).split("\n").pop() || "";
        return [...placeOf(element), String(lead).split("\n").length - 1, before.slice(-12), text.slice(offset, offset + 12).split("\n")[0]];
    }

    /**
     * Scrolls as little as it takes to bring a place into view.
     * @param {number} block
     * @param {number} source
     * @param {number} fraction
     */
    function reveal(block, source, fraction) {
        const element = elementAt(block, source);
        if (element && unfold(element))
            reportOpened(element.closest(".tabs > .panel, details"));
        readerIsScrolling = false;
        revealed = [block, source, fraction];
        const box = boxOf(block, source);
        const y = box ? box.top + box.height * fraction : 0;
        if (box && box.bottom > innerHeight && y > innerHeight - 24)
            scrollBy(0, y - innerHeight + 48);
        else if (box && box.top < 0 && y < 12)
            scrollBy(0, y - 48);
    }

    function reportPosition() {
        bridge.moved(scrollY, readerIsScrolling);
    }

    /**
     * @param {number[]} extra The room to add above each row, or nothing to take it all away.
     * @param {number} below
     */
    function spread(extra, below) {
        rows.forEach((row, at) => row.element && row.element.style.setProperty("margin-top", extra[at] > 0.5 ? `${row.gap + extra[at]}px` : ""));
        main.style.marginBottom = `${below}px`;
        // The rows may be those of a page that has since given way to an empty one.
        const first = main.firstElementChild;
        topRoom = first && rows[0] && first.contains(rows[0].element) ? extra[0] || 0 : 0;
        // The new room may have pushed the cursor's block out of sight.
        if (revealed && !readerIsScrolling)
            reveal(...revealed);
    }

    function onScroll() {
        if (Math.abs(scrollY - mirroredTop) > 1)
            reportPosition();
        mirroredTop = -1;
        const element = readerIsScrolling ? topElement() : undefined;
        if (!element)
            return;
        const box = element.getBoundingClientRect();
        if (scrollY === 0)
            bridge.scrolled(-1, 0, 0);
        else
            bridge.scrolled(...placeOf(element), Math.max(0, -box.top / Math.max(box.height, 1)));
    }

    /** @param {string} anchor */
    function showAnchor(anchor) {
        const element = document.getElementById(anchor);
        readerIsScrolling = true;
        if (element)
            element.scrollIntoView();
    }

    /**
     * The application reads what is logged here, tells the writer and loads the page again.
     * @template {Event} T
     * @param {(event: T) => void} handler
     * @returns {(event: T) => void}
     */
    function guarded(handler) {
        return event => {
            try {
                handler(event);
            } catch (error) {
                console.error(`preview failed: ${error}`);
            }
        };
    }

    document.addEventListener("click", guarded(onClick));
    document.addEventListener("change", guarded(({target}) => {
        const tab = /** @type {Element} */ (target).closest(".tabs > *");
        reportOpened(tab && tab.nextElementSibling);
    }));
    document.addEventListener("scroll", guarded(onScroll));
    for (const name of ["wheel", "mousedown", "touchstart"])
        document.addEventListener(name, () => { readerIsScrolling = true; }, {passive: true});
    // The first keys of a shortcut arrive too, and the change of layout that follows is not the reader's scrolling.
    document.addEventListener("keydown", ({key}) => {
        if (!["Control", "Alt", "Shift", "Meta"].includes(key))
            readerIsScrolling = true;
    });
    new QWebChannel(qt.webChannelTransport, channel => {
        bridge = channel.objects.bridge;
        bridge.ready();
        earlyCalls.splice(0).forEach(call => call());
    });

    return {
        showAnchor,
        spread,
        reveal,
        reportPosition,
        showDiagrams,

        /** @param {number} row One of those that were last measured. */
        openRow(row) {
            unfold(rows[row] ? rows[row].marked : null);
        },

        /** @param {number} top Where the other language's preview is. */
        mirror(top) {
            revealed = null;
            readerIsScrolling = false;
            scrollTo(0, top);
            mirroredTop = scrollY;
        },

        /**
         * @param {[number, number][]} places Where rows begin.
         * @returns {number[]} The height at which each stands with no room added, or -1, and then that of the page.
         */
        measure(places) {
            // Margins collapse, so the room above an element shows only in how far a known margin moves it.
            const probe = 200;
            const position = scrollY;
            const old = rows.map(({element}) => ({element, margin: element ? element.style.marginTop : ""}));
            const tops = () => rows.map(({element}) => element ? element.getBoundingClientRect().top + scrollY : -1);
            const setMargins = (/** @type {string} */ margin) => rows.forEach(({element}) => element && element.style.setProperty("margin-top", margin));
            const taken = new Set();
            setMargins("");
            rows = places.map(([block, source]) => {
                const marked = elementAt(block, source);
                const item = marked && marked.matches("li > :first-child") ? marked.parentElement : marked;
                const isFree = item instanceof HTMLElement && !taken.has(item) && !item.closest("td, th") && item.getClientRects().length > 0;
                taken.add(item);
                return {marked, element: isFree ? item : null, gap: 0};
            });
            const natural = tops();
            const height = main.getBoundingClientRect().bottom + scrollY;
            setMargins(`${probe}px`);
            let shift = 0;
            tops().forEach((top, at) => {
                if (natural[at] >= 0)
                    [rows[at].gap, shift] = [probe - (top - natural[at] - shift), top - natural[at]];
            });
            setMargins("");
            old.forEach(({element, margin}) => element && rows.some(row => row.element === element) && element.style.setProperty("margin-top", margin));
            scrollTo(0, position);
            return [...natural, height];
        },

        /** @returns {(string | number)[][]} Both ends of what is selected, or nothing. */
        selection() {
            const selected = getSelection();
            const range = selected && !selected.isCollapsed ? selected.getRangeAt(0) : null;
            /** @type {[Node, number][]} */
            const ends = range ? [[range.startContainer, range.startOffset], [range.endContainer, range.endOffset]] : [];
            return ends.flatMap(([node, offset]) => {
                const parent = node instanceof Element ? node : node.parentElement;
                const element = parent && parent.closest("[data-s]");
                return element ? [describe(element, node, offset)] : [];
            });
        },

        /** @param {boolean} shows */
        showRemoteImages(shows) {
            if (shows === showsRemoteImages)
                return;
            showsRemoteImages = shows;
            fillRemoteImages(main);
        },

        showFirstChange() {
            const first = main.querySelector(".added, .removed");
            if (first)
                first.scrollIntoView({block: "center"});
        },

        /**
         * The window's theme decides, where on a site the system's would.
         * @param {boolean} isDark
         */
        setDark(isDark) {
            darkRule.media.mediaText = isDark ? "all" : "not all";
            document.documentElement.style.setProperty("color-scheme", isDark ? "dark" : "light");
            showDiagrams();
        },

        /**
         * Replaces `count` blocks from `start`. A block whose HTML is unchanged keeps its element.
         * @param {string} language
         * @param {number} start
         * @param {number} count
         * @param {string[]} blocks
         */
        patch(language, start, count, blocks) {
            readerIsScrolling = false;
            if (document.documentElement.lang !== language)
                document.documentElement.lang = language;
            const old = Array.prototype.slice.call(main.children, start, start + count);
            const after = main.children[start + count] || null;
            /** @type {Map<string | undefined, Element>} */
            const spare = new Map(old.map(block => [htmlOf.get(block), block]));
            const fresh = blocks.map(html => {
                const kept = spare.get(html);
                spare.delete(html);
                return kept || build(html);
            });
            if (old.length === 1 && fresh.length === 1)
                carryDiagrams(old[0], fresh[0]);
            const wanted = new Set(fresh);
            old.filter(block => !wanted.has(block)).forEach(block => block.remove());
            fresh.reduceRight((/** @type {Element | null} */ next, block) =>
                block.parentNode === main && block.nextElementSibling === next ? block : main.insertBefore(block, next), after);
            showDiagrams();
        },

        /**
         * Puts a place at the top of the view. Block -1 is the top of the page.
         * @param {number} block
         * @param {number} source
         * @param {number} fraction
         */
        scrollToPlace(block, source, fraction) {
            revealed = null;
            readerIsScrolling = false;
            const box = boxOf(block, source);
            scrollTo(0, box ? scrollY + box.top + box.height * fraction : topRoom);
        },
    };
})();
