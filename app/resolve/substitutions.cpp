#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

class Substituter {
public:
    explicit Substituter(Job& job) : job_(job) {
        visit(std::as_const(job.tree().root), [this](const Node& node) {
            if (node.kind == Kind::SubstitutionDefinition)
                definitions_.insert(node.get("names"), node);
        });
        const MarkupSettings& settings = job.settings();
        for (const auto& [name, value] :
             {std::pair{"version", settings.version}, {"release", settings.release}}) {
            if (!value.isEmpty() && !definitions_.contains(name))
                definitions_[name].add(Kind::Text, value);
        }
        for (const QString& name : definitions_.keys()) {
            if (!definitions_.contains(name.toLower()))
                definitions_.insert(name.toLower(), definitions_.value(name));
        }
    }

    void expand(Node& parent) {
        for (Index at = 0; at < parent.children.size(); ++at) {
            if (parent.children[at].kind == Kind::SubstitutionReference)
                replace(parent.children, at);
            else if (parent.children[at].kind != Kind::SubstitutionDefinition)
                expand(parent.children[at]);
        }
    }

private:
    void replace(Nodes& siblings, Index at) {
        Node& node = siblings[at];
        const QString name = node.get("refname");
        const Node definition = definitions_.value(name, definitions_.value(name.toLower()));
        if (definition.children.isEmpty() || inUse_.contains(name) || inUse_.size() > maxNesting ||
            size_ > maxSubstitutedWeight) {
            // Sphinx always defines these three, though perhaps by running code, and a computed prolog may
            // define any.
            const bool isSphinxOwn =
                name == u"release" || name == u"version" || name == u"today" ||
                (definition.children.isEmpty() && job_.settings().hasUnseenSubstitutions);
            node.kind = isSphinxOwn ? Kind::Inline : Kind::Problematic;
            node.text = u'|' + node.text + u'|';
            if (!isSphinxOwn &&
                (size_ <= maxSubstitutedWeight || !std::exchange(isOverflowReported_, true))) {
                job_.tree().report(
                    "substitution", Severity::Error, node.place,
                    definition.children.isEmpty()
                        ? Tr::tr("The substitution “%1” is not defined.").arg(name)
                        : Tr::tr("The substitution “%1” refers to itself, or grows past the limit.")
                              .arg(name));
            }
            return;
        }
        node = Node(Kind::Inline, node.place);
        node.children = definition.children;
        visit(node, [place = node.place](Node& each) { each.place = place; });
        size_ += weightOf(node);
        inUse_.append(name);
        expand(node);
        inUse_.removeLast();
        for (QString* before = at > 0 ? &siblings[at - 1].text : nullptr;
             definition.has("ltrim") && before && !before->isEmpty() && before->back().isSpace();)
            before->chop(1);
        for (QString* after = at + 1 < siblings.size() ? &siblings[at + 1].text : nullptr;
             definition.has("rtrim") && after && !after->isEmpty() && after->front().isSpace();)
            after->remove(0, 1);
    }

    Job& job_;
    QHash<QString, Node> definitions_;
    QStringList inUse_;
    Index size_ = 0;
    bool isOverflowReported_ = false;
};

} // namespace

void substitute(Job& job) {
    Substituter(job).expand(job.tree().root);
}

} // namespace diglot::resolving
