#include "bilingual/past_texts.h"

#include "python/docstring.h"
#include "storage/git_history.h"
#include "text/address.h"

namespace diglot {
namespace {

// Older versions are not read: two texts are taken to have matched by then.
constexpr Index maxVersions = 30;

class PastReader {
public:
    PastReader(const GitHistory& history, const QDateTime& since) : history_(history), since_(since) {}

    QList<PastText> ofFile(const QString& path) const {
        QList<PastText> versions;
        for (const FileVersion& version : history_.versionsOf(path).mid(0, maxVersions)) {
            const auto text = since_.isValid() && history_.commits()[version.commit].at <= since_
                                  ? Failure()
                                  : history_.textOf(version);
            if (!text)
                break;
            versions.prepend({GitHistory::maxCommits - version.commit, *text});
        }
        return versions;
    }

    QList<PastText> ofDocstring(const QString& written) {
        const Address address = Address::parse(written);
        if (!modules_.contains(address.path)) {
            auto& scanned = modules_[address.path];
            for (const auto& [time, text] : ofFile(address.path))
                scanned.emplace_back(time, python::Module::scan(address.path, text));
        }
        QList<PastText> versions;
        QStringView lastLiteral;
        for (const auto& [time, module] : std::as_const(modules_[address.path])) {
            const python::Definition* definition = module.find(*address.symbol);
            if (const QStringView literal =
                    definition ? definition->docstring.of(module.text) : QStringView();
                !literal.isEmpty() && std::exchange(lastLiteral, literal) != literal)
                versions.append({time, python::docstringText(module, *definition)});
        }
        return versions;
    }

private:
    const GitHistory& history_;
    const QDateTime since_;
    QHash<QString, QList<std::pair<Index, python::Module>>> modules_;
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
    if (!project.history || !project.history->isWhole())
        return past;
    PastReader reader(*project.history, baseline ? baseline->at : QDateTime());
    for (const Language language : bothLanguages) {
        if (page.files[language])
            past.versions[language][ownTextName] += reader.ofFile(page.files[language].address);
    }
    for (const EntryReading& entry : page.entries) {
        if (entry.docstring)
            past.versions.english[docstringTextName(entry.entry.name)] +=
                reader.ofDocstring(entry.docstring.address);
    }
    return past;
}

} // namespace diglot
