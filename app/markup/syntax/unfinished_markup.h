#pragma once

#include "markup/revision.h"

namespace diglot {

/// Markup that is still being typed, and so is in no tree yet.
struct UnfinishedMarkup {
    enum Type : quint8 {
        Directive,
        FencedDirective,
        Option,
        Role,
        BracedRole,
        Target,
        Path,
        // Those of Markdown sites.
        Link,
        Anchor,
        Ref,
        Include,
        Snippet,
        BlockType,
        Shortcode,
        Component,
        PythonName,
        Autoref
    };

    /// What ends at `offset`. Nothing in code, where the same characters mean something else.
    static std::optional<UnfinishedMarkup> before(const Revision& revision, Index offset);

    Type type;
    /// What the name belongs to: a directive, a role, a marker, the folders of a path, or the page of an
    /// anchor.
    QString owner;
    /// The part of the name that has been typed.
    QString typed;
};

} // namespace diglot
