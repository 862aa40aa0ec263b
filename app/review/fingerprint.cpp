#include "review/fingerprint.h"

#include "project/language_marks.h"
#include "project/pairing.h"
#include "resolve/notebook_pictures.h"
#include "resolve/originals.h"
#include "storage/disk.h"
#include "text/paths.h"
#include "text/tr.h"
#include <QRegularExpression>

namespace diglot {
namespace {

Result<> addResolved(const ProjectFiles& files, const Result<Resolved>& resolved,
                     QMap<QString, QString>& hashes) {
    // A pointer of Git LFS gives the hash of the file that it stands for.
    static const QRegularExpression lfsPointer(
        R"(\Aversion https://git-lfs\.github\.com/spec/v1\n(?:.*\n){0,10}oid sha256:([0-9a-f]{64})\n)");
    if (!resolved)
        return resolved.failure();
    for (const auto& [name, text] : resolved->texts.asKeyValueRange())
        hashes.insert(name, hashOf(text.toUtf8()));
    for (const QString& path : resolved->assets) {
        // Git may change the line ends of whatever is text, such as an SVG image.
        const auto text = files.text(path);
        const auto bytes = text ? text->toUtf8() : files.bytes(path, maxAssetBytes);
        if (!bytes)
            return bytes.failure();
        const auto pointer = lfsPointer.match(text ? *text : QString());
        hashes.insert(path, pointer.hasMatch() ? pointer.captured(1) : hashOf(*bytes));
    }
    return {};
}

} // namespace

Result<Fingerprint> fingerprintOf(const Project& project, const Page& page) {
    python::Library library = project.library();
    return fingerprintOf(project, library, page, {});
}

Result<Fingerprint> fingerprintOf(const Project& project, python::Library& library, const Page& page,
                                  const PerLanguage<std::optional<Resolved>>& known) {
    // An approval is of the page with all its conditional text, whichever build is shown.
    if (!project.sites.chosenTags.isEmpty()) {
        Project whole = project;
        whole.sites.chosenTags.clear();
        return fingerprintOf(whole, library, page, {});
    }
    const auto resolved = [&](const Page& shown, Language language) -> Result<Resolved> {
        return known[language] && shown.files[language] == page.files[language]
                   ? *known[language]
                   : resolvePage(project, library, shown, language);
    };
    Fingerprint fingerprint;
    for (const Language language : bothLanguages) {
        if (page.files[language].isEmpty())
            continue;
        const auto text = documentText(project, page.own(language));
        if (!text)
            return text.failure();
        fingerprint[language].insert(ownTextName, hashOf(text->toUtf8()));
        if (const auto added = addResolved(project.files, resolved(page, language), fingerprint[language]);
            !added)
            return added.failure();
    }
    // The reviewer reads every entry beside its docstring, whether or not an English file shows it.
    Page entriesAlone = page;
    entriesAlone.files.english.clear();
    if (page.kind != Page::Catalogue && !entriesAlone.document(Language::English).isEmpty()) {
        if (const auto added =
                addResolved(project.files, resolved(entriesAlone, Language::English), fingerprint.english);
            !added)
            return added.failure();
    }
    return fingerprint;
}

QList<Page> pagesAsFirstPaired(const Project& project, const Page& page) {
    if (project.sites.of(page.key()).markup.flavour == Flavour::Common || page.kind == Page::PythonSource)
        return {page};
    QMap<QString, PageFacts> files;
    for (const QString& file : {page.files.chinese, page.files.english}) {
        if (!file.isEmpty())
            files.insert(file, project.pages.facts.value(file));
    }
    return pairFiles(files, project.settings.config.pairs, {});
}

Result<Fingerprint> fingerprintAsFirstRead(Project project, const Page& page) {
    project.readsAsFirstRelease = true;
    project.sites.configured.removeIf(
        [](const auto& site) { return site.value()->markup.flavour != Flavour::Common; });
    // It took every folder of one language for a source folder.
    for (const QString& file : {page.files.chinese, page.files.english}) {
        const LanguageMarks own = LanguageMarks::of(file);
        if (!own.markedFolder.isEmpty() &&
            (own.folderHasStem || own.plainFolder == folderOf(own.markedFolder)))
            project.sites.docsRoots.append(own.markedFolder);
    }
    return fingerprintOf(project, withEntriesAsFirstRead(project, page));
}

PerLanguage<QStringList> changesSince(const ReviewEvent& approval, const Fingerprint& now) {
    PerLanguage<QStringList> changes;
    for (const Language language : bothLanguages) {
        const QMap<QString, QString>& before = approval.content[language];
        QStringList& names = changes[language] = before.keys() + now[language].keys();
        names.removeDuplicates();
        names.removeIf([&](const QString& name) {
            // Approvals from before texts were kept did not cover the images in authored HTML.
            const bool wasUncovered = approval.texts == PageTexts() && !before.contains(name) &&
                                      name != ownTextName && !name.contains(u" of ");
            return wasUncovered || before.value(name) == now[language].value(name);
        });
        if (names.contains(ownTextName) || names.contains(outputsName))
            names.removeOne(outputPlacesName);
    }
    return changes;
}

QString describeChange(const QString& name, Language language) {
    if (name == fuzzyTextName)
        return Tr::tr("which translations are fuzzy");
    if (name == ownTextName)
        return language == Language::Chinese ? Tr::tr("the Chinese page") : Tr::tr("the English page");
    if (name == outputsName || name == outputPlacesName)
        return language == Language::Chinese ? Tr::tr("the outputs of the Chinese notebook")
                                             : Tr::tr("the outputs of the English notebook");
    const QHash<QString, QString> parts{{"docstring", Tr::tr("the docstring of %1")},
                                        {"signature", Tr::tr("the signature of %1")},
                                        {"example", Tr::tr("the example of %1")},
                                        {"summary", Tr::tr("the summary of %1")}};
    const QString part = name.section(" of ", 0, 0);
    return parts.contains(part) ? parts[part].arg(name.section(" of ", 1).section(u'.', -1)) : name;
}

} // namespace diglot
