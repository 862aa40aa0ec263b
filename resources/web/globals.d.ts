// What the host page provides to our scripts.

declare const katex: {
    render(tex: string, element: Element, options: {displayMode: boolean; strict: boolean; macros: object}): void;
};

interface PreviewBridge {
    ready(): void;
    clicked(block: number, source: number, linesBefore: number, before: string, after: string): void;
    scrolled(block: number, source: number, fraction: number): void;
    linkActivated(url: string): void;
}

declare const qt: {webChannelTransport: object};
declare class QWebChannel {
    constructor(transport: object, connected: (channel: {objects: {bridge: PreviewBridge}}) => void);
}
