#pragma once

#include "markup/site_markdown/reading.h"

namespace diglot::site_markdown {

/// What a generator reads from the line of a fence.
struct CodeOptions {
    static CodeOptions of(const Reading& reading, Range info);
    /// From all that follows the language, or from a shortcode's options.
    void read(QStringView written);

    QString language;
    Argument title;
    /// Numbers and spans such as `4-6`, counted from 1.
    QString emphasized;
    std::optional<int> firstLine;
};

/// The comments that mark lines are taken out of `code`. In a group, it becomes a tab.
Node codeBlock(const Reading& reading, Range range, const QString& code, const CodeOptions& options,
               bool isInGroup = false);
/// Without the blank lines at its ends and the indentation that its lines share.
QString dedentedCode(QStringView code);

} // namespace diglot::site_markdown
