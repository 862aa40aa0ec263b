#include "markup/anchors.h"
#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

class AnchorNames {
public:
    QString unique(const QString& wanted) {
        QString anchor = wanted;
        for (int& repeats = repeats_[wanted]; used_.contains(anchor);)
            anchor = wanted + u'-' + QString::number(++repeats);
        used_.insert(anchor);
        return anchor;
    }

    // A site's reader has spelled it as the generator does, even if it stands twice.
    QString given(const QString& anchor) { return *used_.insert(anchor); }

private:
    QSet<QString> used_;
    QHash<QString, int> repeats_;
};

bool pointsElsewhere(const Node& node) {
    return node.has("refuri") || node.has("refname");
}

bool refersByName(const Node& node) {
    const bool isReference = node.kind == Kind::Reference || node.kind == Kind::FootnoteReference ||
                             node.kind == Kind::CitationReference;
    return isReference && (node.has("refname") || node.has("anonymous"));
}

class Linker {
public:
    explicit Linker(Job& job) : job_(job) {
        visit(std::as_const(job.tree().root), [this](const Node& node) {
            if (node.kind == Kind::SubstitutionDefinition)
                return;
            Node destination(node.kind, node.place);
            destination.attributes = node.attributes;
            if (node.kind == Kind::Target && node.has("anonymous"))
                anonymous_.append(destination);
            for (const QString& name : node.names()) {
                // A label wins over a heading with the same words.
                if (!named_.contains(name) ||
                    (named_[name].kind == Kind::Section && node.kind != Kind::Section))
                    named_.insert(name, destination);
            }
        });
    }

    void link(Node& node) {
        Node destination = node.has("anonymous") ? anonymous_.value(nextAnonymous_++) : node;
        for (int steps = 0; destination.has("refname") && steps < maxNesting; ++steps)
            destination = named_.value(destination.get("refname"));
        if (destination.has("refuri")) {
            node.set("refuri", destination.get("refuri"));
        } else if (destination.has("ids")) {
            node.set("refid", destination.get("ids"));
        } else if (node.kind == Kind::CitationReference) { // Sphinx finds a citation on any page.
            node.kind = Kind::CrossReference;
            node.addClass("note-reference")
                .set("refdomain", "std")
                .set("reftype", "ref")
                .set("reftarget", node.text)
                .set("refexplicit");
        } else {
            job_.tree().report(
                "reference", Severity::Error, node.place,
                node.has("anonymous")
                    ? Tr::tr("This link ends in two underscores, but no “.. __:” target is left for it.")
                    : Tr::tr(
                          "Nothing on this page is named “%1”. If the underscore is part of the text, write it as “\\_”, or put the word in double backquotes.")
                          .arg(node.get("refname")));
            node.text += node.kind == Kind::Reference ? "_" : "";
            node.kind = Kind::Problematic;
        }
    }

private:
    Job& job_;
    QHash<QString, Node> named_;
    Nodes anonymous_;
    Index nextAnonymous_ = 0;
};

} // namespace

void assignAnchors(Job& job) {
    AnchorNames anchors;
    // Labels come first: other pages link to them by name alone.
    const auto mayBeNamed = [](const Node& node) { return !node.attributes.isEmpty(); };
    visitWanted(job.tree().root, mayBeNamed, [&anchors](Node& node) {
        if (node.has("anchor"))
            node.set("ids", anchors.given(node.get("anchor")));
        else if (const QString name = node.kind == Kind::Target ? node.get("module") : node.get("fullname");
                 !name.isEmpty())
            node.set("ids", anchors.unique(name));
        else if (node.kind == Kind::Section || node.kind == Kind::SubstitutionDefinition ||
                 pointsElsewhere(node))
            return;
        else if (node.has("names") || (node.kind == Kind::Target && node.has("anonymous")))
            node.set("ids", anchors.unique(anchorFor(node.names().value(0))));
        else if (node.kind == Kind::Term && node.has("glossary"))
            node.set("ids", anchors.unique(anchorFor("term " + node.plainText())));
    });
    visitWanted(job.tree().root, isOfKind(Kind::Section), [&anchors, &site = job.site()](Node& node) {
        if (!node.has("anchor"))
            node.set("ids", anchors.unique(site.anchorOf(node.children.first().plainText())));
    });
}

void linkWithinDocument(Job& job) {
    std::optional<Linker> linker;
    visitWanted(job.tree().root, refersByName,
                [&](Node& node) { (linker ? *linker : linker.emplace(job)).link(node); });
}

} // namespace diglot::resolving
