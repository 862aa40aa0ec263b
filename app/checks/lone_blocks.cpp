#include "checks/lone_blocks.h"

#include "assist/copying/counterpart_text.h"

namespace diglot {

std::optional<Language> sketchedLanguage(const AlignedPart& part) {
    constexpr Index fewestBlocks = 12;
    const Language shorter =
        part.blocks.chinese.size() < part.blocks.english.size() ? Language::Chinese : Language::English;
    const Index most = part.blocks[otherLanguage(shorter)].size();
    const Blocks& few = part.blocks[shorter];
    const bool hasOnlyFrontMatter = !few.isEmpty() && few.last().role.startsWith(u"front-") &&
                                    !part.blocks[otherLanguage(shorter)].last().role.startsWith(u"front-");
    return part.entry.isEmpty() && (hasOnlyFrontMatter || (most >= fewestBlocks && 4 * few.size() < most))
               ? std::optional(shorter)
               : std::nullopt;
}

QList<BlockAt> loneBlocks(Check& check) {
    QList<BlockAt> lone;
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Language language : bothLanguages) {
            for (Index block = 0; block < part->blocks[language].size(); ++block) {
                if (part->lacksCounterpart(language, block))
                    lone.append({part, language, block});
            }
        }
    }
    return lone;
}

bool liesInLoneSection(const BlockAt& lone) {
    constexpr Index farthestHeading = 200;
    const Blocks& blocks = lone.part->blocks[lone.language];
    const Blocks& others = lone.part->blocks[otherLanguage(lone.language)];
    if (const QString& role = blocks[lone.block].role;
        !role.isEmpty() && blocks[lone.block].admonition.isEmpty())
        return role != u"notes" && std::ranges::find(others, role, &Block::role) == others.end();
    for (Index above = lone.block; above >= std::max<Index>(lone.block - farthestHeading, 0) &&
                                   !lone.part->linkOf(lone.language, above);
         --above) {
        if (blocks[above].type == Block::Heading && lone.part->entry.isEmpty())
            return true;
    }
    return false;
}

bool standsInOtherText(const BlockAt& code) {
    const QString& text = code.part->texts[otherLanguage(code.language)];
    return std::ranges::all_of(
        code.part->blocks[code.language][code.block].node.text.split(u'\n'),
        [&text](const QString& line) { return text.contains(line.section(u'#', 0, 0).trimmed()); });
}

Problem& reportLone(Check& check, const BlockAt& lone, const QString& message) {
    const AlignedPart& part = *lone.part;
    Problem& problem = reportLinked(check, part, {{lone.block, lone.block + 1}, {lone.block, lone.block + 1}},
                                    lone.language, message);
    // Where each language has such blocks left over, they may be counterparts that were written too freely to
    // match.
    const Language other = otherLanguage(lone.language);
    const Block::Type type = part.blocks[lone.language][lone.block].type;
    const QList<Index>& links = part.linkNumbers[other];
    for (Index block = links.indexOf(-1);
         block >= 0 && part.entry.isEmpty() && problem.severity != Severity::Info;
         block = links.indexOf(-1, block + 1)) {
        if (part.blocks[other][block].type == type && part.lacksCounterpart(other, block))
            problem.severity = Severity::Info;
    }
    // Each offer takes a walk through both documents.
    constexpr Index mostOffers = 300;
    if (const Changes changes = check.problems.size() <= mostOffers
                                    ? offeredCounterpart(check.project, check.page, lone)
                                    : Changes();
        !changes.isEmpty())
        problem.fixes.append({Tr::tr("Insert it in %1, to be translated").arg(languageName(other)), changes});
    return problem;
}

Problem& reportLinked(Check& check, const AlignedPart& part, const Link& link, Language language,
                      const QString& message) {
    return check.report(part.documents[language],
                        firstLineOf(part.texts[language], part.rangeOf(language, link[language])), message,
                        part.entry);
}

bool areSurelyCounterparts(const AlignedPart& part, const Link& link) {
    // Beside a block that one language lacks, a list of similar items may have slipped by one.
    return std::ranges::none_of(bothLanguages, [&](Language language) {
        const Blocks& blocks = part.blocks[language];
        return std::ranges::any_of(
            std::array{link[language].begin - 1, link[language].end}, [&](Index beside) {
                return beside >= 0 && beside < blocks.size() && !part.linkOf(language, beside) &&
                       blocks[beside].type == blocks[link[language].begin].type &&
                       blocks[beside].type != Block::Parameter;
            });
    });
}

QList<IngredientDifference>
ingredientDifferences(Check& check, const std::function<QStringList(const Ingredients&)>& pick) {
    QList<IngredientDifference> differences;
    for (const AlignedPart* part : check.translatedParts()) {
        PerLanguage<QList<QStringList>> found;
        for (const Language language : bothLanguages) {
            for (const Block& block : part->blocks[language])
                found[language].append(block.isOwn() && block.type != Block::Signature
                                           ? pick(Ingredients::of(block))
                                           : QStringList());
        }
        const auto within = [&found](Language language, Range run) {
            QStringList all;
            for (Index block = run.begin; block < run.end; ++block)
                all += found[language].value(block);
            return all;
        };
        for (const Link& link : part->links) {
            IngredientDifference difference{
                part,
                link,
                {within(Language::Chinese, link.chinese), within(Language::English, link.english)}};
            for (const Language language : bothLanguages) {
                // A translator may move a sentence into a paragraph of its own.
                const Language other = otherLanguage(language);
                const QStringList theirs =
                    within(other, {link[other].begin - (part->linkOf(other, link[other].begin - 1) ? 0 : 1),
                                   link[other].end + (part->linkOf(other, link[other].end) ? 0 : 1)});
                difference.only[language].removeIf(
                    [present = QSet<QString>(theirs.begin(), theirs.end())](const QString& each) {
                        return present.contains(each);
                    });
                difference.only[language].removeDuplicates();
            }
            if (difference.only != PerLanguage<QStringList>() &&
                !part->rangeOf(Language::Chinese, link.chinese).isEmpty() &&
                !part->rangeOf(Language::English, link.english).isEmpty())
                differences.append(difference);
        }
    }
    return differences;
}

} // namespace diglot
