#pragma once

#include "text/result.h"

#include <QHash>
#include <QStringList>

#include <memory>
#include <mutex>

namespace diglot {

/// One message of a catalogue. Its ranges are in the catalogue's text.
struct CatalogueEntry {
    /// Whether Sphinx would look it up: it has neither a context nor plural forms, and is not the header.
    bool isOfPages() const { return !id.isEmpty() && !isSpecial; }

    /// From its first comment to the end of its last line.
    Range range;
    /// From each keyword to its last quote. The translation's is empty if the entry has none.
    Range idLines, translationLines;
    QString id, translation;
    /// The `#| msgid` that a fuzzy translation was made for.
    QString earlier;
    bool isFuzzy = false;
    bool isObsolete = false;
    bool isSpecial = false;
    /// Writing it anew would lose text that is not read.
    bool isDamaged = false;
};

/// What gettext's own tools reject, and Sphinx reads past.
struct CatalogueFlaw {
    Range range;
    QString message;
};

/// A gettext `.po` file, read as far as Sphinx reads it.
struct Catalogue {
    /// Fails only for a text that is no catalogue at all, has a merge conflict, or is past the limit.
    static Result<Catalogue> scan(const QString& path, const QString& text);

    /// The entry that Sphinx uses for a message, or else an obsolete one. -1 if there is neither.
    Index find(const QString& id) const { return numbers.value(id, -1); }
    /// The words of an entry's `#:` comments.
    QStringList locationsOf(const CatalogueEntry& entry) const;
    /// The entries that have a location in a file of this name, or in the docstring of this object. The empty
    /// name gives those with no location.
    QList<Index> entriesAt(const QString& name) const;
    /// Where in the text a character of an entry's translation is spelled, and back.
    Index offsetOf(const CatalogueEntry& entry, Index inTranslation) const;
    Index offsetIn(const CatalogueEntry& entry, Index inText) const;

    QString text;
    QList<CatalogueEntry> entries;
    QHash<QString, Index> numbers;
    QList<CatalogueFlaw> flaws;

    /// Made when `entriesAt` is first asked, so that each page of a shared catalogue need not go through all
    /// of it.
    struct Places {
        std::once_flag once;
        QHash<QStringView, QList<Index>> entries;
    };
    std::shared_ptr<Places> places = std::make_shared<Places>();
};

} // namespace diglot
