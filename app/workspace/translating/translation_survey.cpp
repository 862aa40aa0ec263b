#include "workspace/translating/translation_survey.h"

#include "bilingual/drafts/records.h"
#include "bilingual/memory/tmx.h"
#include "drafting/block_facts.h"
#include "resolve/documents.h"
#include "review/review_folder.h"
#include "storage/git_history.h"
#include "workspace/translating/stops.h"

namespace diglot {
namespace {

// All that a page's survey depends on. A folder's stamp changes when a file comes or goes.
size_t surveyInputsOf(const Project& project, const Page& page) {
    QStringList paths{page.files.chinese, page.files.english, page.homeTranslation.path};
    for (const QString& file : {page.files.chinese, page.files.english})
        paths += project.pages.facts.value(file).includes.keys();
    for (const Entry& entry : page.entries)
        paths.append(entry.docstring.path);
    for (const QString& holder : recordHoldersOf(project.pages, page))
        paths << reviewFolderOf(holder) << draftFolderOf(holder) << confirmationFolderOf(holder);
    paths.removeDuplicates();
    paths.removeAll(QString());
    size_t hash = qHashMulti(1, project.history ? project.history->commits().value(0).id : QByteArray(), project.settings.habits.votes.size());
    for (const QString& path : std::as_const(paths))
        hash = qHashMulti(hash, path, project.files.stamp(path).changed);
    // A catalogue also translates the docstrings of whole modules.
    const auto translated = page.kind == Page::Catalogue && !page.sideWithoutFile() ? documentText(project, page.own(otherLanguage(page.keyLanguage()))) : QString();
    return translated ? qHashMulti(hash, *translated) : hash;
}

TranslationSurvey surveyOfPage(const Project& project, python::Library& library, const Page& page) {
    const PageReading reading = PageReading::of(project, library, page);
    const QList<AlignedPart> parts = alignPage(project, reading);
    const PageWork work = PageWork::of(project, reading, parts, stalenessOf(project, reading, parts));
    TranslationSurvey survey{WordTally::of(work), !stopsOf(reading, parts, work).isEmpty()};
    QSet<std::pair<Index, Index>> pending;
    for (const PendingBlock& block : work.blocks) {
        if (!block.blocks.chinese.isEmpty())
            pending.insert({block.part, block.blocks.chinese.begin});
    }
    for (Index number = 0; number < parts.size(); ++number) {
        for (const Link& link : parts[number].links) {
            if (!pending.contains({number, link.chinese.begin}))
                survey.memory.add(page.key(), parts[number], link);
        }
    }
    return survey;
}

} // namespace

WordTally WordTally::of(const PageWork& work) {
    return {work.words, work.wordsIn(PendingBlock::Missing), work.wordsIn(PendingBlock::Behind), work.wordsIn(PendingBlock::Drafted)};
}

WordTally& WordTally::operator+=(const WordTally& more) {
    return *this = {all + more.all, missing + more.missing, behind + more.behind, drafted + more.drafted};
}

TranslationSurvey TranslationSurveyor::remembered(const QString& key, size_t inputs, const std::function<TranslationSurvey()>& make) {
    std::unique_lock lock(mutex_);
    if (const auto found = known_.constFind(key); found != known_.cend() && found->first == inputs)
        return found->second;
    lock.unlock();
    const TranslationSurvey survey = make();
    lock.lock();
    known_.insert(key, {inputs, survey});
    return survey;
}

TranslationSurvey TranslationSurveyor::surveyOf(const Project& project, python::Library& library, const Page& page) {
    if (!page.isEditable())
        return {};
    return remembered(page.key(), surveyInputsOf(project, page), [&] { return surveyOfPage(project, library, page); });
}

std::optional<TranslationSurvey> TranslationSurveyor::surveyOf(const Project& project, const Progress& progress) {
    TranslationSurvey whole;
    python::Library library = project.library();
    const QList<Page>& pages = project.pages.all;
    for (Index number = 0; number < pages.size(); ++number) {
        if (progress && !progress(number, pages.size()))
            return {};
        const TranslationSurvey survey = surveyOf(project, library, pages[number]);
        whole.words += survey.words;
        whole.hasWork = whole.hasWork || survey.hasWork;
        whole.memory.add(survey.memory);
    }
    const TranslationSurvey imported = remembered({}, stampOfImports(project.files), [&project] {
        TranslationSurvey survey;
        for (const TranslationMemory::Pair& pair : importedPairs(project.files, &survey.failures))
            survey.memory.add(pair);
        return survey;
    });
    whole.memory.add(imported.memory);
    whole.failures = imported.failures;
    return whole;
}

} // namespace diglot
