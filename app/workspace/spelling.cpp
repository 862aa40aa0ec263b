#include "workspace/spelling.h"

#include "bilingual/glossary.h"
#include "checks/prose/prose.h"
#include "project/workspace_edit.h"
#include "render/html.h"

namespace diglot {
namespace {

constexpr int formatVersion = 1;
constexpr QLatin1StringView versionLine("# Diglot word list, version ");

QStringList wordsIn(const QString& list) {
    QStringList words;
    for (const QString& line : list.split(u'\n')) {
        if (!line.startsWith(u'#'))
            words += line.simplified().toLower().split(u' ', Qt::SkipEmptyParts);
    }
    return words;
}

Result<QString> storedList(const ProjectFiles& files) {
    const auto text = files.isFile(wordListPath) ? files.text(wordListPath) : QString();
    if (text && text->startsWith(versionLine) &&
        text->section(u'\n', 0, 0).mid(versionLine.size()).toInt() > formatVersion)
        return Failure{wordListPath, Tr::tr("This word list was written by a newer Diglot."), 1};
    return text;
}

QSet<QString> namesDescribedIn(const PageReading& page) {
    QSet<QString> names;
    for (const EntryReading& entry : page.entries) {
        for (const QString& part : entry.entry.name.toLower().split(u'.'))
            names.insert(part);
        for (const ListedParameter& parameter : entry.described.english.parameters)
            names.insert(parameter.name.toLower());
    }
    return names;
}

} // namespace

Result<QSet<QString>> acceptedWords(const Project& project) {
    static const QStringList common = wordsIn(resourceText("spelling/programming.txt"));
    const auto list = storedList(project.files);
    if (!list)
        return list.failure();
    QStringList words = common + wordsIn(*list);
    const auto glossary = Glossary::of(project);
    for (const Term& term : glossary ? glossary->terms : QList<Term>())
        words += wordsIn(term.english);
    return QSet<QString>(words.begin(), words.end());
}

Result<> acceptWord(const ProjectFiles& files, const QString& word) {
    const auto list = storedList(files);
    if (!list)
        return list.failure();
    const bool exists = files.isFile(wordListPath);
    QStringList lines =
        (exists ? *list : QString(versionLine + QString::number(formatVersion) + u'\n')).split(u'\n');
    // In order, two people's words seldom meet on one line in a merge.
    const auto later = std::ranges::find_if(lines, [&word](const QString& line) {
        return !line.startsWith(u'#') && line.compare(word, Qt::CaseInsensitive) > 0;
    });
    lines.insert(later == lines.end() && lines.last().isEmpty() ? later - 1 : later, word);
    return writeWorkspaceEdit(
        files, {{wordListPath, exists ? std::optional(*list) : std::nullopt, lines.join(u'\n')}});
}

QHash<DocumentId, QList<Range>> wordsToSpell(const PageReading& page) {
    // No inner capital, and nothing beside it that makes it part of a name, a path or a call.
    static const QRegularExpression word(
        R"((?<![\p{Latin}\d_\\/@#$%{<=]|\w[.:'’]|\W[.-])[A-Za-z][a-z]{2,}(?:['’][a-z]+)?(?![\p{Latin}\d_\\/(\[=]|[.:'’]\w))");
    const QSet<QString> names = namesDescribedIn(page);
    QHash<DocumentId, QList<Range>> words;
    for (const Reading* reading : page.documents()) {
        if (reading->language != Language::English)
            continue;
        QList<Range>& found = words[reading->id];
        for (const Prose& prose : proseOf(*reading)) {
            for (const auto& match : word.globalMatchView(prose.range.of(reading->text))) {
                if (!names.contains(match.captured().toLower()))
                    found.append(
                        {prose.range.begin + match.capturedStart(), prose.range.begin + match.capturedEnd()});
            }
        }
    }
    return words;
}

} // namespace diglot
