#pragma once

#include "text/range.h"

#include <QTextBlock>

namespace diglot {

/// What the last analysis said of one line. It stays with the line through edits, until the next one.
struct LineLook : QTextBlockUserData {
    struct Span {
        Range range;
        bool isCode;
        int style;

        bool operator==(const Span&) const = default;
    };
    struct Facts {
        QList<Span> spans;
        /// The character that the line's continuation stands under, or 0 for its first.
        Index hang = 0;
        bool isTable = false;

        bool operator==(const Facts&) const = default;
    };

    static const Facts& of(const QTextBlock& line) {
        static const Facts plain;
        return line.userData() ? static_cast<LineLook*>(line.userData())->facts : plain;
    }

    Facts facts;
};

} // namespace diglot
