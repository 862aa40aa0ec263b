#pragma once

#include "containers/catalogues/translation.h"

namespace diglot {

struct CatalogueUpdate {
    /// Brings a catalogue in line with all the pages that it translates. `isGone` tells whether a location's
    /// file was a page that no longer exists. An entry that needs no change keeps every character.
    static CatalogueUpdate of(const std::shared_ptr<const Catalogue>& catalogue,
                              const QList<std::shared_ptr<const OriginalPage>>& pages,
                              const std::function<bool(const QString& file)>& isGone);

    QString text;
    Index added = 0;
    Index fuzzy = 0;
    Index obsolete = 0;
};

/// The catalogue's text once the translations of the messages that have just been reworded follow them as
/// fuzzy.
QString withRewordingsFollowed(const Translation& translation);

} // namespace diglot
