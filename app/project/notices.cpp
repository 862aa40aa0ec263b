// What Diglot cannot know of a project, said once.
#include "markup/placeholders.h"
#include "project/project.h"
#include "storage/git_repository.h"

namespace diglot {
namespace {

QString shortList(QStringList names) {
    constexpr Index mostNames = 12;
    names.sort();
    return names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
}

} // namespace

QList<Failure> Project::notices() const {
    QList<Failure> notices;
    for (const auto& site : sites.configured) {
        // The configurations of the two languages are mostly alike.
        for (const Failure& notice : site->notices) {
            if (std::ranges::find(notices, notice.cause, &Failure::cause) == notices.end())
                notices.append(notice);
        }
    }
    QStringList markup, placeholders;
    for (const QString& name : index.unknownNames)
        (!placeholderIn(name).isEmpty() ? placeholders : markup).append(name);
    if (!markup.isEmpty()) {
        const QString cause =
            Tr::tr("Diglot does not know these roles and directives, and shows only their content: %1")
                .arg(shortList(markup));
        notices.append(
            {{}, cause + u' ' + Tr::tr("(List them under “markup” in diglot.toml to hide this.)")});
    }
    if (!placeholders.isEmpty())
        notices.append(
            {{},
             Tr::tr("Paths with these placeholders are not checked, since the build fills them in: %1")
                     .arg(shortList(placeholders)) +
                 u' ' + Tr::tr("(List them under “markup” in diglot.toml to hide this.)")});
    if (!history)
        return notices;
    if (const GitRepository repository(files.root()); repository.isShallow())
        notices.append(
            {{},
             Tr::tr(
                 "This clone is shallow, so it is not known which translations are behind. “git fetch --unshallow” gets the history.")});
    else if (repository.isPartial())
        notices.append(
            {{},
             Tr::tr(
                 "This clone is partial, so it may not be known which translations are behind. “git fetch --refetch --no-filter” gets the earlier texts.")});
    return notices;
}

} // namespace diglot
