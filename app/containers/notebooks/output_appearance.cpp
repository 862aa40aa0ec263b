#include "containers/notebooks/output_appearance.h"

#include <QHash>
#include <QRegularExpression>
#include <QtEndian>

namespace diglot::notebook {
namespace {

QString withoutMatches(const QString& text, const QRegularExpression& pattern) {
    QString rest;
    Index copied = 0;
    for (const auto& match : pattern.globalMatch(text)) {
        rest += Range{copied, match.capturedStart()}.of(text);
        copied = match.capturedEnd();
    }
    return rest.append(QStringView(text).sliced(copied));
}

// One that is never closed runs to the end, so that no opening is searched from twice.
QString withoutUnseenElements(const QString& markup) {
    QString rest;
    Index copied = 0;
    static const QRegularExpression opening(R"(<(?:!--|(script|style|metadata|iframe)\b))",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : opening.globalMatch(markup)) {
        if (match.capturedStart() < copied)
            continue;
        rest += Range{copied, match.capturedStart()}.of(markup);
        const QString closing = match.hasCaptured(1) ? "</" + match.captured(1) + u'>' : u"-->"_s;
        const Index end = markup.indexOf(closing, match.capturedEnd(), Qt::CaseInsensitive);
        copied = end < 0 ? markup.size() : end + closing.size();
    }
    return rest.append(QStringView(markup).sliced(copied));
}

} // namespace

QString asTerminalShows(const QString& printed) {
    static const QRegularExpression code(R"(\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+\x07?|[(\\]B?)?)");
    const QString plain = printed.contains(u'\x1b') ? withoutMatches(printed, code) : printed;
    QString shown;
    Index lineStart = 0;
    bool hasReturned = false;
    for (const QChar character : plain) {
        if (character == u'\b') {
            shown.chop(shown.size() > lineStart ? 1 : 0);
        } else if (character != u'\r') {
            if (hasReturned && character != u'\n')
                shown.truncate(lineStart);
            shown += character;
            lineStart = character == u'\n' ? shown.size() : lineStart;
        }
        hasReturned = character == u'\r';
    }
    while (!shown.isEmpty() && shown.back().isSpace())
        shown.chop(1);
    return shown;
}

bool showsWithoutScript(const QString& html) {
    static const QRegularExpression tag(R"(<(?!img\b|hr\b)[^<>]*+>)",
                                        QRegularExpression::CaseInsensitiveOption);
    return !withoutMatches(withoutUnseenElements(html), tag).trimmed().isEmpty();
}

QString withoutGeneratedNames(const QString& markup) {
    static const QRegularExpression name(R"((?:\bid="|href="#|url\(#)\K[^"()\s]++)");
    const QString seen = withoutUnseenElements(markup);
    QHash<QString, Index> numbers;
    QString plain;
    Index copied = 0;
    for (const auto& match : name.globalMatch(seen)) {
        const Index number = numbers.value(match.captured(), numbers.size());
        numbers.insert(match.captured(), number);
        plain.append(Range{copied, match.capturedStart()}.of(seen)).append(QString::number(number));
        copied = match.capturedEnd();
    }
    return plain.append(QStringView(seen).sliced(copied));
}

QByteArray pixelsOf(const QByteArray& picture) {
    constexpr QByteArrayView signature = "\x89PNG\r\n\x1a\n";
    // A chunk has a length and a name before its data, and a checksum after it.
    constexpr Index frame = 12;
    if (!picture.startsWith(signature))
        return picture;
    QByteArray pixels;
    Index at = signature.size();
    while (at + frame <= picture.size()) {
        const Index size = frame + qFromBigEndian<quint32>(picture.constData() + at);
        const QByteArrayView chunk = QByteArrayView(picture).mid(at, size);
        const QByteArrayView name = chunk.sliced(4, 4);
        if (name != "tEXt" && name != "iTXt" && name != "zTXt" && name != "tIME")
            pixels += chunk;
        at += size;
    }
    return pixels;
}

} // namespace diglot::notebook
