#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// A place where a document spells the name of a label.
struct LabelUse {
    enum Type : quint8 {
        Definition,
        /// A role such as `ref`, which finds the label on any page.
        Role,
        /// reST's `name_`, which finds whatever its own page calls so.
        Local,
        /// The `#anchor` of a link, or in Markdown its whole address.
        Address
    };

    Type type;
    /// As it is compared.
    QString name;
    Range range;
    const Node* node;
};

/// In the order of the tree. Nothing in code counts, and in a directive that Diglot does not know only what
/// cannot be taken for code: a definition or a role.
QList<LabelUse> labelUsesOf(const ParsedDocument& document);
/// The edit that makes a use spell another name.
Edit respelled(const ParsedDocument& document, const LabelUse& use, const QString& name);

} // namespace diglot
