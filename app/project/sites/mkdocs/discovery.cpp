// Finds the configurations of MkDocs, and those among them that are the languages of one site.
#include "project/language_marks.h"
#include "project/sites/mkdocs/mkdocs_site.h"

namespace diglot {
namespace {

using namespace mkdocs;

struct Member {
    Configuration configuration;
    QString docsFolder;
    /// Empty if no path names its language.
    QString code;
};

// A folder such as `tr` is a language's only beside one for Chinese or English.
class LanguageFolders {
public:
    explicit LanguageFolders(const QStringList& paths) {
        for (const QString& path : paths) {
            for (QString folder = folderOf(path); !folder.isEmpty() && !all_.contains(folder);
                 folder = folderOf(folder)) {
                all_.insert(folder);
                if (looksLikeLocale(fileNameOf(folder)) && languageOfLocale(fileNameOf(folder)))
                    parents_.insert(folderOf(folder));
            }
        }
    }

    bool hasPagesIn(const QString& folder) const { return folder.isEmpty() || all_.contains(folder); }

    // The innermost that holds a path, or is it. Empty if there is none.
    QString around(QString path) const {
        while (!path.isEmpty() && !(looksLikeLocale(fileNameOf(path)) && parents_.contains(folderOf(path))))
            path = folderOf(path);
        return path;
    }

    QStringList beside(const QString& folder) const {
        QStringList found;
        std::ranges::copy_if(all_, std::back_inserter(found), [&](const QString& each) {
            return folderOf(each) == folderOf(folder) && looksLikeLocale(fileNameOf(each));
        });
        found.sort();
        return found;
    }

private:
    QSet<QString> all_, parents_;
};

QString codeInName(const QString& fileName) {
    return withoutExtension(fileName).mid(u"mkdocs."_s.size());
}

QString codeOf(const Configuration& configuration, const LanguageFolders& folders) {
    const QString& path = configuration.files.first();
    for (const QString& code : {codeInName(fileNameOf(path)), fileNameOf(folders.around(folderOf(path))),
                                fileNameOf(folders.around(configuration.docsFolder()))}) {
        if (!code.isEmpty())
            return code;
    }
    const auto language = LanguageMarks::of(joinPath(configuration.docsFolder(), "page")).language;
    return language ? languageCode(*language) : QString();
}

// What the configurations of one site's languages share.
QString familyOf(const QString& path, const LanguageFolders& folders) {
    const QString marked = folders.around(folderOf(path));
    const QString folder = marked.isEmpty()
                               ? folderOf(path)
                               : joinPath(folderOf(marked), "en/" + relativePath(marked, folderOf(path)));
    return LanguageMarks::of(joinPath(folder, "mkdocs.yml")).subject;
}

// A script may build a language's folder with the configuration of the one beside it.
void addUnconfigured(QList<Member>& family, const LanguageFolders& folders, const QSet<QString>& taken) {
    const Member first = family.first();
    const QString marked = folders.around(first.docsFolder);
    for (const QString& other : marked.isEmpty() ? QStringList() : folders.beside(marked)) {
        const QString docs = joinPath(other, relativePath(marked, first.docsFolder));
        if (folders.hasPagesIn(docs) && !taken.contains(docs))
            family.append({first.configuration, docs, fileNameOf(other)});
    }
}

// The one that the others inherit from, or else one without a mark, or else English.
void putDefaultFirst(QList<Member>& family) {
    QSet<QString> inherited;
    for (const Member& member : std::as_const(family)) {
        for (const QString& file : member.configuration.files.mid(1))
            inherited.insert(file);
    }
    std::ranges::stable_sort(family, {}, [&inherited](const Member& each) {
        return std::tuple(!inherited.contains(each.configuration.files.first()), !each.code.isEmpty(),
                          languageOfLocale(each.code) != Language::English);
    });
}

Layout layoutOf(const QList<Member>& family) {
    const Member& first = family.first();
    const bool sharesFolder = std::ranges::all_of(
        family, [&first](const Member& each) { return each.docsFolder == first.docsFolder; });
    Layout layout{sharesFolder ? Layout::Whole : Layout::Separate, first.docsFolder};
    const bool namesEnglish = std::ranges::any_of(
        family, [](const Member& each) { return languageOfLocale(each.code) == Language::English; });
    for (const Member& member : family) {
        QString code = member.code.isEmpty() ? member.configuration.themeLanguage() : member.code;
        if (code.isEmpty())
            code = namesEnglish ? "zh" : "en";
        Edition edition = Edition::of(member.configuration, code);
        edition.folder = member.docsFolder;
        if (edition.language && layout.editionFor(*edition.language))
            edition.language.reset();
        if (!layout.editions.isEmpty()) {
            const Edition& byDefault = layout.byDefault();
            edition.fallsBack = member.configuration.files.contains(first.configuration.files.first()) ||
                                (edition.nav && edition.navFile == byDefault.navFile);
            if (edition.path == byDefault.path && !sharesFolder)
                edition.path = joinPath(edition.path, code);
            if (isWithin(byDefault.path, edition.path))
                edition.sitePath = byDefault.path;
        }
        layout.editions.append(edition);
    }
    return layout;
}

} // namespace

bool MkDocsSite::isConfiguration(const QString& fileName) {
    static const QRegularExpression name(R"(\Amkdocs(?:[._-].+)?\.ya?ml\z)");
    const QString code = fileName.startsWith(u"mkdocs") ? codeInName(fileName) : QString();
    return name.match(fileName).hasMatch() && (code.isEmpty() || looksLikeLocale(code));
}

SitePointers MkDocsSite::find(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures) {
    // A project template's configuration is not YAML until it is filled in.
    const auto configures = [](const QString& path) {
        return isConfiguration(fileNameOf(path)) && !path.contains(u"{{");
    };
    if (std::ranges::none_of(paths, configures))
        return {};
    const LanguageFolders folders(paths);
    SitePointers sites;
    QMap<QString, QList<Member>> families;
    QSet<QString> taken;
    for (const QString& path : paths) {
        if (!configures(path))
            continue;
        const auto read = Configuration::read(files, path);
        if (!read && !failures.contains(read.failure()))
            failures.append(read.failure());
        if (!read || !folders.hasPagesIn(read->docsFolder()))
            continue;
        taken.insert(read->docsFolder());
        if (const auto layout = std::make_shared<const Layout>(Layout::of(*read));
            layout->structure != Layout::Whole)
            sites.append(std::make_shared<const MkDocsSite>(files, paths, *read, layout->docsFolder, layout));
        else
            families[familyOf(path, folders)].append({*read, read->docsFolder(), codeOf(*read, folders)});
    }
    for (QList<Member>& family : families) {
        // What only serves the others as their base is no language.
        const auto isBase = [all = family](const Member& base) {
            return base.code.isEmpty() && std::ranges::all_of(bothLanguages, [&](Language language) {
                       return std::ranges::any_of(all, [language](const Member& each) {
                           return languageOfLocale(each.code) == language;
                       });
                   });
        };
        family.removeIf(isBase);
        putDefaultFirst(family);
        addUnconfigured(family, folders, taken);
        const auto layout = std::make_shared<const Layout>(
            family.size() > 1 ? layoutOf(family) : Layout::of(family.first().configuration));
        for (const Member& member : std::as_const(family))
            sites.append(std::make_shared<const MkDocsSite>(files, paths, member.configuration,
                                                            member.docsFolder, layout));
    }
    return sites;
}

} // namespace diglot
