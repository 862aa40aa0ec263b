#include "project/language_marks.h"

#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

enum Group : quint8 { Stem = 1, Chinese, English, Third };

QRegularExpressionMatch matchMark(const QString& name) {
    static const QRegularExpression mark(
        R"(\A(?:(.+?)[_.-])??(?:(zh[_-](?:cn|hans)|zh|cn|chs?|chinese)|(en(?:[_-](?:us|gb))?|english)|)"
        R"((zh[_-](?:tw|hk|hant)|(?:ja|ko|fr|de|es|ru|pt|vi)(?:[_-][a-z]{2})?|jp|kr|it[_-]it|sp[_-]sp))\z)",
        QRegularExpression::CaseInsensitiveOption);
    return mark.match(name);
}

} // namespace

LanguageMarks LanguageMarks::of(const QString& path) {
    LanguageMarks marks;
    const auto note = [&marks](const QRegularExpressionMatch& match) {
        marks.isThirdLanguage = match.hasCaptured(Third);
        marks.language.reset();
        if (!marks.isThirdLanguage)
            marks.language = match.hasCaptured(Chinese) ? Language::Chinese : Language::English;
    };
    const QStringList folders = folderOf(path).split(u'/', Qt::SkipEmptyParts);
    QStringList plain;
    for (Index at = 0; at < folders.size(); ++at) {
        const auto match = matchMark(folders[at]);
        if (!match.hasMatch()) {
            plain.append(folders[at]);
            continue;
        }
        note(match);
        marks.folderHasStem = match.hasCaptured(Stem);
        if (marks.folderHasStem)
            plain.append(match.captured(Stem));
        else if (!plain.isEmpty() &&
                 QStringList{"translations", "locale", "locales", "i18n"}.contains(plain.last()))
            plain.removeLast();
        marks.markedFolder = folders.first(at + 1).join(u'/');
        marks.plainFolder = plain.join(u'/');
    }
    QString stem = withoutExtension(fileNameOf(path));
    if (const auto match = matchMark(stem); match.hasCaptured(Stem)) {
        note(match);
        marks.suffix = stem.mid(match.capturedLength(Stem));
        stem = match.captured(Stem);
    }
    marks.subject = (plain << stem).join(u'/');
    return marks;
}

} // namespace diglot
