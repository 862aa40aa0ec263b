#include "workspace/translating/translation_survey.h"

#include "bilingual/memory/tmx.h"
#include "drafting/block_facts.h"
#include "workspace/translating/stops.h"

namespace diglot {
namespace {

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
    return {work.words, work.wordsIn(PendingBlock::Missing), work.wordsIn(PendingBlock::Behind),
            work.wordsIn(PendingBlock::Drafted)};
}

WordTally& WordTally::operator+=(const WordTally& more) {
    return *this = {all + more.all, missing + more.missing, behind + more.behind, drafted + more.drafted};
}

TranslationSurvey TranslationSurveyor::remembered(const QString& key, size_t inputs,
                                                  const std::function<TranslationSurvey()>& make) {
    std::unique_lock lock(mutex_);
    if (const auto found = known_.constFind(key); found != known_.cend() && found->first == inputs)
        return found->second;
    lock.unlock();
    const TranslationSurvey survey = make();
    lock.lock();
    known_.insert(key, {inputs, survey});
    return survey;
}

TranslationSurvey TranslationSurveyor::surveyOf(const Project& project, python::Library& library,
                                                const Page& page) {
    if (!page.isEditable())
        return {};
    return remembered(page.key(), workInputsOf(project, page),
                      [&] { return surveyOfPage(project, library, page); });
}

std::optional<TranslationSurvey> TranslationSurveyor::surveyOf(const Project& project,
                                                               const Progress& progress) {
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
