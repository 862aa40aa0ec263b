#include "markup/slugs.h"

#include <QRegularExpression>

namespace diglot {

QString docusaurusSlug(const QString& title) {
    // Letters in a circle or a square are symbols, and yet alphabetic.
    static const QRegularExpression signs(
        R"([^\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc}\x{24B6}-\x{24E9}\x{1F130}-\x{1F149}\x{1F150}-\x{1F169}\x{1F170}-\x{1F189} -])");
    return title.toLower().remove(signs).replace(u' ', u'-');
}

QString vitePressSlug(const QString& title) {
    static const QRegularExpression unseen(R"([\x{0300}-\x{036F}\x00-\x1F])");
    static const QRegularExpression gaps(R"([\p{Z}\x{FEFF}!-/:-@\[-`{-~“”‘’]+)");
    const QString slug = title.normalized(QString::NormalizationForm_KD)
                             .remove(unseen)
                             .split(gaps, Qt::SkipEmptyParts)
                             .join(u'-')
                             .toLower();
    return !slug.isEmpty() && slug[0] >= u'0' && slug[0] <= u'9' ? u'_' + slug : slug;
}

QString hugoSlug(const QString& title, const QString& style) {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    static const QRegularExpression signs(R"([^\p{L}\p{Nd}_ -])");
    static const QRegularExpression foreign(R"([^\x00-\x7F])");
    if (style == u"blackfriday")
        return title.split(gaps, Qt::SkipEmptyParts).join(u'-').toLower();
    QString words = title.trimmed();
    if (style == u"github-ascii")
        words = words.normalized(QString::NormalizationForm_D).remove(foreign);
    return words.remove(signs).replace(u' ', u'-').toLower();
}

} // namespace diglot
