#pragma once

#include "containers/catalogues/catalogue.h"
#include "containers/catalogues/original_page.h"

namespace diglot {

/// What a translated page has for one message of its original.
struct Passage {
    enum State : quint8 {
        /// It shows the original, and so does the published page.
        Untranslated,
        /// It shows a translation that awaits a person, and the published page shows the original.
        Fuzzy,
        Translated,
    };

    Range range;
    State state = Untranslated;
    /// Its entry in the catalogue, or -1.
    Index entry = -1;
    /// For a fuzzy one, the message that the translation was made for, if that is known.
    QString earlier;
    /// The entry of that message, if this one has none of its own yet.
    Index model = -1;
};

/// A page in the language of a catalogue: its original's text, with a passage for each message.
struct Translation {
    static Translation of(std::shared_ptr<const OriginalPage> original,
                          std::shared_ptr<const Catalogue> catalogue);

    /// The same after an edit. A passage that has changed counts as translated, and the others of its message
    /// follow it. It fails if anything but the passages has changed.
    Result<Translation> withText(const QString& edited) const;

    QString textOf(Index passage) const { return passages[passage].range.of(text).toString(); }
    /// The passage that touches an offset, or -1.
    Index passageAt(Index offset) const;
    /// From an offset of the original's text, and back. One within a passage goes to its start.
    Index offsetOf(Index inOriginal) const;
    Index originalOffsetOf(Index offset) const;
    /// Whether a range lies in a passage that shows a translation, and not the original.
    bool isTranslatorsOwn(Range range) const;
    /// Whether a reader of `language` would miss a translation there.
    bool isWanted(Index passage, Language language) const;
    /// How often its message stands on this page, or the catalogue's comments say that it stands anywhere.
    Index usesOf(Index passage) const;

    std::shared_ptr<const OriginalPage> original;
    std::shared_ptr<const Catalogue> catalogue;
    QString text;
    /// One for each of the original's messages.
    QList<Passage> passages;
};

} // namespace diglot
