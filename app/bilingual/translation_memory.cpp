#include "bilingual/translation_memory.h"

#include "bilingual/aligned_page.h"
#include "bilingual/block_content.h"
#include "containers/catalogues/translation.h"
#include "project/unfinished_marks.h"
#include "text/word_diff.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// A fuzzy translation was made for other words.
bool isConfirmed(const AlignedPart& part, const Link& link) {
    const Index passage =
        part.translation
            ? part.translation->passageAt(part.rangeOf(*part.translated, link[*part.translated]).end)
            : -1;
    return !part.translation ||
           (passage >= 0 && part.translation->passages[passage].state == Passage::Translated);
}

} // namespace

Range wordingRange(const AlignedPart& part, Language language, Range run) {
    const Block& block = part.blocks[language][run.begin];
    Range range = part.rangeOf(language, run);
    if (range.isEmpty())
        return range;
    // Only its message is the translator's.
    if (const Index passage = part.translated == language ? part.translation->passageAt(range.end) : -1;
        passage >= 0 && block.type != Block::Row)
        return part.translation->passages[passage].range;
    const auto head = block.type == Block::Parameter && language == Language::Chinese
                          ? readParameterHead(range.of(part.texts[language]))
                          : std::nullopt;
    return {head ? range.begin + head->end : std::max(range.begin, block.node.place.range.begin), range.end};
}

TranslationMemory TranslationMemory::of(const Project& project, const Progress& progress) {
    static const QRegularExpression margin(R"(\n[ \t]+)");
    TranslationMemory memory;
    python::Library library = project.library();
    QSet<QString> seen;
    for (const Page& page : project.pages.all) {
        if (page.document(Language::Chinese).isEmpty() || page.document(Language::English).isEmpty() ||
            (progress && !progress(0, 0)))
            continue;
        for (const AlignedPart& part : alignPage(project, PageReading::of(project, library, page))) {
            for (const Link& link : part.links) {
                if (!isConfirmed(part, link))
                    continue;
                Pair pair{page.key()};
                for (const Language language : bothLanguages)
                    pair.text[language] = wordingRange(part, language, link[language])
                                              .of(part.texts[language])
                                              .toString()
                                              .replace(margin, "\n");
                const QString both = pair.text.chinese + pair.text.english;
                const bool isUnfinished = std::ranges::any_of(
                    unfinishedMarks(), [&both](const QString& mark) { return both.contains(mark); });
                if (!part.blocks.chinese[link.chinese.begin].isProse() || countHan(pair.text.chinese) == 0 ||
                    pair.text.english.isEmpty() || isUnfinished || seen.contains(both))
                    continue;
                seen.insert(both);
                memory.pairs_.append(pair);
                for (const Language language : bothLanguages)
                    memory.words_[language].append(wordsOf(pair.text[language].toLower()));
            }
        }
    }
    return memory;
}

QList<TranslationMemory::Match> TranslationMemory::find(Language language, const QString& text,
                                                        const QString& present) const {
    constexpr double leastLikeness = 0.6;
    constexpr Index mostMatches = 5;
    const QStringList words = wordsOf(text.toLower());
    QList<Match> matches;
    for (Index at = 0; at < pairs_.size(); ++at) {
        const QStringList& theirs = words_[language][at];
        const bool mayBeAlike = theirs.size() < 3 * words.size() && words.size() < 3 * theirs.size();
        if (const double alike = mayBeAlike ? likeness(words, theirs) : 0; alike >= leastLikeness)
            matches.append({pairs_[at], alike});
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::likeness);
    QSet<QString> offered{present.simplified()};
    matches.removeIf([&](const Match& match) {
        const QString translation = match.pair.text[otherLanguage(language)].simplified();
        return offered.contains(translation) || (offered.insert(translation), false);
    });
    return matches.mid(0, mostMatches);
}

} // namespace diglot
