#pragma once

#include "markup/read.h"
#include "text/edit.h"

namespace diglot {

/// A document's text, and what is selected in it.
struct TextSite {
    bool isMarkdown() const { return formatOf(address) == Format::Markdown; }
    /// False in Python code, where no command of markup applies.
    bool isMarkup() const { return formatOf(address) != Format::Python; }

    QString address;
    QString text;
    Range selection;
};

/// What a writing command does, and what is selected afterwards.
struct Rewrite {
    /// With the cursor after the new text.
    static Rewrite typing(Range replaced, const QString& text) {
        const Index end = replaced.begin + text.size();
        return {{replaced, text}, {end, end}};
    }

    Edit edit;
    Range selection;
};

/// Nothing where a command does not apply.
using MaybeRewrite = std::optional<Rewrite>;

} // namespace diglot
