#include "bilingual/past_texts.h"

#include "containers/containers.h"
#include "python/docstring.h"
#include "storage/git_history.h"
#include "text/document_id.h"

#include <QCache>

namespace diglot {
namespace {

// Older versions are not read: two texts are taken to have matched by then.
constexpr Index maxVersions = 30;
constexpr Index mostCachedCharacters = 4 << 20;

class PastReader {
public:
    PastReader(const GitHistory& history, const QDateTime& since) : history_(history), since_(since) {}

    QList<PastText> ofFile(const QString& path) const {
        return versionsOf<PastText>(
            path, [&](const FileVersion& version) { return containedText(path, history_.textOf(version)); });
    }

    QList<PastText> ofDocstring(const DocumentId& id) {
        if (!modules_.contains(id.path))
            modules_[id.path] = versionsOf<PastModule>(
                id.path, [this](const FileVersion& version) { return moduleOf(version); });
        QList<PastText> versions;
        QStringView lastLiteral;
        for (const auto& [time, module] : std::as_const(modules_[id.path])) {
            const python::Definition* definition = module.find(*id.part);
            if (const QStringView literal =
                    definition ? definition->docstring.of(module.text) : QStringView();
                !literal.isEmpty() && std::exchange(lastLiteral, literal) != literal)
                versions.append({time, python::docstringText(module, *definition)});
        }
        return versions;
    }

private:
    using PastModule = std::pair<Index, python::Module>;

    template <typename Version, typename Reader>
    QList<Version> versionsOf(const QString& path, const Reader& read) const {
        QList<Version> versions;
        for (const FileVersion& version : history_.versionsOf(path).mid(0, maxVersions)) {
            if (since_.isValid() && history_.commits()[version.commit].at <= since_)
                break;
            const auto content = read(version);
            // A partial clone has only the last version, which alone would make every page seem in step.
            if (!content)
                return versions.size() > 1 ? versions : QList<Version>();
            versions.prepend({GitHistory::maxCommits - version.commit, *content});
        }
        return versions;
    }

    // Neighbouring pages describe the same files, and what a blob holds never changes.
    Result<python::Module> moduleOf(const FileVersion& version) const {
        thread_local QCache<QByteArray, python::Module> scanned(mostCachedCharacters);
        if (const python::Module* known = scanned.object(version.blob))
            return *known;
        const auto text = history_.textOf(version);
        if (!text)
            return text.failure();
        const python::Module module = python::Module::scan(version.path, *text);
        scanned.insert(version.blob, new python::Module(module), text->size() + 1);
        return module;
    }

    const GitHistory& history_;
    const QDateTime since_;
    QHash<QString, QList<PastModule>> modules_;
};

} // namespace

PageTexts textsOf(const PageReading& page) {
    PageTexts texts;
    for (const Language language : bothLanguages) {
        if (page.files[language])
            texts[language].insert(ownTextName, page.files[language].text);
    }
    for (const EntryReading& entry : page.entries) {
        if (entry.docstring)
            texts.english.insert(docstringTextName(entry.entry.name), entry.docstring.text);
    }
    return texts;
}

PastTexts PastTexts::of(const Project& project, const PageReading& page,
                        const std::optional<Baseline>& baseline) {
    PastTexts past{{}, baseline.has_value()};
    for (const Language language : bothLanguages) {
        for (const auto& [name, text] :
             (baseline ? baseline->texts[language] : QMap<QString, QString>()).toStdMap())
            past.versions[language][name].append({0, text});
    }
    // A catalogue says itself what is behind.
    if (!project.history || !project.history->isWhole() || page.page.kind == Page::Catalogue)
        return past;
    PastReader reader(*project.history, baseline ? baseline->at : QDateTime());
    for (const Language language : bothLanguages) {
        if (page.files[language])
            past.versions[language][ownTextName] += reader.ofFile(page.files[language].id.path);
    }
    for (const EntryReading& entry : page.entries) {
        if (entry.docstring)
            past.versions.english[docstringTextName(entry.entry.name)] +=
                reader.ofDocstring(entry.docstring.id);
    }
    return past;
}

} // namespace diglot
