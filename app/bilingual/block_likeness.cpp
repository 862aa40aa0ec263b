#include "bilingual/block_likeness.h"

#include "bilingual/block_content.h"

#include <cmath>

namespace diglot {
namespace {

// Chinese prose keeps names in Latin letters, and these turn up in the English too.
QStringList latinWordsOf(const QString& wording) {
    QStringList words{QString()};
    for (const QChar character : wording) {
        if (character.unicode() < 128 && (character.isLetterOrNumber() || character == u'_'))
            words.last() += character.toLower();
        else if (!words.last().isEmpty())
            words.append(QString());
    }
    words.removeAll(QString());
    for (QString& word : words)
        word.chop(word.size() > 3 && word.endsWith(u's') ? 1 : 0);
    return words;
}

double kindScore(const Block& chinese, const Block& english) {
    const auto isText = [](const Block& block) {
        return block.type == Block::Paragraph || block.type == Block::Item || block.type == Block::Parameter;
    };
    if (chinese.type == english.type) {
        const double inNote = chinese.admonition.isEmpty() == english.admonition.isEmpty() ? 0 : -0.15;
        return inNote + (isText(chinese) ? 0.65 : 0.9) -
               (chinese.depth == english.depth ? 0
                : isText(chinese)              ? 0.1
                                               : 0.3);
    }
    if (isText(chinese) && isText(english))
        return 0.4;
    const auto isEither = [&](Block::Type type) { return chinese.type == type || english.type == type; };
    if (isEither(Block::Signature))
        return isEither(Block::Heading) ? 0.1 : BlockLikeness::impossible;
    // Bold text stands for a heading, HTML for a picture or a table, and indented text for code.
    if (isEither(Block::Heading))
        return isText(chinese) || isText(english) ? 0.1 : BlockLikeness::impossible;
    if (isEither(Block::Row) && (isText(chinese) || isText(english)))
        return -0.7;
    return isEither(Block::Html) || isEither(Block::Paragraph) || isEither(Block::Item)
               ? -0.3
               : BlockLikeness::impossible;
}

} // namespace

BlockLikeness::BlockLikeness(const PerLanguage<Blocks>& blocks) : blocks_(blocks) {
    // About as many Chinese characters as it takes for one English word.
    constexpr double hanPerWord = 1.65;
    QHash<QString, int> numbers;
    for (const Language language : bothLanguages) {
        for (const Block& block : blocks[language]) {
            const QString wording = wordingOf(block);
            const Ingredients found = Ingredients::of(block);
            const QStringList words = latinWordsOf(wording);
            Profile& profile = profiles_[language].emplace_back(
                Profile{{}, double(words.size()) + double(countHan(wording)) / hanPerWord});
            QStringList exact =
                found.formulas + found.links + found.numbers + (block.isProse() ? found.code : QStringList());
            if (wording.endsWith(u':') || wording.endsWith(u'：'))
                exact.append(":");
            for (QString& token : exact)
                token.prepend(u' ');
            for (const QString& text : words + exact) {
                const int number = numbers.value(text, int(tokens_.size()));
                if (number == int(tokens_.size())) {
                    numbers.insert(text, number);
                    tokens_.push_back({{}, {-1, -1}, !text.startsWith(u' ') && block.isProse()});
                }
                if (const Index at = Index(profiles_[language].size()) - 1;
                    std::exchange(tokens_[number].block[language], at) != at) {
                    ++tokens_[number].count[language];
                    profile.tokens.push_back(number);
                }
            }
        }
    }
    for (Token& token : tokens_)
        token.weight = std::pow(std::max(token.count.chinese, token.count.english), -0.6);
    for (const Language language : bothLanguages) {
        for (Profile& profile : profiles_[language]) {
            std::erase_if(profile.tokens, [this](int number) {
                return tokens_[number].count.chinese == 0 || tokens_[number].count.english == 0;
            });
            std::ranges::sort(profile.tokens);
        }
    }
}

const BlockLikeness::Profile& BlockLikeness::profileOf(Language language, Range run) const {
    if (run.size() == 1)
        return profiles_[language][run.begin];
    const auto [known, isNew] = joined_[language].try_emplace({run.begin, run.end});
    Profile& joined = known->second;
    for (Index at = run.begin; isNew && at < run.end; ++at) {
        std::ranges::set_union(std::exchange(joined.tokens, {}), profiles_[language][at].tokens,
                               std::back_inserter(joined.tokens));
        joined.length += profiles_[language][at].length;
    }
    return joined;
}

double BlockLikeness::tokenScore(const Profile& chinese, const Profile& english) const {
    double shared = 0;
    double missed = 0;
    auto first = chinese.tokens.begin();
    auto second = english.tokens.begin();
    while (first != chinese.tokens.end() || second != english.tokens.end()) {
        if (second == english.tokens.end() || (first != chinese.tokens.end() && *first < *second)) {
            missed += tokens_[*first++].weight;
        } else if (first == chinese.tokens.end() || *second < *first) {
            // An English word that the Chinese lacks was most likely translated.
            missed += tokens_[*second].weight * (tokens_[*second].isWord ? 0.2 : 1);
            ++second;
        } else {
            shared += tokens_[*first++].weight;
            ++second;
        }
    }
    const double lengths = std::abs(std::log((chinese.length + 3) / (english.length + 3)));
    return 1.8 * shared / (shared + missed + 1) - 0.7 * missed / (shared + missed + 1.5) -
           0.7 * std::max(lengths - 0.15, 0.0);
}

double BlockLikeness::score(Range chinese, Range english) const {

    const double kind = kindScore(blocks_.chinese[chinese.begin], blocks_.english[english.begin]);
    if (kind <= impossible)
        return kind;
    if (chinese.size() == 1 && english.size() == 1)
        return kind + tokenScore(profiles_.chinese[chinese.begin], profiles_.english[english.begin]);
    const Blocks& many = chinese.size() > 1 ? blocks_.chinese : blocks_.english;
    const Range run = chinese.size() > 1 ? chinese : english;
    for (Index at = run.begin; at < run.end; ++at) {
        const Block::Type type = many[at].type;
        const bool joins = many[run.begin].type == Block::Code
                               ? type == Block::Code
                               : type == Block::Paragraph || type == Block::Item ||
                                     (type == Block::Parameter && at == run.begin);
        if (!joins)
            return impossible;
    }
    return kind + tokenScore(profileOf(Language::Chinese, chinese), profileOf(Language::English, english)) -
           mergePenalty * double(run.size() - 1);
}

QList<std::pair<Index, Index>> BlockLikeness::anchors() const {
    QList<std::pair<Index, Index>> pairs;
    for (const Token& token : tokens_) {
        if (token.count == PerLanguage<int>{1, 1})
            pairs.emplace_back(token.block.chinese, token.block.english);
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

} // namespace diglot
