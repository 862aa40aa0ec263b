#include "bilingual/translation_memory.h"

#include "bilingual/aligned_page.h"
#include "bilingual/block_content.h"
#include "bilingual/memory/tmx.h"
#include "containers/catalogues/translation.h"
#include "project/unfinished_marks.h"
#include "text/line_index.h"
#include "text/word_diff.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// A fuzzy translation was made for other words.
bool isSettledInCatalogue(const AlignedPart& part, const Link& link) {
    const Index passage =
        part.translation
            ? part.translation->passageAt(part.rangeOf(*part.translated, link[*part.translated]).end)
            : -1;
    return !part.translation ||
           (passage >= 0 && part.translation->passages[passage].state == Passage::Translated);
}

// The same however the lines are broken.
size_t hashOfWording(const QString& text) {
    return qHash(wordsOf(text));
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
    // The place of a Markdown title takes in the marks of its level.
    if (const Nodes& words = block.node.children;
        block.node.kind == Kind::Title && run.size() == 1 && !words.isEmpty()) {
        if (const Range inner{words.first().place.range.begin, words.last().place.range.end};
            range.contains(inner) && !inner.isEmpty())
            return inner;
    }
    const auto head = block.type == Block::Parameter && language == Language::Chinese
                          ? readParameterHead(range.of(part.texts[language]))
                          : std::nullopt;
    return {head ? range.begin + head->end : std::max(range.begin, block.node.place.range.begin), range.end};
}

QString wordingText(const AlignedPart& part, Language language, Range run) {
    static const QRegularExpression indentation(R"(\n[ \t]+)");
    static const QRegularExpression quotation(R"(\n[ \t>]+)");
    const QString& text = part.texts[language];
    const Range range = run.isEmpty() ? Range() : wordingRange(part, language, run);
    const bool isQuoted = Range{lineAt(text, range.begin).begin, range.begin}.of(text).contains(u'>');
    return range.of(text).toString().replace(isQuoted ? quotation : indentation, "\n");
}

TranslationMemory TranslationMemory::of(const Project& project, const Progress& progress) {
    TranslationMemory memory;
    python::Library library = project.library();
    for (const Page& page : project.pages.all) {
        if (!page.hasBothLanguages() || (progress && !progress(0, 0)))
            continue;
        for (const AlignedPart& part : alignPage(project, PageReading::of(project, library, page))) {
            for (const Link& link : part.links)
                memory.add(page.key(), part, link);
        }
    }
    for (const Pair& pair : importedPairs(project.files))
        memory.add(pair);
    return memory;
}

void TranslationMemory::add(const Pair& pair) {
    kept_.append({pair,
                  {wordsOf(pair.text.chinese.toLower()), wordsOf(pair.text.english.toLower())},
                  {hashOfWording(pair.text.chinese), hashOfWording(pair.text.english)}});
}

void TranslationMemory::add(const QString& page, const AlignedPart& part, const Link& link) {
    if (!part.blocks.chinese[link.chinese.begin].isProse() || !isSettledInCatalogue(part, link))
        return;
    Pair pair{page, {}, part.documents};
    for (const Language language : bothLanguages) {
        pair.text[language] = wordingText(part, language, link[language]);
        pair.offsets[language] = wordingRange(part, language, link[language]).begin;
    }
    const QString both = pair.text.chinese + pair.text.english;
    const bool isUnfinished =
        std::ranges::any_of(unfinishedMarks(), [&both](const QString& mark) { return both.contains(mark); });
    if (!isUnfinished && !pair.text.english.isEmpty() &&
        countHan(pair.text.chinese) > countHan(pair.text.english))
        add(pair);
}

QList<TranslationMemory::Pair> TranslationMemory::pairs() const {
    QList<Pair> all;
    QSet<std::pair<size_t, size_t>> seen;
    for (const Kept& each : kept_) {
        seen.insert({each.hashes.chinese, each.hashes.english});
        if (seen.size() > all.size())
            all.append(each.pair);
    }
    return all;
}

QList<TranslationMemory::Match>
TranslationMemory::find(Language language, const QString& text, const QString& present,
                        const std::function<bool(const Pair&)>& isLeftOut) const {
    constexpr double leastLikeness = 0.6;
    constexpr double mostOfOtherText = 0.99;
    constexpr Index mostMatches = 5;
    const QStringList words = wordsOf(text.toLower());
    const size_t hash = hashOfWording(text);
    QList<Match> matches;
    for (const Kept& each : kept_) {
        const QStringList& theirs = each.words[language];
        const bool mayBeAlike = theirs.size() < 3 * words.size() && words.size() < 3 * theirs.size();
        if (const double alike = mayBeAlike ? likeness(words, theirs) : 0;
            alike >= leastLikeness && !(isLeftOut && isLeftOut(each.pair)))
            matches.append({each.pair, each.hashes[language] == hash ? 1 : std::min(alike, mostOfOtherText)});
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::likeness);
    QSet<size_t> offered{hashOfWording(present)};
    matches.removeIf([&](const Match& match) {
        const size_t translation = hashOfWording(match.pair.text[otherLanguage(language)]);
        return offered.contains(translation) || (offered.insert(translation), false);
    });
    return matches.mid(0, mostMatches);
}

std::optional<TranslationMemory::Pair> TranslationMemory::findExactly(Language language,
                                                                      const QString& text) const {
    const Language other = otherLanguage(language);
    const size_t hash = hashOfWording(text);
    const Kept* found = nullptr;
    for (const Kept& each : kept_) {
        if (each.hashes[language] != hash)
            continue;
        if (found && found->hashes[other] != each.hashes[other])
            return {};
        found = found ? found : &each;
    }
    return found ? std::optional(found->pair) : std::nullopt;
}

} // namespace diglot
