#include "drafting/drafted_folder.h"

#include "checks/survey.h"
#include "review/renamed_pages.h"
#include "storage/git_history.h"

namespace diglot::test {

Project projectForDrafts(const Folder& folder) {
    Project project = withRenamesFollowed(Project::open(folder.path()).scanned());
    project.settings.habits = surveyHabits(project);
    project.history = GitHistory::read(folder.path());
    return project;
}

DraftPlan planOf(const Folder& folder) {
    const Project project = projectForDrafts(folder);
    return DraftPlan::of(project, project.pages.all);
}

} // namespace diglot::test
