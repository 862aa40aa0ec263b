#pragma once

#include "text/language.h"
#include "text/range.h"

#include <optional>

namespace diglot {

/// A stretch of text, known by its words and those around it, so that it is found again after any edit.
struct TextAnchor {
    static TextAnchor of(Language language, const QString& textName, const QString& text, Range range);

    struct Place {
        Range range;
        /// False if the words were changed a little, and are known by their surroundings.
        bool isIntact = true;
    };
    /// Nothing if the text is gone. Wrapping and indentation make no difference.
    std::optional<Place> findIn(const QString& text) const;

    Language language = Language::Chinese;
    QString textName; ///< As in `PageTexts`.
    QString quote, before, after;
    /// Whether the quote stood only once, so that it may be followed to wherever it moves.
    bool wasUnique = false;
};

} // namespace diglot
