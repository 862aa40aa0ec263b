#pragma once

#include "text/range.h"

#include <optional>

namespace diglot::python_markdown {

struct HtmlTag {
    /// The tag that begins at `at`, where `text` has a `<`.
    static std::optional<HtmlTag> at(QStringView text, Index at);

    /// Whether, at the start of a line, it ends a paragraph and turns Markdown off.
    bool isBlock() const;
    /// Whether its content is text without paragraphs, even where Markdown is on.
    bool holdsOnlyText() const;
    /// The value of its attribute `markdown`, which is "1" if it has none, and "0" without the attribute.
    QString markdownMode(QStringView text) const;

    Range range;
    /// In lower case.
    QString name;
    bool isEnd = false;
    bool isEmpty = false;
};

} // namespace diglot::python_markdown
