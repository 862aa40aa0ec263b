#pragma once

#include "markup/revision.h"

namespace diglot {

/// Markup that is still being typed, and so is in no tree yet.
struct UnfinishedMarkup {
    enum Type : quint8 { Directive, FencedDirective, Option, Role, BracedRole, Target, Path };

    /// What ends at `offset`. Nothing in code, where the same characters mean something else.
    static std::optional<UnfinishedMarkup> before(const Revision& revision, Index offset);

    Type type;
    /// The directive of an option, the role of a target, or the folders of a path.
    QString owner;
    /// The part of the name that has been typed.
    QString typed;
};

} // namespace diglot
