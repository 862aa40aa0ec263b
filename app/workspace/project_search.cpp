#include "workspace/project_search.h"

#include "assist/editing/reshaping.h"
#include "assist/renaming/name_uses.h"
#include "checks/prose/prose.h"
#include "resolve/documents.h"
#include "resolve/originals.h"
#include "text/paths.h"

#include <QBitArray>
#include <QRegularExpression>

#include <ranges>

namespace diglot {
namespace {

QString replacementFor(const SearchQuery& query, const QRegularExpressionMatch& match) {
    QString text;
    for (Index at = 0; at < query.replacement.size(); ++at) {
        const bool isEscape =
            query.isRegex && query.replacement[at] == u'\\' && at + 1 < query.replacement.size();
        const QChar next = query.replacement[isEscape ? at + 1 : at];
        const bool isSpecial = isEscape && (next.isDigit() || next == u'n' || next == u'\\');
        text += !isSpecial       ? QString(query.replacement[at])
                : next.isDigit() ? match.captured(next.digitValue())
                                 : QString(next == u'n' ? QChar(u'\n') : next);
        at += isSpecial ? 1 : 0;
    }
    return text;
}

// Whether each character of the document is to be searched.
QBitArray searchedIn(const Reading& reading, bool isProseOnly) {
    QBitArray searched(reading.text.size(), !isProseOnly);
    for (const Prose& prose : isProseOnly ? proseOf(reading) : QList<Prose>())
        searched.fill(true, prose.range.begin, prose.range.end);
    return searched;
}

// Reading a page costs far more than looking through its text, so that comes first.
bool mayHoldMatch(const Project& project, const Page& page, const QRegularExpression& pattern) {
    return page.kind == Page::PythonSource || !page.entries.isEmpty() ||
           std::ranges::any_of(bothLanguages, [&](Language language) {
               const QString& path = page.files[language];
               const auto text = path.isEmpty() ? Failure() : documentText(project, page.own(language));
               return text && (pattern.match(*text).hasMatch() ||
                               !project.pages.facts.value(path).includes.isEmpty());
           });
}

} // namespace

Result<SearchResult> searchPages(const Project& project, const QList<Page>& pages, const SearchQuery& query,
                                 const Progress& progress) {
    constexpr Index mostMatches = 100'000;
    const QString sought = query.isRegex ? query.text : QRegularExpression::escape(query.text);
    const QRegularExpression pattern(query.isWholeWord ? "(?<![A-Za-z0-9_])(?:" + sought + ")(?![A-Za-z0-9_])"
                                                       : sought,
                                     QRegularExpression::MultilineOption |
                                         (query.matchesCase ? QRegularExpression::NoPatternOption
                                                            : QRegularExpression::CaseInsensitiveOption));
    if (!pattern.isValid())
        return Failure{{}, Tr::tr("This is not a regular expression: %1").arg(pattern.errorString())};
    SearchResult result;
    QList<Problem> matches;
    const QRegularExpression place = pathPattern(query.place);
    const auto search = [&](const Reading& reading) {
        if (query.language.value_or(reading.language) != reading.language ||
            (query.only && query.only->first != reading.id) ||
            !(reading.id.path.contains(query.place, Qt::CaseInsensitive) ||
              place.match(reading.id.path).hasMatch()))
            return;
        const QBitArray searched = searchedIn(reading, query.isProseOnly);
        // Where a translation shows its original, the match is found in that.
        const auto translation =
            reading.id.original.isEmpty() ? Failure() : translationOf(project, reading.id);
        QList<Edit> edits;
        for (auto found = pattern.globalMatch(reading.text);
             found.hasNext() && matches.size() <= mostMatches;) {
            const auto match = found.next();
            const Range range{match.capturedStart(), match.capturedEnd()};
            if (range.isEmpty() || (translation && !translation->isTranslatorsOwn(range)) ||
                (query.only && query.only->second != range.begin) ||
                !std::ranges::all_of(std::views::iota(range.begin, range.end),
                                     [&searched](Index at) { return searched[at]; }))
                continue;
            matches.append(Problem{{}, Severity::Info, reading.id, range, match.captured()});
            edits.append({range, replacementFor(query, match)});
        }
        if (!edits.isEmpty())
            result.replacements[reading.id] = translation ? edits : keptInShape(reading, edits);
    };
    QList<Page> candidates = pages;
    candidates.removeIf([&](const Page& page) {
        return (progress && !progress(0, pages.size())) || !mayHoldMatch(project, page, pattern);
    });
    forEachDocument(project, candidates, search, progress);
    if (matches.size() > mostMatches)
        return Failure{
            {}, Tr::tr("There are more than %1 matches. Search for something longer.").arg(mostMatches)};
    result.matches = locateProblems(project, matches);
    return result;
}

QList<LocatedProblem> findLabel(const Project& project, const QString& label, const Progress& progress) {
    QList<Problem> matches;
    const auto search = [&](const Reading& reading) {
        for (const LabelUse& use : usesOfLabel(project, reading, label))
            matches.append(Problem{{}, Severity::Info, reading.id, use.range, label});
    };
    forEachDocument(project, project.pages.all, search, progress);
    return locateProblems(project, matches);
}

} // namespace diglot
