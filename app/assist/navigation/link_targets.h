#pragma once

#include "assist/snippets/section_snippets.h"
#include "text/document_id.h"

namespace diglot {

/// What a role such as `ref` or `func` names. Nothing for other roles.
std::optional<Referent::Type> referentTypeOf(const QString& role);

struct LinkTarget {
    DocumentId document;
    QString title;
    /// Where in the document it is defined.
    Index offset = 0;
};

/// Where the role, link, include or toctree line at the cursor leads.
std::optional<LinkTarget> linkTargetAt(const SnippetSite& site);

} // namespace diglot
