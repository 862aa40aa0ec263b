#pragma once

#include "markup/flavours.h"
#include "markup/notebook/cell_borders.h"
#include "markup/revision.h"

namespace diglot {

/// A document's text, and what is selected in it.
struct TextSite : Revision {
    bool isMarkdown() const {
        return formatOf(id) == Format::Docstring ? isInMarkdown(parsed()) : formatOf(id) == Format::Markdown;
    }
    /// False in Python code and in a notebook's code cells, where no command of markup applies.
    bool isMarkup() const {
        return isNotebook(id) ? notebook::isInMarkupCell(text, selection.begin)
                              : formatOf(id) != Format::Python;
    }

    Range selection;
};

/// What a writing command does, and what is selected afterwards.
struct Rewrite {
    /// With the cursor after the new text.
    static Rewrite typing(Range replaced, const QString& text) {
        const Index end = replaced.begin + text.size();
        return {{{replaced, text}}, {end, end}};
    }

    QList<Edit> edits;
    Range selection;
    /// What the writer should know about it, if anything.
    QString remark;
};

/// Nothing where a command does not apply. Where it applies but would do harm, it also has the reason.
struct MaybeRewrite : std::optional<Rewrite> {
    MaybeRewrite() = default;
    MaybeRewrite(Rewrite rewrite) : optional(std::move(rewrite)) {}
    MaybeRewrite(const Failure& failure) : refusal(failure.cause) {}

    QString refusal;
};

/// The rewrite, unless reading its result has shown that it does harm.
inline MaybeRewrite verified(Rewrite rewrite, const Result<>& verdict) {
    return verdict ? MaybeRewrite(std::move(rewrite)) : verdict.failure();
}

/// How far the edits that start before `offset` move it.
inline Index growthBefore(Index offset, const QList<Edit>& edits) {
    Index growth = 0;
    for (const Edit& edit : edits)
        growth += edit.range.begin < offset ? edit.growth() : 0;
    return growth;
}

} // namespace diglot
