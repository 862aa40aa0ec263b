#include "checks/survey.h"

#include "checks/check.h"
#include "python/parallel.h"

namespace diglot {

Habits surveyHabits(const Project& project) {
    constexpr Index mostPages = 300;
    const Index count = std::min(project.pages.all.size(), mostPages);
    QList<Page> pages;
    for (Index at = 0; at < count; ++at)
        pages.append(project.pages.all[at * project.pages.all.size() / count]);
    // With no habit settled the rules have little to report, and only count.
    Project unsettled = project;
    unsettled.settings.habits = {};
    const CheckSetup setup;
    const QList<Habits> counted = python::mapInParallel(
        libraryFor(unsettled, pages), pages, [&](const Page& page, python::Library& library) {
            const PageReading reading = PageReading::of(unsettled, library, page);
            Check check(unsettled, setup, library, reading);
            for (const Rule& rule : allRules()) {
                if (rule.flags & Rule::LearnsHabits)
                    check.run(rule);
            }
            return check.votes;
        });
    Habits habits{{}, project.settings.habits.assumed, project.settings.habits.declared};
    for (const Habits& each : counted)
        habits.add(each);
    return habits;
}

} // namespace diglot
