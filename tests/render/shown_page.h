#pragma once

#include "render/html.h"
#include "resolve/resolve.h"

#include <QRegularExpression>

namespace diglot::test {

/// The HTML of `text` as the document at `address`.
inline QString htmlOf(const Project& project, const QString& address, const QString& text) {
    const LinkPolicy links{
        [](const QString& document, const QString& anchor) { return document + '#' + anchor; },
        [](const QString& path) { return path; }};
    return renderBody(project, resolve(project, readInProject(project, address, text)).tree,
                      Language::English, links);
}

/// The words of some HTML, with the level of each heading before it, as in "h2 Title".
inline QString wordsIn(QString html) {
    static const QRegularExpression heading("<(h[1-6])[^>]*>");
    static const QRegularExpression tag("<[^>]*>");
    return html.replace(heading, " \\1 ").replace(tag, " ").simplified();
}

} // namespace diglot::test
