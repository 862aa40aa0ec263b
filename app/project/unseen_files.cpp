#include "project/unseen_files.h"

#include "markup/placeholders.h"
#include "project/project.h"
#include "storage/git_repository.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {

bool mayExistInBuild(const Project& project, const QString& path) {
    if (!placeholderIn(path).isEmpty())
        return true;
    for (const QString& pattern : project.settings.config.generated) {
        for (const char* ending : {"", "/**"}) {
            if (pathPattern((pattern.contains(u'/') ? "" : "**/") + pattern + ending).match(path).hasMatch())
                return true;
        }
    }
    if (path.startsWith(u"../"))
        return false;
    // Many projects ignore all images and add each by force, so only an ignored folder counts.
    const GitRepository repository(project.files.root());
    return repository.isLeftOut(path) || (path.contains(u'/') && repository.ignores(folderOf(path), true));
}

} // namespace diglot
