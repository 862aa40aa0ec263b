#pragma once

#include "project/sites/plain_files/plain_site.h"

namespace diglot {

using SitePointers = QList<std::shared_ptr<const Site>>;

/// What the generators of Markdown sites share: pages have addresses, and no toctree lists them.
class MarkdownSite : public PlainSite {
public:
    using PlainSite::PlainSite;

    QStringList pagesUnder(const Project& /*project*/, const QString& /*page*/,
                           const QList<Landmark>& /*landmarks*/) const override {
        return {};
    }
    bool mayLabelTitles() const override { return false; }

protected:
    /// The page that has an address, as `addressesOf` spells it. Empty if there is none.
    QString pageAt(const Project& project, const QString& address) const;
};

} // namespace diglot
