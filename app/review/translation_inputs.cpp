#include "review/translation_inputs.h"

#include "bilingual/drafts/records.h"
#include "resolve/documents.h"
#include "storage/git_history.h"

namespace diglot {

size_t translationInputsOf(const Project& project, const Page& page) {
    QSet<QString> paths{page.files.chinese, page.files.english};
    size_t hash = qHashMulti(1, project.history ? project.history->commits().value(0).id : QByteArray(),
                             project.settings.habits.votes.size());
    for (const Entry& entry : page.entries)
        paths.insert(entry.docstring.path);
    paths.remove(QString());
    hash += qHash(recordsIn(project.files, confirmationFolderOf(page.key())));
    // A translation also follows what its original includes, and the docstrings of whole modules.
    if (page.kind == Page::Catalogue) {
        const auto text = documentText(project, page.own(otherLanguage(page.keyLanguage())));
        hash += text ? qHash(*text) : 0;
    }
    for (const QString& path : std::as_const(paths))
        hash += qHashMulti(0, path, project.files.stamp(path).changed,
                           project.pages.facts.value(path).stamp.changed);
    return hash;
}

} // namespace diglot
