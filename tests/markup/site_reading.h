#pragma once

#include "markup/read.h"

namespace diglot::test {

/// Reads `text` as `docs/page.md` of a site that has a few files to include.
inline Tree readSitePage(Flavour flavour, const QString& text, QVariantMap extensions = {}) {
    static const QHash<QString, QString> files{
        {"docs/_part.md",
         "---\ntitle: No\n---\n## One\n\nFirst\n\n<!-- #region b -->\nSecond\n<!-- #endregion b -->\n\n## Two\n\nThird\n"},
        {"docs/loop.md", "Loop\n\n<!--@include: ./loop.md-->\n"},
        {"docs/word.md", "word\n"},
        {"src/a.js", "// #region top\n  one()\n  two()\n// #endregion top\nthree()\n"}};
    ReadOptions options;
    options.settings = {flavour, std::move(extensions)};
    options.readFile = [](const QString& path) {
        return files.contains(path) ? Result<QString>(files[path]) : Failure{path, "There is no such file."};
    };
    return readDocument(u"docs/page.md"_s, text, options);
}

/// The children of a node as `kind.class#anchor[attribute=value](content)`, with text as it is.
inline QString outlineOf(const Node& parent) {
    static const QHash<Kind, const char*> shortNames{
        {Kind::Paragraph, "p"},       {Kind::LiteralBlock, "code"}, {Kind::BulletList, "ul"},
        {Kind::EnumeratedList, "ol"}, {Kind::ListItem, "li"},       {Kind::Unknown, "box"},
        {Kind::Inline, "span"},       {Kind::Reference, "a"},       {Kind::BlockQuote, "quote"},
        {Kind::Container, "div"}};
    QString outline;
    for (const Node& node : parent.children) {
        if (node.kind == Kind::Text) {
            outline += node.text;
            continue;
        }
        outline +=
            shortNames.contains(node.kind) ? QString(shortNames[node.kind]) : QString(elementName(node.kind));
        outline += node.has("classes") ? u'.' + node.get("classes") : QString();
        outline += node.has("anchor") ? u'#' + node.get("anchor") : QString();
        for (const char* name : {"name", "label", "open", "refuri", "uri", "width", "emphasized", "inserted",
                                 "deleted", "first-line"}) {
            if (!node.get(name).isEmpty())
                outline += u"[%1=%2]"_s.arg(QLatin1StringView(name), node.get(name));
        }
        if (node.kind == Kind::LiteralBlock && node.get("language") != u"text")
            outline += u':' + node.get("language");
        const bool isSilent = node.kind == Kind::Comment || node.kind == Kind::SystemMessage;
        outline += u'(' +
                   (isSilent                 ? QString()
                    : node.kind == Kind::Raw ? node.text.trimmed()
                                             : node.text) +
                   outlineOf(node) + u')';
    }
    return outline;
}

} // namespace diglot::test
