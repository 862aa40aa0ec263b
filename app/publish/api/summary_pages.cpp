#include "publish/api/summary_pages.h"

#include "publish/api/type_links.h"
#include "python/parallel.h"
#include "python/public_names.h"
#include "python/symbol_index.h"
#include "render/page_words.h"
#include "resolve/resolve.h"
#include "text/characters.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using python::Definition;
using python::Symbol;

class Finder {
public:
    explicit Finder(const Project& project) : project_(project), library_(project.library()) {}

    void search(const Page& page, Language language) {
        const QString& file = page.files[language];
        const bool hasLists =
            !page.isTranslation(language) && !project_.pages.facts.value(file).summarized.isEmpty();
        const auto text = hasLists ? documentText(project_, file) : Failure();
        if (!text)
            return;
        const Tree tree = readInProject(project_, file, *text);
        visit(tree.root, [&](const Node& list) {
            if (list.kind != Kind::Autosummary || !list.has("toctree"))
                return;
            for (const Node& line : list.children) {
                const QString written = line.get("target").remove(u'~');
                const QString inModule = list.get("module") + u'.' + written;
                want(library_.find(inModule) ? inModule : written, list, page, language);
            }
        });
    }

    QList<SummaryPage> found;

private:
    bool isDescribed(const QString& name, const QString& from, Language language) const {
        const auto* target = project_.index.references.find(Referent::Object, name, from, language);
        const Page* page = target ? project_.pages.of(documentNamed(target->document)) : nullptr;
        return page && (target->language == language || page->kind == Page::ApiEntries ||
                        page->kind == Page::Catalogue);
    }

    QStringList submodulesOf(const QString& name, const Symbol& package) {
        const QString folder = folderOf(package.module->path);
        QStringList names;
        for (const QString& path : python::pythonFilesIn(library_.files(), folder)) {
            const QString own = withoutExtension(relativePath(folder, path)).remove("/__init__");
            const Symbol module =
                own.contains(u'/') || own.startsWith(u'_') ? Symbol() : library_.find(name + u'.' + own);
            if (module && module.definition->kind == Definition::Module && module.module->path == path)
                names.append(name + u'.' + own);
        }
        names.sort();
        return names;
    }

    void want(const QString& name, const Node& list, const Page& page, Language language) {
        static const QRegularExpression dotted(R"(\A\w+(\.\w+)*\z)",
                                               QRegularExpression::UseUnicodePropertiesOption);
        const QString& file = page.files[language];
        const QString path = joinPath(folderOf(file), "./" + list.get("toctree") + u'/' + name + ".rst");
        const Symbol symbol = name.contains(dotted) ? library_.find(name) : Symbol();
        const Index known = numbers_.value(name, found.size());
        if (!symbol || path.startsWith(u"../") || paths_.contains(path) ||
            project_.pages.facts.contains(path) || !found.value(known).sides[language].path.isEmpty() ||
            isDescribed(name, file, language))
            return;
        paths_.insert(path);
        if (known == found.size()) {
            numbers_.insert(name, known);
            found.append({name, symbol, page.key()});
        }
        found[known].sides[language] = {path,
                                        SummaryTemplate::find(project_.files, file, list.get("template"),
                                                              python::kindName(*symbol.definition))};
        if (!list.has("recursive") || symbol.definition->kind != Definition::Module ||
            !symbol.module->isPackage())
            return;
        const QStringList submodules = found[known].submodules = submodulesOf(name, symbol);
        for (const QString& submodule : submodules)
            want(submodule, list, page, language);
    }

    const Project& project_;
    python::Library library_;
    QHash<QString, Index> numbers_;
    QSet<QString> paths_;
};

QString tableOf(const QString& title, const QStringList& names) {
    return names.isEmpty() ? QString()
                           : "\n.. rubric:: " + title + "\n\n.. autosummary::\n    :nosignatures:\n\n    ~" +
                                 names.join("\n    ~") + u'\n';
}

// One table for each base, whose names lead to where that base is described.
QString inheritedTables(const Project& project, python::Library& library, const SummaryPage& page,
                        Language language) {
    QSet<QString> seen;
    QString tables;
    for (const Symbol& owner : library.lineageOf(page.symbol)) {
        const auto* described = descriptionOf(project, library, owner, page.sides[language].path, language);
        const QString base = described ? described->referent.name : library.definedName(owner);
        QStringList names;
        for (const auto& [name, member] : python::publicMembersOf(library, owner, false)) {
            if (!seen.contains(name) && member.definition->hasKeyword() &&
                !library.documentationOf(member).isEmpty())
                names.append(base + u'.' + name);
            seen.insert(name);
        }
        names.sort();
        if (owner.definition != page.symbol.definition)
            tables += tableOf(pageWord("inherited", language).arg(":py:class:`~" + base + u'`'), names);
    }
    return tables;
}

QString textOf(const Project& project, python::Library& library, const SummaryPage& page, Language language) {
    const SummaryTemplate& form = page.sides[language].form;
    const Definition& definition = *page.symbol.definition;
    const QString title =
        QString(form.titleIsFullName ? page.name : page.name.section(u'.', -1)).replace(u'_', "\\_");
    QString text = title + u'\n' + QString(std::max<Index>(displayWidth(title), 4), u'=') + "\n\n.. auto" +
                   python::kindName(definition) + ":: " + page.name + u'\n';
    for (const QString& option : form.options)
        text += "    " + option + u'\n';
    if (definition.kind == Definition::Class && form.hasOption("members") &&
        !form.hasOption("inherited-members"))
        text += inheritedTables(project, library, page, language);
    return text + tableOf(pageWord("modules", language), page.submodules);
}

// Only expanding a page shows which members it has, and so which of them a link can lead to.
void indexMembers(Project& project, Index firstPage) {
    const QList<Page> pages = project.pages.all.mid(firstPage);
    for (const Language language : bothLanguages) {
        const QList<QList<Referent>> shown =
            python::mapInParallel(project.library(), pages, [&](const Page& page, python::Library& library) {
                const auto resolved = page.files[language].isEmpty()
                                          ? Failure()
                                          : resolvePage(project, library, page, language);
                return resolved ? referentsOf(resolved->tree.root) : QList<Referent>();
            });
        for (Index at = 0; at < pages.size(); ++at) {
            const QString& path = pages[at].files[language];
            for (const Referent& referent : shown[at]) {
                const auto* known =
                    project.index.references.find(referent.type, referent.name, path, language);
                const Page* home = known ? project.pages.of(known->document) : nullptr;
                if (referent.type == Referent::Object &&
                    (!home || (known->language != language && home->kind != Page::ApiEntries)))
                    project.index.references.add(path, language, referent);
            }
        }
    }
}

} // namespace

QList<SummaryPage> summaryPagesOf(const Project& project) {
    Finder finder(project);
    for (const Page& page : project.pages.all) {
        // Where both languages name one folder, the page there is English, as its docstrings are.
        for (const Language language : {Language::English, Language::Chinese})
            finder.search(page, language);
    }
    return finder.found;
}

void addSummaryPages(Project& project, const QList<SummaryPage>& pages) {
    QList<std::pair<const SummaryPage*, Language>> sides;
    for (const SummaryPage& page : pages) {
        for (const Language language : bothLanguages) {
            if (page.sides[language].path.isEmpty())
                continue;
            sides.append({&page, language});
            project.index.references.add(page.sides[language].path, language,
                                         {Referent::Object, page.name, page.name});
        }
    }
    python::Library library = project.library();
    QHash<QString, QString> texts = project.files.unsaved();
    for (const auto& [page, language] : std::as_const(sides))
        texts.insert(page->sides[language].path, textOf(project, library, *page, language));
    project.files.setUnsaved(texts);
    for (const auto& [page, language] : std::as_const(sides)) {
        const QString& path = page->sides[language].path;
        PageFacts& facts = project.pages.facts[path] = PageFacts::read(project.files, path, project.sites);
        // The navigation follows these names, and a base class does not belong under its heir.
        facts.summarized = page->submodules;
    }
    const Index first = project.pages.all.size();
    for (const SummaryPage& each : pages) {
        Page page{{each.sides.chinese.path, each.sides.english.path}};
        page.kind = page.sideWithoutFile() ? Page::OneLanguage : Page::PairedFiles;
        page.title = project.pages.facts.value(page.key()).title;
        for (const QString& path : {page.files.chinese, page.files.english}) {
            if (!path.isEmpty())
                project.pages.numbers.insert(path, project.pages.all.size());
        }
        project.pages.all.append(page);
    }
    indexMembers(project, first);
}

} // namespace diglot
