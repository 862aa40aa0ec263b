#pragma once

#include "text/language.h"
#include "text/range.h"

#include <QStringList>

namespace diglot {

// What Diglot writes where a person still has to. Each is a problem until it is gone.

/// Stands before text that is still in the other language.
inline QString untranslatedMark(Language language) {
    return language == Language::Chinese ? "【待翻译】" : "TODO(translate):";
}

/// Stands for a description that neither language has.
inline QString undescribedMark(Language language) {
    return language == Language::Chinese ? "【待补充】" : "TODO(describe)";
}

inline QStringList unfinishedMarks() {
    return {untranslatedMark(Language::Chinese), untranslatedMark(Language::English),
            undescribedMark(Language::Chinese), undescribedMark(Language::English)};
}

/// Where `mark` stands in a text. Right after a backtick it is only spoken of.
inline QList<Range> placesOfMark(const QString& text, const QString& mark) {
    QList<Range> places;
    for (Index at = 0; (at = text.indexOf(mark, at)) >= 0; at += mark.size()) {
        if (at == 0 || text[at - 1] != u'`')
            places.append({at, at + mark.size()});
    }
    return places;
}

} // namespace diglot
