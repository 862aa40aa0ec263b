#include "publish/api_pages.h"

#include "assist/api/api_listings.h"
#include "assist/api/chinese_skeleton.h"
#include "bilingual/page_reading.h"
#include "project/language_marks.h"
#include "project/pairing.h"
#include "project/sites/toctrees.h"
#include "publish/public_api.h"
#include "python/symbol_index.h"
#include "resolve/documents.h"
#include "text/characters.h"
#include "text/document_id.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>

namespace diglot {
namespace {

QString titled(const QString& title) {
    const QString escaped = title.endsWith(u'_') ? title.chopped(1) + "\\_" : title;
    return escaped + u'\n' + QString(displayWidth(escaped), u'=') + "\n\n";
}

QString stubOf(const QString& name, const python::Symbol& symbol) {
    const bool isClass = symbol.definition->kind == python::Definition::Class;
    return titled(name) + ".. auto" + python::kindName(*symbol.definition) + ":: " + name +
           (isClass ? "\n    :members:\n" : "\n");
}

QString toctreeOf(const QString& index, const QStringList& paths) {
    QString text = ".. toctree::\n    :maxdepth: 1\n\n";
    for (const QString& path : paths)
        text += "    " + relativePath(folderOf(index), withoutExtension(path)) + u'\n';
    return text;
}

bool isUntouched(const Pages& pages, const QString& path) {
    return pages.facts.value(path).generated == Generated::Untouched;
}

class Generator {
public:
    explicit Generator(const Project& project)
        : project_(project), library_(project.library()), written_(project.pages.all) {
        // What was generated must not decide where the next run puts things.
        for (Page& page : written_)
            page.files.english =
                project.pages.facts.value(page.files.english).generated ? QString() : page.files.english;
        hasChinese_ = std::ranges::any_of(project.pages.all,
                                          [](const Page& page) { return !page.files.chinese.isEmpty(); });
    }

    GeneratedPages run(bool withChinese) {
        hasChinese_ = hasChinese_ || withChinese;
        QMap<QString, QStringList> stubsByModule;
        for (const PublicObject& object : publicApiOf(project_, library_)) {
            if (object.isMember)
                continue;
            const ApiPlacement placement = ApiPlacement::of(project_, object.name);
            if (withChinese && object.pages.chinese.isEmpty())
                addSkeleton(object, placement);
            const QString& shown = object.pages.english;
            if (!shown.isEmpty() && !project_.pages.facts.value(shown).generated)
                continue;
            const QString path = shown.isEmpty() ? stubPath(object, placement) : shown;
            if (want(path, stubOf(object.name, object.symbol)) || !shown.isEmpty())
                stubsByModule[object.module].append(path);
        }
        addIndexes(stubsByModule);
        for (const QString& path : project_.pages.facts.keys()) {
            if (const auto text = isUntouched(project_.pages, path) && !wanted_.contains(path)
                                      ? project_.files.text(path)
                                      : Failure())
                result_.changes.append({path, *text, {}});
        }
        return result_;
    }

    QString stubPath(const PublicObject& object, const ApiPlacement& placement) const {
        if (!hasChinese_)
            return joinPath(defaultApiFolder(project_), object.name + ".rst");
        const Page* page = project_.pages.of(object.pages.chinese);
        const bool hasOwnPage = page && page->files.english.isEmpty() &&
                                page->entries.value(0).docstring == object.symbol.docstringId();
        return withoutExtension(counterpartPath({{hasOwnPage ? page->key() : placement.path, {}}}, written_,
                                                project_.settings.config.pairs)) +
               ".rst";
    }

private:
    // False if another page is in the way.
    bool want(const QString& path, const QString& text) {
        const bool exists = QFileInfo::exists(project_.files.absolute(path));
        const auto old = exists ? project_.files.text(path) : Failure();
        if (wanted_.contains(path) || (exists && !(old && generatedStateOf(*old) == Generated::Untouched))) {
            result_.kept.append({path, Tr::tr("Someone wrote or edited this page, so it is left as it is.")});
            return false;
        }
        wanted_.insert(path);
        if (const QString marked = withGeneratedMark(text); !old || *old != marked)
            result_.changes.append({path, old ? std::optional(*old) : std::nullopt, marked});
        return true;
    }

    void addSkeleton(const PublicObject& object, const ApiPlacement& placement) {
        if (wanted_.contains(placement.path) || QFileInfo::exists(project_.files.absolute(placement.path)))
            return result_.kept.append(
                {placement.path, Tr::tr("This page exists, but does not describe %1.").arg(object.name)});
        wanted_.insert(placement.path);
        result_.changes.append(
            {placement.path, {}, chineseSkeleton(project_, library_, object.symbol, placement)});
    }

    bool isInWrittenToctree(const QString& path) const {
        for (const auto& [lister, facts] : project_.pages.facts.asKeyValueRange()) {
            for (const Landmark& line : facts.landmarks) {
                const QString target = line.type == Landmark::Listed
                                           ? targetPath(line.name, lister, project_.sites.docsRootOf(lister))
                                           : QString();
                if (target == path || target == withoutExtension(path))
                    return true;
            }
        }
        return false;
    }

    void addIndexes(const QMap<QString, QStringList>& stubsByModule) {
        if (stubsByModule.isEmpty())
            return;
        QString folder = folderOf(stubsByModule.first().first());
        for (const QStringList& paths : stubsByModule) {
            while (!std::ranges::all_of(paths,
                                        [&folder](const QString& path) { return isWithin(folder, path); }))
                folder = folderOf(folder);
        }
        const QString suffix = LanguageMarks::of(stubsByModule.first().first()).language
                                   ? LanguageMarks::of(stubsByModule.first().first()).suffix
                                   : QString();
        const auto freePath = [&](const QString& name, const QString& otherName) {
            const QString path = joinPath(folder, name + suffix + ".rst");
            return project_.pages.facts.contains(path) && !project_.pages.facts[path].generated
                       ? joinPath(folder, otherName + suffix + ".rst")
                       : path;
        };
        QStringList indexes;
        for (const auto& [module, stubs] : stubsByModule.asKeyValueRange()) {
            const QString path = indexes.emplace_back(freePath(module, module + ".index"));
            want(path, titled(module) + ".. automodule:: " + module + "\n    :noindex:\n\n" +
                           toctreeOf(path, stubs));
        }
        // No page that someone wrote is changed, so the index stands alone until one of them lists it.
        const QString path = freePath("index", "generated_index");
        want(path, (isInWrittenToctree(path) ? "" : ":orphan:\n\n") + titled("API reference") +
                       toctreeOf(path, indexes));
    }

    const Project& project_;
    python::Library library_;
    QList<Page> written_;
    bool hasChinese_ = false;
    QSet<QString> wanted_;
    GeneratedPages result_;
};

Result<WorkspaceEdit> pagesOf(const Project& project, python::Library& library, const PublicObject& object) {
    const python::Symbol& symbol = object.symbol;
    const ApiPlacement placement = ApiPlacement::of(project, object.name);
    if (!object.pages.chinese.isEmpty() || QFileInfo::exists(project.files.absolute(placement.path)))
        return Failure{object.pages.chinese.isEmpty() ? placement.path : object.pages.chinese,
                       Tr::tr("%1 has this Chinese page already.").arg(object.name)};

    WorkspaceEdit changes{{placement.path, {}, chineseSkeleton(project, library, symbol, placement)}};
    const bool siblingsHaveStubs = std::ranges::any_of(placement.siblings, [&project](const Page& page) {
        return !page.files.english.isEmpty() && !project.pages.facts.value(page.files.english).generated;
    });
    QString stub = siblingsHaveStubs && object.pages.english.isEmpty()
                       ? Generator(project).stubPath(object, placement)
                       : QString();
    if (QFileInfo::exists(project.files.absolute(stub)))
        stub.clear();
    if (!stub.isEmpty())
        changes.append({stub, {}, stubOf(object.name, symbol)});
    const Blocks blocks = EntryReading::of(project, library, {object.name}, symbol).docstring.blocks;
    Changes listings = enteredInListings(project, placement, stub, blocks.value(0).node.plainText());
    listings.removeIf([&project](const auto& each) { return isUntouched(project.pages, each.key().path); });
    const auto edited = workspaceEditOf(project, listings);
    return edited ? Result(changes + *edited) : edited;
}

} // namespace

GeneratedPages generateApiPages(const Project& project, bool withChinese) {
    return Generator(project).run(withChinese);
}

Result<WorkspaceEdit> newChinesePage(const Project& project, const DocumentId& docstring) {
    python::Library library = project.library();
    const DocumentId id = docstring;
    // A method is described on the page of its class.
    const python::Symbol symbol = library.at(id.path, id.part.value_or(QString()).section(u'.', 0, 0));
    if (!symbol || symbol.definition->kind == python::Definition::Module)
        return Failure{id.path, Tr::tr("Put the cursor in a class or a function first.")};
    const QList<PublicObject> objects = publicApiOf(project, library);
    const auto known = std::ranges::find(objects, symbol.definition,
                                         [](const PublicObject& each) { return each.symbol.definition; });
    return pagesOf(project, library,
                   known != objects.end() ? *known : PublicObject{library.definedName(symbol), {}, symbol});
}

Result<WorkspaceEdit> newApiPage(const Project& project, const QString& signature) {
    python::Library library = project.library();
    const QString name = signature.section(u'(', 0, 0).trimmed();
    if (const python::Symbol symbol = library.find(name))
        return newChinesePage(project, symbol.docstringId());
    const QString last = name.section(u'.', -1);
    const QString parameters = signature.contains(u'(') ? signature.mid(signature.indexOf(u'(')) : u"()"_s;
    const QString code = last.front().isUpper()
                             ? u"class %1:\n    def __init__(self, %2: pass\n"_s.arg(last, parameters.mid(1))
                             : u"def %1%2:\n    return result\n"_s.arg(last, parameters);
    const auto module = std::make_shared<python::Module>(python::Module::scan(name + ".py", code));
    if (!module->find(last))
        return Failure{{}, Tr::tr("“%1” is not a Python signature.").arg(signature)};
    const auto* described = project.index.references.find(Referent::Object, name, {}, Language::Chinese);
    return pagesOf(
        project, library,
        {name, {}, {module, module->find(last)}, false, {described ? described->document : QString(), {}}});
}

} // namespace diglot
