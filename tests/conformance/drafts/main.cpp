// Gives the guard a repository's own translations, as if a service had replied with them.
// Usage: diglot-guard-survey PROJECT. Each refusal is printed, and then the counts.

#include "bilingual/block_content.h"
#include "checks/survey.h"
#include "containers/catalogues/catalogues.h"
#include "drafting/block_facts.h"
#include "drafting/catalogues/messages.h"
#include "drafting/revision_slots.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

using namespace diglot;

namespace {

struct Tally {
    void add(bool isAccepted) {
        ++all;
        accepted += isAccepted ? 1 : 0;
    }

    void print(const char* name) const {
        std::printf("%s: %lld of %lld accepted, %.1f%%\n", name, accepted, all,
                    100.0 * double(accepted) / double(std::max<Index>(all, 1)));
    }

    Index accepted = 0, all = 0;
};

bool isParityFinding(const LocatedProblem& located) {
    const QString& rule = located.problem.rule;
    return rule.startsWith(u"parity-") || rule == u"untranslated" || rule == u"message-markup";
}

class GuardSurvey {
public:
    explicit GuardSurvey(const Project& project)
        : project_(project), checker_(project, CheckSetup::of(project)), typographer_(project) {}

    void add(const Page& page) {
        python::Library library = project_.library();
        const PageReading reading = PageReading::of(project_, library, page);
        Checker::Findings found = checker_.examine(reading, library);
        found.problems.removeIf(std::not_fn(isParityFinding));
        if (page.kind == Page::Catalogue)
            return addMessages(reading, found.problems);
        for (const AlignedPart& part : std::as_const(found.parts)) {
            PerLanguage<std::shared_ptr<const Reading>> sides;
            for (const Language language : bothLanguages)
                sides[language] = std::make_shared<const Reading>(*reading.find(part.documents[language]));
            for (const Link& link : part.links) {
                const auto liesInLink = [&](const LocatedProblem& each) {
                    return std::ranges::any_of(bothLanguages, [&](Language language) {
                        return each.problem.document == part.documents[language] &&
                               part.rangeOf(language, link[language]).touches(each.problem.range.begin);
                    });
                };
                if (link.chinese.size() == 1 && link.english.size() == 1 &&
                    std::ranges::none_of(found.problems, liesInLink))
                    add(sides,
                        {part.blocks.chinese[link.chinese.begin], part.blocks.english[link.english.begin]},
                        found.problems.isEmpty());
            }
        }
    }

    void print() const {
        ofPages_.chinese.print("Pages with no parity finding, into Chinese");
        ofPages_.english.print("Pages with no parity finding, into English");
        ofBlocks_.chinese.print("Blocks with no parity finding, into Chinese");
        ofBlocks_.english.print("Blocks with no parity finding, into English");
    }

private:
    void add(const PerLanguage<std::shared_ptr<const Reading>>& sides, const PerLanguage<Block>& blocks,
             bool isPageClean) {
        const PerLanguage<QList<Piece>> pieces{piecesOf(*sides.chinese, blocks.chinese),
                                               piecesOf(*sides.english, blocks.english)};
        for (Index at = 0; pieces.chinese.size() == pieces.english.size() && at < pieces.chinese.size();
             ++at) {
            // What both sides have in one language is no translation.
            const Index han = countHan(pieces.chinese[at].holder.plainText());
            if (han == 0 || 2 * countHan(pieces.english[at].holder.plainText()) > han ||
                !pieces.chinese[at].isWritable || !pieces.english[at].isWritable)
                continue;
            for (const Language language : bothLanguages) {
                const Language other = otherLanguage(language);
                const Piece& piece = pieces[language][at];
                const auto source =
                    sourceFor(project_, *sides[other], pieces[other][at], *sides[language], piece);
                const auto verdict = source ? guardedReply({sides[language], piece, language, *source},
                                                           piece.text, typographer_)
                                            : source;
                count({sides[language], piece, language, source ? *source : QString()}, piece.text, verdict,
                      isPageClean);
            }
        }
    }

    void addMessages(const PageReading& page, const QList<LocatedProblem>& findings) {
        for (const Reading* reading : page.documents()) {
            const auto translation = page.translations.value(reading->id);
            for (Index number = 0; translation && number < translation->passages.size(); ++number) {
                const Passage& passage = translation->passages[number];
                const Message& message = translation->original->messages[number];
                const QString text = translation->textOf(number);
                const auto liesInPassage = [&](const LocatedProblem& each) {
                    return each.problem.document == reading->id &&
                           passage.range.touches(each.problem.range.begin);
                };
                if (passage.state != Passage::Translated || message.form == MessageForm::Code ||
                    (countHan(text) > 0) == (countHan(message.id) > 0) ||
                    std::ranges::any_of(findings, liesInPassage))
                    continue;
                PendingBlock block{PendingBlock::Missing, reading->language, reading->id};
                block.passage = number;
                const Slot slot = slotOfMessage(project_, page, block);
                count(slot, text, guardedReply(slot, text, typographer_), findings.isEmpty());
            }
        }
    }

    void count(const Slot& slot, const QString& text, const Result<QString>& verdict, bool isPageClean) {
        ofBlocks_[slot.language].add(bool(verdict));
        if (isPageClean)
            ofPages_[slot.language].add(bool(verdict));
        if (!verdict)
            std::printf("%s\t%s\t%s\t%s\t%s\t%s\n", isPageClean ? "page" : "block",
                        qPrintable(languageCode(slot.language)), qUtf8Printable(slot.document->id.spelling()),
                        qUtf8Printable(verdict.failure().cause.simplified()),
                        qUtf8Printable(slot.source.simplified()), qUtf8Printable(text.simplified()));
    }

    const Project& project_;
    const Checker checker_;
    const Typographer typographer_;
    PerLanguage<Tally> ofPages_, ofBlocks_;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: diglot-guard-survey PROJECT\n", stderr);
        return 2;
    }
    Project project = Project::open(QDir(QCoreApplication::arguments().at(1)).canonicalPath()).scanned();
    project.settings.habits = surveyHabits(project);
    GuardSurvey survey(project);
    for (const Page& page : std::as_const(project.pages.all)) {
        if (page.kind == Page::PairedFiles || page.kind == Page::ApiEntries || page.kind == Page::Catalogue)
            survey.add(page);
    }
    survey.print();
    return 0;
}
