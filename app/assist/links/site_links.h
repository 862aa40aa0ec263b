#pragma once

#include "markup/syntax/link_addresses.h"
#include "resolve/project_links.h"

namespace diglot {

// Links on Markdown sites, where only the generator knows how one is spelled.

Destination destinationOf(const Project& project, const LinkAddress& address, const QString& page);
/// An address on `page` that leads to `wanted`, as like the old one as can be.
QString addressFor(const Project& project, const LinkAddress& old, const QString& page,
                   const Destination& wanted);

/// The anchor in the file `to` for a heading of its counterpart `from`. Empty if there is none.
QString counterpartAnchor(const Project& project, const QString& from, const QString& anchor,
                          const QString& to);
/// The same place in a language. It is unchanged if the page lacks that language.
Destination inLanguage(const Project& project, const Destination& destination, Language language);

/// The project as links would find it with a copy of a page at `to`, and without the old one if it `moves`.
Project withPageAt(Project project, const QString& from, const QString& to, bool moves);

/// How the links of a document change when it is put elsewhere, or what they lead to is.
struct Relinking {
    QList<Edit> editsUnder(const ParsedDocument& document, const Node& root) const;

    const Project& before;
    const Project& after;
    /// The document's path afterwards.
    QString page;
    /// Where a link must lead afterwards, given where it did. An empty path is the page itself.
    std::function<Destination(const Destination&)> follow;
};

} // namespace diglot
