#include "text/marks.h"

#include "text/tr.h"

namespace diglot {

Index countMarks(QStringView text) {
    Index count = 0;
    QChar before;
    for (const QChar character : text) {
        const bool isMark = character.unicode() < 128
                                ? character != u' ' && !character.isLetterOrNumber()
                                : character == u'•' || character == u'‣' || character == u'⁃';
        const bool continuesRule = character == before && (character == u'-' || character == u'=');
        count += isMark && !continuesRule ? 1 : 0;
        before = character;
    }
    return count;
}

Result<> requireFewMarks(const QString& path, QStringView text, Index limit) {
    if (text.size() <= limit || countMarks(text) <= limit)
        return {};
    return Failure{
        path, Tr::tr("The file has more than %1 lines and punctuation marks, so it is not read. Split it.")
                  .arg(limit)};
}

} // namespace diglot
