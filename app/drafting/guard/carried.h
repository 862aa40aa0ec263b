#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// What a text is made of, once it has been read: its prose, and all that a translation must carry over.
struct Carried {
    enum Type : quint8 { Code, Formula, Address, Label, Tag, Placeholder, Style };
    struct Item {
        Type type;
        QString value;
        /// As it is written, for a message.
        QString spelling;
        /// For an address, what is left of it without its language and its anchor.
        QString neutral;
    };

    /// Of the part of `holder` that lies in `range`.
    static Carried of(const ParsedDocument& document, const Node& holder, Range range);

    QList<Item> items;
    /// What a reader sees as words, with a space for each item.
    QString prose;
    /// All of it as it is written.
    QString written;
};

/// Fails, with a reason that a person and a model can act on, unless `reply` has the items of `source` and no
/// others. A link may stay as the `earlier` translation had it, if that is the same page in its own language.
Result<> requireCarried(const Carried& source, const Carried& reply, const Carried& earlier);

} // namespace diglot
