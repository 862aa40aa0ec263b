// What the host page provides to our scripts.

declare const katex: {
    render(tex: string, element: Element, options: {displayMode: boolean; strict: boolean; macros: object}): void;
};

declare const mermaid: {
    initialize(settings: object): void;
    render(id: string, source: string, within: Element): Promise<{svg: string}>;
};

interface PreviewBridge {
    moved(top: number, isByReader: boolean): void;
    ready(): void;
    clicked(block: number, source: number, linesBefore: number, before: string, after: string): void;
    scrolled(block: number, source: number, fraction: number): void;
    linkActivated(url: string): void;
    opened(row: number): void;
    mermaidNeeded(): void;
    diagramsDrawn(): void;
}

declare const qt: {webChannelTransport: object};
declare class QWebChannel {
    constructor(transport: object, connected: (channel: {objects: {bridge: PreviewBridge}}) => void);
}
