#include "containers/catalogues/wrapping.h"

#include "text/characters.h"

namespace diglot {
namespace {

constexpr Index gettextWidth = 79;

QString escaped(QString value) {
    return value.replace(u'\\', u"\\\\"_s)
        .replace(u'"', u"\\\""_s)
        .replace(u'\n', u"\\n"_s)
        .replace(u'\t', u"\\t"_s)
        .replace(u'\r', u"\\r"_s);
}

// The runs of a value that a line never divides.
QStringList piecesOf(const QString& value, bool breaksChinese) {
    QStringList pieces;
    Index begin = 0;
    for (Index at = 1; at <= value.size(); ++at) {
        const QChar last = value[at - 1];
        const QChar next = at < value.size() ? value[at] : QChar();
        const bool isBeforeHan = breaksChinese && isHan(next.unicode()) && isWide(last.unicode());
        if (next.isNull() || last == u'\n' || (last == u' ' && next != u' ') || isBeforeHan) {
            pieces.append(escaped(value.mid(begin, at - begin)));
            begin = at;
        }
    }
    return pieces;
}

} // namespace

Wrapping Wrapping::of(const Catalogue& catalogue) {
    constexpr Index mostSampled = 2000;
    Index wrapped = 0;
    Index unwrapped = 0;
    Index widest = 0;
    Wrapping wrapping;
    for (const CatalogueEntry& entry :
         catalogue.entries.first(std::min(catalogue.entries.size(), mostSampled))) {
        for (const Range lines : {entry.idLines, entry.translationLines}) {
            const QList<QStringView> all = entry.isOfPages() && !entry.isObsolete
                                               ? lines.of(catalogue.text).split(u'\n')
                                               : QList<QStringView>();
            unwrapped += all.size() == 1 && all.first().size() > gettextWidth + 1 ? 1 : 0;
            wrapped += all.size() > 2 && !lines.of(catalogue.text).contains(u"\\n") ? 1 : 0;
            for (Index at = 1; at + 1 < all.size(); ++at) {
                const char32_t last = characterBefore(all[at], all[at].size() - 1);
                wrapping.breaksChinese |= isHan(last) && isHan(characterAt(all[at + 1], 1));
                // A line with no space inside may be one long word.
                if (all[at].mid(2).chopped(std::min<Index>(all[at].mid(2).size(), 2)).contains(u' '))
                    widest = std::max(widest, all[at].size());
            }
        }
    }
    if (unwrapped > wrapped)
        wrapping.width = 0;
    else if (wrapping.breaksChinese || widest > wrapping.width)
        wrapping.width = std::max(widest, gettextWidth);
    return wrapping;
}

QString Wrapping::spell(QStringView keyword, const QString& value, QStringView lead) const {
    const auto widthOf = [this](const QString& text) {
        return breaksChinese ? displayWidth(text) : text.size();
    };
    const QString head = lead.toString() + keyword + u" \""_s;
    if (const QString whole = head + escaped(value) + u'"';
        !value.chopped(value.isEmpty() ? 0 : 1).contains(u'\n') && (width == 0 || widthOf(whole) <= width))
        return whole;
    QStringList lines;
    bool isOpen = false;
    for (const QString& piece : piecesOf(value, breaksChinese)) {
        if (!isOpen || (width > 0 && lead.size() + widthOf(lines.last()) + widthOf(piece) + 2 > width))
            lines.emplace_back();
        lines.last() += piece;
        isOpen = !piece.endsWith(u"\\n");
    }
    const QString between = "\"\n" + lead.toString() + u'"';
    return head + between + lines.join(between) + u'"';
}

} // namespace diglot
