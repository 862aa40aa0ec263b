#pragma once

#include "markup/rst/context.h"
#include "markup/site_markdown/lexer.h"

namespace diglot::site_markdown {

/// What the stages of reading one stretch of one file share. Offsets are those of the whole file.
struct Reading {
    /// `source` is a whole file.
    Reading(rst::Context& context, const rst::Source& source, Range range);

    Place place(Range range) const { return {range, source.document}; }
    QString written(Range range) const { return range.of(text).toString(); }
    void mark(Range range, Mark::Role role) const { context.mark(place(range), role); }
    void mark(const Call& call) const;
    QVariant option(const char* name) const { return context.options.settings.extensions.value(name); }
    const Call* shortcodeAt(Index at) const;
    /// The scalar that a name with dots has in the page's front matter.
    std::optional<QString> pageValue(const QString& name) const;

    rst::Context& context;
    const rst::Source& source;
    const Index begin;
    /// From the start of the file to the end of the stretch.
    const QStringView text;
    const Flavour flavour;
    /// MDX proper, which has no indented code and no blocks of HTML.
    const bool isJsx;
    const bool hasFormulas;
    Lexer lexer;
    const QMap<Index, Call> shortcodes;
    /// The files that were imported so far, as they are spelled, by the name that each got.
    QHash<QString, QString> imports;
};

Range withoutSpace(QStringView text, Range range);

} // namespace diglot::site_markdown
