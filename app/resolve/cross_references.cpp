// Links Sphinx's roles to labels, pages, objects and terms: here, in the project, then in inventories.

#include "markup/anchors.h"
#include "project/sites/toctrees.h"
#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

using Target = ReferenceIndex::Target;

class Resolver {
public:
    explicit Resolver(Job& job) : job_(job), language_(job.language()) {
        // The page as it is being edited is ahead of the project's index.
        for (const Referent& referent : referentsOf(job.tree().root))
            own_.add(job.page().spelling(), language_, referent);
    }

    void link(Node& node) {
        const QString type = node.get("reftype");
        const QString document = job_.pageOf(node);
        const bool mayNameFile = type == u"download" || type == u"doc" || type == u"any";
        const QString path =
            mayNameFile ? targetPath(node.get("reftarget"), document, job_.project.sites.docsRootOf(document))
                        : QString();
        if (node.get("reftarget").isEmpty() || node.has("autoref"))
            return;
        if (type == u"download") {
            if (job_.project.files.isFile(path))
                job_.result.assets.append(node.set("download", path).get("download"));
        } else if (const QString page =
                       type == u"doc" || type == u"any"
                           ? pageNamed(job_.project,
                                       pathOfPageNamed(job_.project, node.get("reftarget"), document))
                           : QString();
                   !page.isEmpty()) {
            showTitle(node.set("refdoc", page).set("refid", {}), titleOfPage(job_.project.pages, page));
        } else if (const Target* target = type == u"doc" ? nullptr : findInProject(node)) {
            showTitle(node.set("refdoc", target->document).set("refid", target->referent.anchor),
                      target->referent.title);
        } else if (const Target* outside = findInInventories(node)) {
            showTitle(node.set("refuri", outside->document), outside->referent.title);
        } else if (type == u"ref" && !node.has("refexplicit")) {
            node.text = builtInTitleOf(node.get("reftarget"), node.text);
        }
    }

private:
    // Sphinx makes these pages itself, and names them in the language that it builds.
    QString builtInTitleOf(const QString& label, const QString& otherwise) const {
        static const QHash<QString, PerLanguage<QString>> titles{
            {"genindex", {"索引", "Index"}},
            {"modindex", {"模块索引", "Module Index"}},
            {"py-modindex", {"Python 模块索引", "Python Module Index"}},
            {"search", {"搜索页面", "Search Page"}}};
        return titles.value(
            label,
            {otherwise,
             otherwise})[languageBuilt(job_).startsWith(u"zh") ? Language::Chinese : Language::English];
    }

    void showTitle(Node& node, const QString& written) const {
        const QString title = job_.titleIn(node.get("refdoc"), written);
        node.set("title", title);
        if (!node.has("refexplicit") && !title.isEmpty() && node.get("reftype") != u"numref")
            node.text = title;
    }

    const Target* findInProject(const Node& node) const {
        const Target* target = find(own_, node, node.get("reftarget"));
        return target ? target : find(job_.project.index.references, node, node.get("reftarget"));
    }

    // "python:tutorial" names an inventory, then a label in it.
    const Target* findInInventories(const Node& node) const {
        const Target* target = find(job_.project.index.inventories, node, node.get("reftarget"));
        return target ? target
                      : find(job_.project.index.inventories, node, node.get("reftarget").section(u':', 1));
    }

    const Target* find(const ReferenceIndex& index, const Node& node, const QString& written) const {
        const QString domain = node.get("refdomain");
        const QString type = node.get("reftype");
        const auto lookUp = [&](Referent::Type kind, const QString& name, bool byEnding = false) {
            return index.find(kind, name, job_.documentOf(node).path, language_, byEnding);
        };
        const Target* target = nullptr;
        if (domain == u"std") {
            target = lookUp(type == u"term" ? Referent::Term : Referent::Label, normalizedName(written));
            target = target || type != u"any" ? target : lookUp(Referent::Term, normalizedName(written));
        }
        // A name is looked up in its class, in its module, and as written. A leading dot matches any ending.
        const QString name = written.mid(written.startsWith(u'.') ? 1 : 0);
        const QString key = objectKey(type == u"any" ? u"py"_s : domain, type, name);
        for (const QString& candidate :
             {node.get("class") + u'.' + name, node.get("module") + u'.' + name, key})
            target = target ? target : lookUp(Referent::Object, candidate);
        return target || !written.startsWith(u'.') ? target : lookUp(Referent::Object, name, true);
    }

    Job& job_;
    const Language language_;
    ReferenceIndex own_;
};

} // namespace

void linkCrossReferences(Job& job) {
    Resolver resolver(job);
    visitWanted(job.tree().root, isOfKind(Kind::CrossReference),
                [&resolver](Node& node) { resolver.link(node); });
}

} // namespace diglot::resolving
