#include "project/unseen_files.h"

#include "markup/placeholders.h"
#include "project/project.h"
#include "storage/git_repository.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// Pages are listed once, under their real folder, but a generator also reads them through a link.
bool isPageBehindLink(const ProjectFiles& files, const QString& path) {
    const auto real = files.locate(path);
    return real && files.relative(*real) != path &&
           std::ranges::any_of(QStringList{"", ".rst", ".md"},
                               [&](const QString& ending) { return files.isFile(path + ending); });
}

// As in [log](LOG-LINK), which a template leaves for its user to fill in.
bool isStandIn(const QString& name) {
    static const QRegularExpression standIn(R"(\A(?:[A-Z]+[-_])*(?:LINK|URL|PATH)\z)");
    return standIn.match(name).hasMatch();
}

// Opening it reads git's whole index, so each thread does that once for a scan.
const GitRepository& repositoryOf(const Project& project) {
    thread_local std::weak_ptr<const TranslationCache> scan;
    thread_local std::optional<GitRepository> repository;
    if (!project.translationCache || scan.lock() != project.translationCache) {
        repository.emplace(project.files.root());
        scan = project.translationCache;
    }
    return *repository;
}

} // namespace

bool mayExistInBuild(const Project& project, const QString& path) {
    if (!placeholderIn(path).isEmpty() || isStandIn(fileNameOf(path)) ||
        project.sites.of(path).mayGenerate(path) || isPageBehindLink(project.files, path))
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
    const GitRepository& repository = repositoryOf(project);
    return repository.isLeftOut(path) || (path.contains(u'/') && repository.ignores(folderOf(path), true));
}

} // namespace diglot
