#pragma once

#include "assist/section_snippets.h"
#include "text/address.h"

namespace diglot {

/// What a role such as `ref` or `func` names. Nothing for other roles.
std::optional<Referent::Type> referentTypeOf(const QString& role);

struct LinkTarget {
    QString document;
    QString title;
    /// Where in the document it is defined.
    Index offset = 0;
};

/// Where the role, link, include or toctree line at the cursor leads.
std::optional<LinkTarget> linkTargetAt(const SnippetSite& site);
/// The label that is defined or referred to at the cursor, or empty.
QString labelAt(const QString& text, Index cursor);
/// A regular expression that matches just the label's name, where it is defined or referred to.
QString usesOfLabel(const QString& label);

} // namespace diglot
