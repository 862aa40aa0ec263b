#include "project/translations/catalogue_pages.h"

#include "containers/catalogues/locations.h"
#include "markup/messages/message_nodes.h"
#include "project/language_marks.h"
#include "project/sites/locales.h"
#include "text/paths.h"

#include <QtConcurrentMap>

namespace diglot {
namespace {

/// How one site is translated.
struct Direction {
    Language target;
    Locale locale;
    /// That of the source's own language, if there is one.
    std::optional<Locale> home;
};

std::optional<Direction> directionOf(const Project& project, const Site& site) {
    const PerLanguage<std::optional<Locale>> locales{Locale::find(project.files, site, Language::Chinese),
                                                     Locale::find(project.files, site, Language::English)};
    if (!locales.chinese && !locales.english)
        return {};
    const Language source = sourceLanguageOf(project, site);
    const auto& other = locales[otherLanguage(source)];
    return other ? std::optional(Direction{otherLanguage(source), *other, locales[source]}) : std::nullopt;
}

CatalogueFacts readCatalogue(const ProjectFiles& files, const QString& path, const CatalogueFacts& known) {
    const FileStamp stamp = files.stamp(path);
    if (stamp == known.stamp && known.content && *known.content)
        return known;
    const auto text = files.text(path);
    auto scanned = text ? Catalogue::scan(path, *text) : text.failure();
    if (!scanned)
        return {stamp, scanned.failure()};
    return {stamp, std::make_shared<const Catalogue>(std::move(*scanned))};
}

bool translatesFile(const CatalogueFacts& facts, const QString& path) {
    return facts.content && *facts.content &&
           std::ranges::any_of((*facts.content)->entries, [&](const CatalogueEntry& entry) {
               return !entry.translation.isEmpty() && !entry.isObsolete &&
                      std::ranges::any_of((*facts.content)->locationsOf(entry),
                                          [&path](const QString& location) {
                                              return mayLocate(location.section(u':', 0, 0), path);
                                          });
           });
}

QHash<QString, QString> titlesOf(const Project& project, const DocumentId& id, const Catalogue& catalogue) {
    const auto text = project.files.text(id.original);
    ReadOptions options{true, project.sites.docsRootOf(id.original),
                        [&project](const QString& path) { return project.files.text(path); },
                        project.sites.of(id.original).markup};
    const MessageReader reader(id, options);
    options.keepsMessages = true;
    const Tree tree = readDocument(id.original, text ? *text : QString(), options);
    QHash<QString, QString> titles;
    visit(tree.root, [&](const Node& node) {
        if (node.kind != Kind::Title && node.kind != Kind::Caption && node.kind != Kind::Rubric &&
            node.kind != Kind::ListedName)
            return;
        for (const MessageSource& source : messageSourcesOf(node, {})) {
            const CatalogueEntry entry = catalogue.entries.value(catalogue.find(source.id));
            if (entry.translation.isEmpty() || entry.isFuzzy || entry.isObsolete)
                continue;
            Node title(Kind::Title, {}, source.form == MessageForm::Plain ? entry.translation : QString());
            if (source.form != MessageForm::Plain)
                title.children = reader.read(entry.translation, source.form).content;
            if (const QString words = title.plainText(); !words.isEmpty())
                titles.insert(node.plainText(), words);
        }
    });
    return titles;
}

void readTranslationFacts(Project& project, const QList<Page>& pages, const Pages& known) {
    QList<DocumentId> ids;
    for (const Page& page : pages) {
        for (const Language language : bothLanguages) {
            if (const DocumentId id = page.published(language); !id.original.isEmpty())
                ids.append(id);
        }
    }
    const QList<TranslationFacts> facts = QtConcurrent::blockingMapped(ids, [&](const DocumentId& id) {
        const CatalogueFacts catalogue = project.pages.catalogues.value(id.path);
        const PageFacts original = project.pages.facts.value(id.original);
        const std::pair stamps{original.stamp, catalogue.stamp};
        if (const TranslationFacts old = known.translations.value(id);
            old.stamps == stamps && original.includes.isEmpty())
            return old;
        return TranslationFacts{stamps, catalogue.content ? titlesOf(project, id, **catalogue.content)
                                                          : QHash<QString, QString>()};
    });
    for (Index at = 0; at < ids.size(); ++at)
        project.pages.translations.insert(ids[at], facts[at]);
}

class Pairer {
public:
    Pairer(Project& project, const Pages& known) : project_(project), known_(known) {}

    /// The page itself, or those that its files make with their catalogues.
    QList<Page> pagesFrom(const Page& page) {
        for (const Language language : bothLanguages) {
            const QString& path = page.files[language];
            const Direction* direction =
                path.isEmpty() || !mayHaveMessages(project_, path) ? nullptr : directionFor(path);
            if (!direction || !isOriginal(page, language, *direction))
                continue;
            QList<Page> pages{pageOf(path, *direction)};
            if (const Language other = otherLanguage(language); !page.files[other].isEmpty())
                pages.emplace_back().files[other] = page.files[other];
            return pages;
        }
        return {page};
    }

private:
    const Direction* directionFor(const QString& path) {
        const Site& site = project_.sites.of(path);
        if (!directions_.contains(&site))
            directions_.emplace(&site, directionOf(project_, site));
        return directions_[&site] ? &*directions_[&site] : nullptr;
    }

    // Null if there is no such file.
    const CatalogueFacts* catalogueAt(const QString& path) {
        QHash<QString, CatalogueFacts>& read = project_.pages.catalogues;
        if (!read.contains(path) && project_.files.isFile(path)) {
            read.insert(path, readCatalogue(project_.files, path, known_.catalogues.value(path)));
            if (!read[path].content)
                project_.failures.append(read[path].content.failure());
        }
        return read.contains(path) ? &read[path] : nullptr;
    }

    // A file that is already in the target language, or has a counterpart by its name, needs the catalogue's
    // word.
    bool isOriginal(const Page& page, Language language, const Direction& direction) {
        const QString& path = page.files[language];
        const Site& site = project_.sites.of(path);
        if (LanguageMarks::of(relativePath(site.folder, path)).language == direction.target)
            return false;
        if (language != direction.target && page.sideWithoutFile())
            return true;
        const CatalogueFacts* catalogue = catalogueAt(direction.locale.translationOf(site, path).path);
        return catalogue &&
               (page.sideWithoutFile() || (language != direction.target && translatesFile(*catalogue, path)));
    }

    Page pageOf(const QString& path, const Direction& direction) {
        const Site& site = project_.sites.of(path);
        Page page;
        page.kind = Page::Catalogue;
        page.files[otherLanguage(direction.target)] = path;
        if (const DocumentId id = direction.locale.translationOf(site, path); catalogueAt(id.path)) {
            page.files[direction.target] = id.path;
            page.parts[direction.target] = id.part;
        }
        if (const DocumentId id = direction.home ? direction.home->translationOf(site, path) : DocumentId();
            !id.isEmpty() && catalogueAt(id.path))
            page.homeTranslation = id;
        return page;
    }

    Project& project_;
    const Pages& known_;
    std::map<const Site*, std::optional<Direction>> directions_;
};

} // namespace

Language sourceLanguageOf(const Project& project, const Site& site) {
    Index lead = 0;
    for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
        // A page of directives has a title and no more, and one with a mark is a translation of its own kind.
        if (facts.hasProse && facts.language && &project.sites.of(path) == &site &&
            !LanguageMarks::of(relativePath(site.folder, path)).language)
            lead += facts.language == Language::Chinese ? 1 : -1;
    }
    return lead > 0 || (lead == 0 && site.markup.language.startsWith(u"zh")) ? Language::Chinese
                                                                             : Language::English;
}

bool mayHaveMessages(const Project& project, const QString& path) {
    const Format format = formatOf(path);
    return (format == Format::Rst || format == Format::Markdown) && !isNotebook(path) &&
           !project.sites.of(path).catalogueLayout.folders.isEmpty();
}

void pairWithCatalogues(Project& project, QList<Page>& pages, const Pages& known) {
    Pairer pairer(project, known);
    QList<Page> all;
    for (const Page& page : std::as_const(pages))
        all += pairer.pagesFrom(page);
    std::ranges::sort(all, {}, &Page::key);
    pages = all;
    readTranslationFacts(project, pages, known);
}

} // namespace diglot
