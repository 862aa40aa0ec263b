#include "features/translating/memory_commands.h"

#include "bilingual/memory/tmx.h"
#include "features/translating/block_commands.h"
#include "page/progress_dialog.h"
#include "panels/translation_panel.h"
#include "storage/disk.h"
#include "text/paths.h"
#include "workbench/applying.h"
#include "workspace/translating/suggestions.h"

#include <QFileDialog>

namespace diglot {
namespace {

// In the middle of a sentence it must not wait for a report, or later keys would overtake it.
void withBlockInHand(Workbench& window, const std::function<void(const BlockInHand&)>& act) {
    const Caret caret = caretOf(window);
    if (const auto& held = window.panel<TranslationPanel>().blockInHand();
        held && !caret.document.isEmpty() && held->document == caret.document) {
        if (const auto now = held->following(window.activeEditor()->source().text());
            now && now->range.touches(caret.selection.begin))
            return act(*now);
    }
    whenExamined(window, [&window, act](const PageReport& report) {
        if (const auto hand = BlockInHand::at(report.reading, report.findings.parts, workOf(window, report),
                                              caretOf(window)))
            act(*hand);
        else
            window.say(Tr::tr("Put the cursor in a block that is to be translated."));
    });
}

void writeInBlock(Workbench& window, const BlockInHand& hand, const QString& words) {
    if (hand.isAbsent) {
        const auto filled = hand.pending
                                ? filledWith(window.workspace()->snapshot(), window.tabs().current()->page(),
                                             *hand.pending, words)
                                : Failure{{}, Tr::tr("Insert this block in the other language first.")};
        if (applyEdit(window, filled ? Result(filled->edit) : filled.failure()))
            enterCounterpart(window);
        return;
    }
    window.tabs().openProblem({{{}, {}, hand.document, hand.range}});
    DocumentEditor* editor = window.activeEditor();
    if (editor && editor->source().text() == hand.text)
        editor->rewrite(hand.rewordedAs(editor->site(), words));
    else
        window.say(Tr::tr("The text has changed meanwhile. Select it again."));
}

QString tmxFilter() {
    return Tr::tr("Translation memories") + " (*.tmx);;" + Tr::tr("All files") + " (*)";
}

} // namespace

std::optional<TranslationSurvey> currentSurvey(Workbench& window) {
    std::optional<TranslationSurvey> survey;
    const auto read = [&survey, project = window.workspace()->snapshot(),
                       surveyor = window.panel<TranslationPanel>().surveyor()](const Progress& progress) {
        survey = surveyor->surveyOf(project, progress);
    };
    return isProjectRead(window) && runWithProgress(window.widget(), Tr::tr("Reading the pages…"), read)
               ? survey
               : std::nullopt;
}

void takeMatch(Workbench& window) {
    withBlockInHand(window, [&window](const BlockInHand& hand) {
        const auto survey = currentSurvey(window);
        if (!survey)
            return;
        const auto matches = matchesFor(survey->memory, hand);
        if (matches.isEmpty())
            return window.say(Tr::tr("No similar text has been translated elsewhere."));
        const auto& [pair, alike] = matches.first();
        writeInBlock(window, hand, pair.text[hand.language]);
        if (alike < 1)
            window.say(
                Tr::tr("This match from %1 is not exact. Edit what differs.").arg(fileNameOf(pair.page)));
    });
}

void useTranslation(Workbench& window, const QString& words) {
    withBlockInHand(window, [&window, words](const BlockInHand& hand) { writeInBlock(window, hand, words); });
}

void carryOver(Workbench& window) {
    withBlockInHand(window, [&window](const BlockInHand& hand) {
        const Caret caret = caretOf(window);
        if (hand.isAbsent || caret.document != hand.document || !hand.range.contains(caret.selection))
            return window.say(Tr::tr("Put the cursor in the translation first."));
        if (DocumentEditor* editor = window.activeEditor();
            !editor->rewrite(hand.withNextCarried(editor->site())))
            window.say(Tr::tr("The source has no further literal, link or formula."));
    });
}

void fillPageFromMemory(Workbench& window) {
    const auto survey = currentSurvey(window);
    Result<AppliedDrafts> filled;
    const auto fill = [&, project = window.workspace()->snapshot(), page = window.tabs().current()->page()](
                          const Progress&) { filled = filledFromMemory(project, page, survey->memory); };
    if (!survey || !runWithProgress(window.widget(), Tr::tr("Looking for similar text…"), fill) ||
        !applyEdit(window, filled ? Result(filled->edit) : filled.failure()))
        return;
    window.say(filled->count == 0
                   ? Tr::tr("The memory has no exact match for what this page lacks.")
                   : Tr::tr("Blocks filled from memory: %1. Ctrl+Z undoes it.").arg(filled->count));
}

void importMemory(Workbench& window) {
    const ProjectFiles files = window.workspace()->project().files;
    const QString file =
        QFileDialog::getOpenFileName(window.widget(), Tr::tr("Import Memory"), files.root(), tmxFilter());
    Result<TmxImport> made;
    if (file.isEmpty() || !runWithProgress(window.widget(), Tr::tr("Reading the memory…"),
                                           [&](const Progress&) { made = TmxImport::of(files, file); }))
        return;
    if (!made)
        return showFailure(window.widget(), Tr::tr("Could not import the memory."), made.failure());
    if (applyEdit(window, made->edit))
        window.say(Tr::tr("Pairs imported: %1. Known already: %2. In other languages: %3.")
                       .arg(made->added)
                       .arg(made->known)
                       .arg(made->skipped));
}

void exportMemory(Workbench& window) {
    const auto survey = currentSurvey(window);
    if (!survey)
        return;
    const QList<TranslationMemory::Pair> pairs = survey->memory.pairs();
    if (pairs.isEmpty())
        return window.say(Tr::tr("Nothing has been translated yet."));
    const QString root = window.workspace()->project().files.root();
    const QString file =
        QFileDialog::getSaveFileName(window.widget(), Tr::tr("Export Memory"), root + ".tmx", tmxFilter());
    if (file.isEmpty())
        return;
    if (const auto written = writeBytes(file, file, tmxOf(pairs)))
        window.say(Tr::tr("Pairs exported: %1.").arg(pairs.size()));
    else
        showFailure(window.widget(), Tr::tr("Could not export the memory."), written.failure());
}

} // namespace diglot
