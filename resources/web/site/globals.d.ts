// What an exported site loads when it is first needed.

/** 0 for the top of a page, 1 for a section and 2 for an entry; then its anchor, title and text. */
type SearchPart = [number, string, string, string];
/** A page's number, language, address and title, its title in the navigation and that above it, and its parts. */
type SearchRow = [number, string, string, string, string, string, SearchPart[]];
declare const searchIndex: SearchRow[];

/** The number of its parent, its title, its address, and its language if that is not the reader's. */
declare const navigationItems: [number, string, string, string][];

declare namespace Intl {
    class Segmenter {
        constructor(language: string, options: {granularity: string});
        segment(text: string): Iterable<{segment: string; isWordLike?: boolean}>;
    }
}
