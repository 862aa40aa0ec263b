#include "bilingual/drafts/confirmations.h"

#include "bilingual/block_content.h"
#include "bilingual/drafts/records.h"
#include "storage/toml_document.h"

namespace diglot {
namespace {

// Wrapping, spacing and punctuation make no difference, as they make none to what is behind.
QString identityOf(const AlignedPart& part, const Link& blocks) {
    QString identity;
    for (const Language language : bothLanguages) {
        for (Index number = blocks[language].begin; number < blocks[language].end; ++number)
            identity += contentKey(part.blocks[language][number]);
        identity += u'\n';
    }
    return identity;
}

} // namespace

bool areConfirmed(const Project& project, const AlignedPart& part, const Link& blocks) {
    const QString& page = part.documents.chinese.path;
    const QString identity = identityOf(part, blocks);
    return std::ranges::any_of(
        QStringList{page} + project.pages.formerPaths.values(page), [&](const QString& holder) {
            return project.files.isFile(recordPath(confirmationFolderOf(holder), identity));
        });
}

FileChange confirmationOf(const AlignedPart& part, const Link& blocks) {
    QString text = "version = 1\n";
    for (const Language language : bothLanguages) {
        const QString wording = wordingOfRun(part.blocks[language], blocks[language]);
        text += languageCode(language) + " = " + tomlString(wording) + u'\n';
    }
    return {
        recordPath(confirmationFolderOf(part.documents.chinese.path), identityOf(part, blocks)), {}, text};
}

} // namespace diglot
