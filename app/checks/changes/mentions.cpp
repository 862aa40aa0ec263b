#include "checks/changes/mentions.h"

#include <QUrl>

namespace diglot {
namespace {

// In lower case, each with one space after it.
QString plainWordsOf(const QString& text) {
    QString words(text.size() + 1, Qt::Uninitialized);
    QChar* const begin = words.data();
    QChar* end = begin;
    for (const QChar each : text) {
        if (each.isLetterOrNumber())
            *end++ = each.unicode() > u'Z' && each.unicode() < 128 ? each : each.toLower();
        else if (end != begin && end[-1] != u' ')
            *end++ = u' ';
    }
    if (end != begin && end[-1] != u' ')
        *end++ = u' ';
    words.truncate(end - begin);
    return words;
}

// Qt takes any two characters after a percent sign for a code, so prose such as "50% off" is kept from it.
QString withoutPercentCodes(const QString& text) {
    const auto isCodeAt = [&text](Index at) {
        const auto isDigit = [](QChar each) { return each.unicode() < 128 && isxdigit(each.unicode()) != 0; };
        return at + 2 < text.size() && text[at] == u'%' && isDigit(text[at + 1]) && isDigit(text[at + 2]);
    };
    QString decoded;
    Index copied = 0;
    for (Index at = text.indexOf(u'%'); at >= 0; at = text.indexOf(u'%', std::max(at + 1, copied))) {
        decoded += QStringView(text).mid(copied, at - copied);
        for (copied = at; isCodeAt(copied);)
            copied += 3;
        decoded += QUrl::fromPercentEncoding(QStringView(text).mid(at, copied - at).toLatin1());
    }
    return copied == 0 ? text : decoded + QStringView(text).mid(copied);
}

} // namespace

void Mentions::add(const QString& name) {
    const QString words = plainWordsOf(withoutPercentCodes(name));
    if (!words.isEmpty())
        names_[qHash(QStringView(words).left(words.indexOf(u' ')))].append(words);
}

bool Mentions::areIn(const QString& text) const {
    const QString words = plainWordsOf(withoutPercentCodes(text));
    for (const QStringView word : words.tokenize(u' ', Qt::SkipEmptyParts)) {
        const auto alike = names_.constFind(qHash(word));
        const QStringView rest(word.begin(), words.constData() + words.size());
        if (alike != names_.cend() &&
            std::ranges::any_of(*alike, [rest](const QString& name) { return rest.startsWith(name); }))
            return true;
    }
    return false;
}

} // namespace diglot
