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

QList<std::pair<QString, int>> numbered(const QStringList& words) {
    QHash<QStringView, int> counts;
    QList<std::pair<QString, int>> keys;
    keys.reserve(words.size());
    for (const QString& word : words)
        keys.emplace_back(word, counts[word]++);
    return keys;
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

void TranslationMemory::add(const TranslationMemory& more) {
    indexes_ = std::make_shared<PerLanguage<WordIndex>>();
    kept_ += more.kept_;
}

void TranslationMemory::add(const Pair& pair) {
    indexes_ = std::make_shared<PerLanguage<WordIndex>>();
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

const TranslationMemory::WordIndex& TranslationMemory::wordIndexOf(Language language) const {
    WordIndex& index = (*indexes_)[language];
    std::call_once(index.made, [&] {
        for (const Kept& each : kept_) {
            for (const auto& word : numbered(each.words[language]))
                index.pairs[word].push_back(int(index.sizes.size()));
            index.sizes.push_back(int(each.words[language].size()));
        }
    });
    return index;
}

QList<TranslationMemory::Match>
TranslationMemory::find(Language language, const QString& text, const QString& present,
                        const std::function<bool(const Pair&)>& isLeftOut) const {
    constexpr double leastLikeness = 0.6;
    constexpr double mostOfOtherText = 0.99;
    constexpr Index mostMatches = 5;
    const QStringList words = wordsOf(text.toLower());
    const size_t hash = hashOfWording(text);
    const WordIndex& index = wordIndexOf(language);
    std::vector<int> shared(kept_.size());
    for (const auto& word : numbered(words)) {
        if (const auto pairs = index.pairs.constFind(word); pairs != index.pairs.cend()) {
            for (const int number : *pairs)
                ++shared[number];
        }
    }
    // A heap of the likeness, and of the number negated so that the earlier of two comes first.
    std::vector<std::pair<double, int>> alike;
    for (int number = 0; number < int(shared.size()); ++number) {
        const Index total = words.size() + index.sizes[number];
        if (4 * Index(shared[number]) <= total) // Most are far off, and need no division.
            continue;
        if (const double share = 2.0 * shared[number] / double(total); share >= leastLikeness)
            alike.emplace_back(kept_[number].hashes[language] == hash ? 1 : std::min(share, mostOfOtherText),
                               -number);
    }
    std::ranges::make_heap(alike);
    QSet<size_t> offered{hashOfWording(present)};
    QList<Match> matches;
    for (; !alike.empty() && matches.size() < mostMatches; alike.pop_back()) {
        std::ranges::pop_heap(alike);
        const Kept& each = kept_[-alike.back().second];
        const size_t translation = each.hashes[otherLanguage(language)];
        if (offered.contains(translation) || (isLeftOut && isLeftOut(each.pair)))
            continue;
        offered.insert(translation);
        matches.append({each.pair, alike.back().first});
    }
    return matches;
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
