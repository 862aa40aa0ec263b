#include "bilingual/block_content.h"
#include "bilingual/foreign_prose.h"
#include "bilingual/translation_state.h"
#include "checks/check.h"
#include "checks/lone_blocks.h"
#include "checks/translated_pages.h"
#include "project/unfinished_marks.h"
#include "text/limits.h"

namespace diglot::rules {
namespace {

void reportUnfinishedMarks(Check& check) {
    static const QStringList marks = unfinishedMarks();
    for (const Reading* reading : check.documents) {
        for (const QString& mark : marks) {
            for (const Range place : placesOfMark(reading->text, mark)) {
                check.report(reading->id, place,
                             marks.indexOf(mark) < 2 ? Tr::tr("This text is still to be translated.")
                                                     : Tr::tr("This description is still to be written."));
            }
        }
    }
}

// A page of titles and listed names is rightly the same in both languages.
bool hasSentences(const Reading& file) {
    return std::ranges::any_of(file.blocks, [](const Block& block) {
        const QString words = block.isProse() && block.type != Block::Heading ? wordingOf(block) : QString();
        return countHan(words) > 0 || words.count(u' ') >= 2;
    });
}

bool drawsOnDocstrings(const Check& check, const Reading& file) {
    const PageFacts facts = check.project.pages.facts.value(file.id.path);
    return !facts.autodocNames.isEmpty() || !facts.wholeModules.isEmpty();
}

// The title of a pull request in a list of changes, and the result of a sample in the code above it.
bool isRightlyVerbatim(const Blocks& blocks, Index number) {
    static const QRegularExpression change(R"(/(?:pull|pulls|issues|merge_requests|commit)/\w+/?\z)");
    constexpr Index farthestSample = 24;
    const Block& block = blocks[number];
    bool namesChange = false;
    visit(block.node,
          [&](const Node& node) { namesChange = namesChange || node.get("refuri").contains(change); });
    if (namesChange && block.type == Block::Item)
        return true;
    const QString words = block.node.plainText().section(u'\n', 0, 0).left(maxNameSize);
    for (Index above = std::max<Index>(number - farthestSample, 0); above < number; ++above) {
        if (blocks[above].type == Block::Code && blocks[above].node.text.contains(words))
            return true;
    }
    return false;
}

// Messages that follow each other are one thing to translate.
void reportUntranslatedMessages(Check& check, const Reading& reading, const Translation& translation) {
    const Index count = translation.passages.size();
    const bool isBegun = std::ranges::any_of(
        translation.passages, [](const Passage& each) { return each.state != Passage::Untranslated; });
    for (Index first = 0; first < count; ++first) {
        if (!translation.isWanted(first, reading.language))
            continue;
        Index end = first;
        Index wanted = 0;
        for (; end < count && translation.passages[end].state == Passage::Untranslated; ++end)
            wanted += translation.isWanted(end, reading.language) ? 1 : 0;
        check.report(
            reading.id, translation.passages[first].range,
            !isBegun
                ? Tr::tr("This page has not been translated into %1.").arg(languageName(reading.language))
            : wanted == 1 ? Tr::tr("This message has no translation.")
                          : Tr::tr("From here on, %1 messages have no translation.").arg(wanted));
        // One word alone is as often a name, such as a product's in a title.
        if (isBegun && wanted == 1 && reading.language == Language::Chinese &&
            !translation.textOf(first).contains(u' '))
            check.problems.last().severity = Severity::Info;
        first = end;
    }
}

void checkUntranslated(Check& check) {
    reportUnfinishedMarks(check);
    if (check.page.page.kind == Page::Catalogue)
        return forEachTranslation(check, std::bind_front(reportUntranslatedMessages, std::ref(check)));
    if (check.translatedParts().isEmpty() &&
        unfinishedStateOf(check.project.pages, check.page.page) == TranslationState::Untranslated &&
        !check.parts().isEmpty() && hasSentences(check.page.files.chinese)) {
        const Reading& file =
            check.page.files[check.page.files.english && countHan(check.page.files.english.text) > 0 &&
                                     2 * countHan(check.page.files.english.text) >=
                                         countHan(check.page.files.chinese.text)
                                 ? Language::English
                                 : Language::Chinese];
        check.report(file.id, firstLineOf(file.text, {0, file.text.size()}),
                     Tr::tr("This page has not been translated into %1.").arg(languageName(file.language)));
    } else if (const auto sketch =
                   check.parts().isEmpty() ? std::nullopt : sketchedLanguage(check.parts().first());
               sketch && !drawsOnDocstrings(check, check.page.files[*sketch])) {
        const Reading& file = check.page.files[*sketch];
        check.report(file.id, firstLineOf(file.text, {0, file.text.size()}),
                     Tr::tr("Most of this page is missing in %1.").arg(languageName(*sketch)));
    }
    QHash<std::pair<DocumentId, Index>, QString> prose;
    for (const Prose& piece : check.translatedParts().isEmpty() ? QList<Prose>() : check.prose())
        prose[{piece.reading->id, piece.block->range.begin}].append(piece.text());
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Language language : bothLanguages) {
            for (Index number = 0; number < part->blocks[language].size(); ++number) {
                const Block& block = part->blocks[language][number];
                const QString words = block.isOwn() && block.type != Block::Row
                                          ? prose.value({part->documents[language], block.range.begin})
                                          : QString();
                if (isForeignSentence(words, language) &&
                    (language == Language::English || countHan(wordingOf(block)) == 0) &&
                    !words.contains(untranslatedMark(language)) &&
                    !isRightlyVerbatim(part->blocks[language], number))
                    check.report(
                        part->documents[language], firstLineOf(part->texts[language], block.range),
                        Tr::tr("This text is still in %1.").arg(languageName(otherLanguage(language))),
                        part->entry);
            }
        }
    }
}

} // namespace

Rule untranslated() {
    return {
        "untranslated",
        Severity::Warning,
        checkUntranslated,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A page or a paragraph is still in the other language, or carries the mark that Diglot puts on text to be translated."),
        {"//- guide_cn.md\n# 指南\n\n【待翻译】 Read this first.\n", "【待翻译】 Read this first.",
         "请先阅读本页。"}};
}

} // namespace diglot::rules
