#include "workspace/project_search.h"

#include "checks/prose.h"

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

} // namespace

Result<SearchResult> searchPages(const Project& project, const QList<Page>& pages, const SearchQuery& query,
                                 const Progress& progress) {
    constexpr Index mostMatches = 100'000;
    const QRegularExpression pattern(query.isRegex ? query.text : QRegularExpression::escape(query.text),
                                     QRegularExpression::MultilineOption |
                                         (query.matchesCase ? QRegularExpression::NoPatternOption
                                                            : QRegularExpression::CaseInsensitiveOption));
    if (!pattern.isValid())
        return Failure{{}, Tr::tr("This is not a regular expression: %1").arg(pattern.errorString())};
    python::Library library = project.library();
    SearchResult result;
    QList<Problem> matches;
    QSet<QString> seen;
    for (Index done = 0; done < pages.size() && (!progress || progress(done, pages.size())); ++done) {
        const PageReading page =
            pages[done].isEditable ? PageReading::of(project, library, pages[done]) : PageReading();
        for (const Reading* reading : page.documents()) {
            if (seen.contains(reading->address))
                continue;
            seen.insert(reading->address);
            const QBitArray searched = searchedIn(*reading, query.isProseOnly);
            for (const auto& match : pattern.globalMatch(reading->text)) {
                const Range range{match.capturedStart(), match.capturedEnd()};
                if (range.isEmpty() || !std::ranges::all_of(std::views::iota(range.begin, range.end),
                                                            [&searched](Index at) { return searched[at]; }))
                    continue;
                matches.append(Problem{{}, Severity::Info, reading->address, range, match.captured()});
                result.replacements[reading->address].append({range, replacementFor(query, match)});
                if (matches.size() > mostMatches)
                    return Failure{{},
                                   Tr::tr("There are more than %1 matches. Search for something longer.")
                                       .arg(mostMatches)};
            }
        }
    }
    result.matches = locateProblems(project, matches);
    return result;
}

} // namespace diglot
