#pragma once

#include "containers/catalogues/wrapping.h"

#include <map>
#include <memory>

namespace diglot {

/// What an entry is to say.
struct Wording {
    QString id, translation;
    /// For a fuzzy translation, the message that it was made for.
    std::optional<QString> earlier;
};

/// Changes to some entries of a catalogue. Every other character of it stays.
class CatalogueDraft {
public:
    explicit CatalogueDraft(std::shared_ptr<const Catalogue> catalogue) : catalogue_(std::move(catalogue)) {}

    /// Keeps its comments and its other flags. An obsolete entry comes back to life.
    void rewrite(Index entry, const Wording& wording);
    /// A new entry after `entry`, or first if that is -1. Those after one entry are in the order of `rank`.
    /// It takes over the translator's comments of `model`, if there is one.
    void add(Index entry, Index rank, const Wording& wording, const QStringList& locations, Index model = -1);
    void remove(Index entry);
    /// Moves it to the end, where Sphinx no longer reads it.
    void makeObsolete(Index entry);
    /// Takes back `rewrite` or `add`.
    void restore(Index entry, Index rank = own) { changes_.erase({entry, rank}); }

    QString text() const;
    /// Where an offset of the catalogue's own text is now, and back.
    Index offsetNow(Index offset) const;
    Index offsetBefore(Index offset) const;

private:
    /// The rank of a change to the entry itself, which comes before what is added after it.
    static constexpr Index own = -1;
    struct Change {
        Range range;
        QString text;
    };

    const Wrapping& wrapping();
    QString commentsOf(const CatalogueEntry& entry, const Wording& wording, bool keepsOrigin);
    void insertAfter(Index entry, Index rank, const QString& lines);

    std::shared_ptr<const Catalogue> catalogue_;
    std::optional<Wrapping> wrapping_;
    std::map<std::pair<Index, Index>, Change> changes_;
};

/// The header that a new catalogue starts with.
QString catalogueHeader(const QString& projectName, const QString& language);

} // namespace diglot
