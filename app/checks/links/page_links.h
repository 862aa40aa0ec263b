#pragma once

#include "assist/links/site_links.h"
#include "checks/check.h"

namespace diglot {

/// A link on a Markdown site that stays within the project.
struct PageLink {
    /// Whether it leaves its language for a page that this language has too, and does not say so.
    bool straysFromLanguage(const Project& project) const;
    Problem& report(Check& check, const QString& message) const;
    /// Adds the fix that makes it lead there, if its address can be found and spelled.
    void offer(const Project& project, Problem& problem, const Destination& wanted) const;

    const Reading* reading;
    /// Where it is written, and the page that its path starts from.
    DocumentId document;
    QString base;
    LinkAddress address;
    /// Its path is never empty.
    Destination destination;
};

/// None for a document that is on no such site.
QList<PageLink> pageLinksOf(Check& check, const Reading& reading);

} // namespace diglot
