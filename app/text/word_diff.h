#pragma once

#include "text/range.h"

#include <QStringList>

namespace diglot {

struct DiffPiece {
    enum Side : quint8 { Both, Removed, Added };

    Side side;
    QString text;

    bool operator==(const DiffPiece&) const = default;
};

/// Latin words and numbers, and each Chinese character or mark by itself. Spaces are dropped.
QStringList wordsOf(QStringView text);
/// `after`, with what was taken out of `before` in its places. White space makes no difference.
QList<DiffPiece> diffWords(const QString& before, const QString& after);
/// The share of words that two texts of one language have in common, from 0 to 1.
double likeness(const QStringList& first, const QStringList& second);

/// The words of a text without their order, for one that is compared with many.
class WordBag {
public:
    explicit WordBag(QStringView text);
    /// As `likeness`.
    double likenessTo(const WordBag& other) const;

private:
    std::vector<size_t> hashes_;
};

} // namespace diglot
