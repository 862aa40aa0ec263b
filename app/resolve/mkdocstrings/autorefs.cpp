// Links `[text][name]` as the plugin mkdocs-autorefs does.
#include "project/mkdocstrings/options.h"
#include "project/mkdocstrings/shown_entries.h"
#include "resolve/mkdocstrings/steps.h"

namespace diglot::resolving {
namespace {

using Target = ReferenceIndex::Target;

class Linker {
public:
    explicit Linker(Job& job) : job_(job), options_(job.settings()) {
        // The page as it is being edited is ahead of the project's index.
        visit(std::as_const(job.tree().root), [this](const Node& node) {
            if (node.has("ids") && !job_.page().part)
                own_.insert(node.get("ids"),
                            node.kind == Kind::Section ? node.children.first().plainText() : QString());
        });
    }

    void link(Node& node) {
        const QString name = fullName(node);
        QString title;
        if (own_.contains(name)) {
            node.set("refdoc", job_.page().path).set("refid", name);
            title = own_[name];
        } else if (const Target* target = find(name)) {
            node.set("refdoc", target->document).set("refid", target->referent.anchor);
            title = target->referent.title;
        } else {
            node = Node(Kind::Inline, node.place, node.get("source")).set("unresolved", name);
            return;
        }
        node.set("refdomain", "std");
        if (node.plainText().isEmpty())
            node.text = title.isEmpty() ? name : title;
    }

private:
    // In a docstring, a name may start from the object that it describes.
    QString fullName(const Node& node) {
        QString name = node.get("reftarget");
        const DocumentId document = job_.documentOf(node);
        const python::Symbol scope =
            document.part ? job_.library.at(document.path, *document.part) : python::Symbol();
        if (!scope)
            return name;
        QString base = job_.library.definedName(scope);
        if (name.startsWith(u'.') && options_.isOn("relative_crossrefs")) {
            for (name.remove(0, 1); name.startsWith(u'.'); name.remove(0, 1))
                base = base.section(u'.', 0, -2);
            return name.isEmpty() ? base : base + u'.' + name;
        }
        for (; options_.isOn("scoped_crossrefs") && !base.isEmpty(); base = base.section(u'.', 0, -2)) {
            if (job_.library.find(base + u'.' + name))
                return base + u'.' + name;
        }
        return name;
    }

    const Target* lookUp(Referent::Type type, const QString& name) const {
        const Target* target =
            job_.project.index.references.find(type, name, job_.page().path, job_.language());
        return target && mkdocstrings::hasAutorefs(job_.project.sites.of(target->document).markup) ? target
                                                                                                   : nullptr;
    }

    // An object goes by every name that leads to it, and a heading also by its words.
    const Target* find(const QString& name) {
        const Target* target = lookUp(Referent::Object, name);
        target = target ? target : lookUp(Referent::Label, mkdocstrings::headingKey(name));
        if (const python::Symbol symbol = target ? python::Symbol() : job_.library.find(name))
            target = lookUp(Referent::Object, job_.library.definedName(symbol));
        return target || name.contains(u'.')
                   ? target
                   : lookUp(Referent::Label, mkdocstrings::headingKey(job_.site().anchorOf(name)));
    }

    Job& job_;
    const mkdocstrings::Options options_;
    /// The anchors on the page, each with its title.
    QHash<QString, QString> own_;
};

} // namespace

void linkAutorefs(Job& job) {
    std::optional<Linker> linker;
    visitWanted(
        job.tree().root,
        [](const Node& node) { return node.kind == Kind::CrossReference && node.has("autoref"); },
        [&](Node& node) { (linker ? *linker : linker.emplace(job)).link(node); });
}

} // namespace diglot::resolving
