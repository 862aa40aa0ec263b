#include "checks/changes/change_reach.h"

#include "checks/changes/mentions.h"
#include "containers/containers.h"
#include "project/language_marks.h"
#include "project/review_folder.h"
#include "text/paths.h"

#include <QtConcurrentFilter>

namespace diglot {
namespace {

bool mayReachAnyPage(const Project& project, const QString& path) {
    static const QStringList ofSettingsOrCode =
        u"py pyi toml yml yaml json js mjs cjs ts mts inv po csv tsv html gotmpl"_s.split(u' ');
    return !isWithin(reviewFolder, path) &&
           (ofSettingsOrCode.contains(extensionOf(path)) || fileNameOf(path).startsWith(u'.') ||
            path == project.settings.config.glossary);
}

template <typename Item>
QSet<Item> inOneOnly(const QSet<Item>& first, const QSet<Item>& second) {
    return (first | second) - (first & second);
}

// With all that decides whether a reference finds it.
QHash<QString, QString> referentNamesOf(const PageFacts& facts) {
    QHash<QString, QString> names;
    for (const Referent& referent : facts.referents) {
        QString& kinds = names[referent.name];
        kinds += QString::number(referent.type) + QString::number(int(referent.isExplicit));
        for (const Condition& condition : referent.conditions)
            kinds += condition.text;
    }
    return names;
}

QStringList filesOf(const Pages& pages, const Page& page) {
    QStringList files{page.files.chinese, page.files.english, page.homeTranslation.path};
    for (const Language language : bothLanguages)
        files += pages.facts.value(page.files[language]).includes.keys();
    for (const Entry& entry : page.entries)
        files.append(entry.docstring.path);
    files.removeDuplicates();
    files.removeAll(QString());
    return files;
}

class ChangeReach {
public:
    ChangeReach(const CheckedVersion& before, const CheckedVersion& after, const QStringList& changed)
        : before_(before), after_(after), files_(changed.begin(), changed.end()) {
        isWhole = !before.project.sites.readLike(after.project.sites) ||
                  before.project.settings.dialect.name != after.project.settings.dialect.name ||
                  std::ranges::any_of(changed, [&after](const QString& path) {
                      return mayReachAnyPage(after.project, path);
                  });
        if (isWhole)
            return;
        for (const QString& path : changed)
            addChangedFile(path);
        for (const auto& [path, facts] : after.project.pages.facts.asKeyValueRange())
            addPageAsSeenByOthers(path, facts);
        for (const auto& [path, facts] : before.project.pages.facts.asKeyValueRange()) {
            if (!after.project.pages.facts.contains(path))
                addNames(facts, {});
        }
        addWhatTheSetupSays();
        addMentioningFiles();
    }

    bool reaches(const Project& project, const Page& page) const {
        return strays_.contains(page.id()) ||
               std::ranges::any_of(filesOf(project.pages, page),
                                   [this](const QString& path) { return reaches(path); });
    }

    bool isWhole = false;

private:
    bool reaches(const QString& path) const {
        for (QString folder = path; !folder.isEmpty();) {
            folder = folderOf(folder);
            if (folders_.contains(folder))
                return true;
        }
        return files_.contains(path);
    }

    void addChangedFile(const QString& path) {
        if (isWithin(reviewFolder, path)) {
            files_.insert(relativePath(reviewFolder, path.section(u".review/"_s, 0, 0)));
            return;
        }
        const bool stays = before_.project.files.isFile(path) && after_.project.files.isFile(path);
        if (!stays)
            addWaysToFile(path);
        // A link to it may name an anchor that only its text shows.
        else if (formatOf(path) == Format::Markdown && !after_.project.pages.facts.value(path).anchors)
            names_.add(withoutExtension(fileNameOf(path)));
    }

    // An index goes by its folder's name, and from within that folder by no name at all.
    void addWaysToFile(const QString& path) {
        const QString subject = LanguageMarks::of(path).subject;
        const bool isIndex = fileNameOf(subject).contains(u"index") ||
                             fileNameOf(subject).compare(u"readme", Qt::CaseInsensitive) == 0;
        names_.add(withoutExtension(fileNameOf(path)));
        names_.add(fileNameOf(subject));
        if (isIndex || !after_.project.files.isFolder(folderOf(path)))
            names_.add(fileNameOf(folderOf(path)));
        for (const Project* project : {&before_.project, &after_.project}) {
            const Site& site = project->sites.of(path);
            const QStringList addresses =
                site.addressesOf(path, project->pages.facts.value(path).frontMatter);
            for (const QString& address : addresses)
                names_.add(fileNameOf(address));
            if (isIndex || addresses.contains(QString()))
                folders_.insert(addresses.isEmpty() ? folderOf(path) : site.folder);
        }
    }

    // Also a page that has not changed itself may offer other names, through a file that it includes.
    void addPageAsSeenByOthers(const QString& path, const PageFacts& now) {
        const auto old = before_.project.pages.facts.constFind(path);
        if (old == before_.project.pages.facts.cend())
            return addNames({}, now);
        if (old->stamp == now.stamp && old->includes == now.includes)
            return;
        const Site& site = after_.project.sites.of(path);
        if ((now.anchors && !(old->anchors && now.anchors->contains(*old->anchors))) ||
            site.addressesOf(path, old->frontMatter) != site.addressesOf(path, now.frontMatter))
            addWaysToFile(path);
        addNames(*old, now);
    }

    void addNames(const PageFacts& old, const PageFacts& now) {
        const QHash<QString, QString> before = referentNamesOf(old), after = referentNamesOf(now);
        for (const QString& name : before.keys() + after.keys()) {
            if (before.value(name) == after.value(name))
                continue;
            names_.add(name.section(u'.', -1));
            // The page of a class may lack a member that this one described.
            if (!after.contains(name))
                names_.add(name.section(u'.', -2, -2));
        }
        const QStringList listed = now.summarized + now.autodocNames;
        const QSet<QString> stillListed(listed.begin(), listed.end());
        isWhole |= std::ranges::any_of(old.summarized + old.autodocNames,
                                       [&](const QString& name) { return !stillListed.contains(name); });
    }

    void addWhatTheSetupSays() {
        const CheckSetup &old = before_.setup, &now = after_.setup;
        files_ += inOneOnly(old.reachedPages, now.reachedPages) + inOneOnly(old.fragments, now.fragments);
        folders_ += inOneOnly(old.reachedFolders, now.reachedFolders);
        for (const QString& name : (old.titles - now.titles) + (before_.project.index.unknownNames -
                                                                after_.project.index.unknownNames))
            names_.add(name);
        const QSet<QString> includedNames = inOneOnly(old.includedNames, now.includedNames);
        QHash<DocumentId, const Page*> earlier;
        for (const Page& page : before_.pages)
            earlier.insert(page.id(), &page);
        for (const Page& page : after_.pages) {
            const Page* twin = earlier.take(page.id());
            if (!twin || *twin != page || includedNames.contains(fileNameOf(page.key())))
                strays_.insert(page.id());
        }
        for (const Page* gone : std::as_const(earlier))
            strays_.insert(gone->id());
    }

    void addMentioningFiles() {
        if (names_.isEmpty() || isWhole)
            return;
        const Project& project = after_.project;
        for (const auto& site : project.sites.configured) {
            const MarkupSettings& markup = site->markup;
            if (names_.areIn(
                    (markup.mystSubstitutions.values() << markup.prolog << markup.epilog).join(u'\n')))
                folders_.insert(site->folder);
        }
        QSet<QString> candidates;
        for (const Page& page : after_.pages) {
            for (const QString& path : filesOf(project.pages, page))
                candidates.insert(path);
        }
        for (const QString& path :
             QtConcurrent::blockingFiltered(candidates.values(), [&](const QString& each) {
                 const auto text = containedText(each, project.files.text(each));
                 return !text || names_.areIn(*text);
             }))
            files_.insert(path);
    }

    const CheckedVersion& before_;
    const CheckedVersion& after_;
    QSet<QString> files_;
    /// All that lies below these is reached.
    QSet<QString> folders_;
    /// The pages that came, went, or are paired otherwise.
    QSet<DocumentId> strays_;
    Mentions names_;
};

} // namespace

void narrowToChange(CheckedVersion& before, CheckedVersion& after, const QStringList& changed) {
    const ChangeReach reach(before, after, changed);
    if (reach.isWhole)
        return;
    // A page that is checked in one version must be in the other too, or its old problems would seem new.
    QSet<DocumentId> reached;
    for (const CheckedVersion* version : {&before, &after}) {
        for (const Page& page : version->pages) {
            if (reach.reaches(version->project, page))
                reached.insert(page.id());
        }
    }
    for (CheckedVersion* version : {&before, &after})
        version->pages.removeIf([&reached](const Page& page) { return !reached.contains(page.id()); });
}

} // namespace diglot
