#include "checks/survey.h"

#include "checks/check.h"

#include <QtConcurrentMap>

namespace diglot {

Habits surveyHabits(const Project& project) {
    constexpr Index mostPages = 300;
    constexpr Index pagesPerJob = 25;
    const Index count = std::min(project.pages.size(), mostPages);
    QList<QList<Page>> jobs((count + pagesPerJob - 1) / pagesPerJob);
    for (Index at = 0; at < count; ++at)
        jobs[at / pagesPerJob].append(project.pages[at * project.pages.size() / count]);
    // With no habit settled the rules have little to report, and only count.
    Project unsettled = project;
    unsettled.habits = {};
    const CheckSetup setup;
    const QList<Habits> counted = QtConcurrent::blockingMapped(jobs, [&](const QList<Page>& pages) {
        python::Library library = unsettled.library();
        Habits habits;
        for (const Page& page : pages) {
            const PageReading reading = PageReading::of(unsettled, library, page);
            Check check(unsettled, setup, library, reading);
            for (const Rule& rule : allRules()) {
                if (rule.flags & Rule::LearnsHabits)
                    check.run(rule);
            }
            habits.add(check.votes);
        }
        return habits;
    });
    Habits habits{{}, project.habits.assumed, project.habits.declared};
    for (const Habits& each : counted)
        habits.add(each);
    return habits;
}

} // namespace diglot
