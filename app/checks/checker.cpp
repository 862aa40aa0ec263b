#include "checks/checker.h"

#include "checks/conflicts/merge_conflicts.h"
#include "checks/prose/prose.h"
#include "checks/reader_problems.h"
#include "checks/silencing.h"
#include "checks/translated_pages.h"
#include "python/parallel.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// A draft, or a translation with no original, misleads no reader. A partial has no address either, but is
// read.
bool isUnpublished(const Project& project, const Reading& file) {
    const Site& site = project.siteOf(file.id);
    return site.markup.flavour == Flavour::Mdx && !(u'/' + file.id.path).contains(u"/_") &&
           site.addressesOf(file.id.path, file.tree.frontMatter).isEmpty();
}

void noteOnlyWhereUnpublished(const Project& project, const PageReading& page, QList<Problem>& problems) {
    for (const Language language : bothLanguages) {
        const Reading& file = page.files[language];
        if (!file || page.files[otherLanguage(language)] || !isUnpublished(project, file))
            continue;
        for (Problem& problem : problems) {
            if (problem.severity == Severity::Warning)
                problem.severity = Severity::Info;
        }
    }
}

} // namespace

Checker::Checker(Project checked, CheckSetup setup, Baselines baselines)
    : project(std::move(checked)), setup_(std::move(setup)), baselines_(std::move(baselines)) {
    // A rule's own name counts before a pattern, and a long pattern before a short one.
    QStringList names = project.settings.config.rules.keys();
    std::ranges::sort(names, {},
                      [](const QString& name) { return std::pair(!name.contains(u'*'), name.size()); });
    for (const QString& name : std::as_const(names)) {
        const QRegularExpression pattern = pathPattern(name);
        for (const Rule& rule : allRules()) {
            if (pattern.match(rule.name).hasMatch())
                levels_.insert(rule.name, project.settings.config.rules[name]);
        }
    }
}

std::optional<Severity> Checker::severityOf(const Problem& problem) const {
    const QString level = levels_.value(problem.rule);
    for (const Severity severity : {Severity::Info, Severity::Warning, Severity::Error}) {
        if (level == severityKey(severity))
            return severity;
    }
    return level.isEmpty() ? std::optional(problem.severity) : std::nullopt;
}

Checker::Findings Checker::examine(const PageReading& page, python::Library& library) const {
    Check check(project, setup_, library, page);
    if (baselines_ && !page.page.files.chinese.isEmpty())
        check.baseline = baselines_(page.page);
    // A page with conflict markers holds two texts at once, and nothing else that is said of it would be
    // true.
    QList<Problem> problems = conflictsOnPage(project, library, page.page);
    if (problems.isEmpty()) {
        for (const Rule& rule : allRules()) {
            // Until the project has been read, every link would seem broken.
            if (levels_.value(rule.name) != u"off" && project.isScanned)
                check.run(rule);
        }
        problems = check.problems + readerProblems(check);
        dropWhatTranslatorsCannotChange(check, problems);
        dropSilenced(problems, page);
        noteOnlyWhereUnpublished(project, page, problems);
        doubtFixesBeyondProse(check, problems);
    }
    problems.removeIf([this](const Problem& problem) { return !severityOf(problem); });
    for (Problem& problem : problems)
        problem.severity = *severityOf(problem);
    return {locateProblems(project, problems), check.parts(), check.staleness()};
}

QList<LocatedProblem> Checker::check(const QList<Page>& pages, const Progress& progress) const {
    std::atomic<Index> done = 0;
    // A pair with a long history takes longest, and must not be left to one core at the end.
    QList<Page> pairsFirst = pages;
    std::ranges::stable_partition(pairsFirst,
                                  [](const Page& page) { return page.kind == Page::PairedFiles; });
    QList<QList<LocatedProblem>> found = python::mapInParallel(
        libraryFor(project, pages), pairsFirst, [&](const Page& page, python::Library& library) {
            return !progress || progress(++done, pages.size())
                       ? examine(PageReading::of(project, library, page), library).problems
                       : QList<LocatedProblem>();
        });
    QList<LocatedProblem> all;
    for (QList<LocatedProblem>& problems : found)
        all += std::move(problems);
    sortByGravity(all);
    return all;
}

} // namespace diglot
