// Gathers fields such as ":param x:" and ":type x:" into the sections that Google-style docstrings have.

#include "resolve/mkdocstrings/steps.h"

namespace diglot::resolving {
namespace {

class FieldGrouper {
public:
    Nodes group(const Node& list) {
        Node others(Kind::FieldList, list.place);
        for (const Node& field : list.children) {
            QStringList words = field.children[0].plainText().simplified().split(u' ');
            const QString key = words.takeFirst();
            if (!take(key, words, field))
                others.add(field);
        }
        if (!others.children.isEmpty())
            sections_.append(others);
        return sections_;
    }

private:
    bool take(const QString& key, QStringList words, const Node& field) {
        static const QHash<QString, QString> roles{
            {"param", "parameters"},    {"parameter", "parameters"}, {"arg", "parameters"},
            {"argument", "parameters"}, {"type", "parameters"},      {"key", "keywords"},
            {"keyword", "keywords"},    {"kwtype", "keywords"},      {"var", "attributes"},
            {"ivar", "attributes"},     {"cvar", "attributes"},      {"vartype", "attributes"},
            {"raises", "raises"},       {"raise", "raises"},         {"except", "raises"},
            {"exception", "raises"},    {"returns", "returns"},      {"return", "returns"},
            {"rtype", "returns"}};
        const QString role = roles.value(key);
        if (role.isEmpty() || words.isEmpty() != (role == u"returns"))
            return false;
        const QString name = role == u"returns" || role == u"raises" ? QString() : words.takeLast();
        Node& parameter = item(role, name, field.place, key.endsWith(u"type"));
        if (key.endsWith(u"type")) {
            parameter.set("type", field.children[1].plainText());
        } else {
            parameter.children = field.children[1].children;
            if (!words.isEmpty())
                parameter.set("type", words.join(u' '));
        }
        return true;
    }

    // A name that is described twice keeps both descriptions.
    Node& item(const QString& role, const QString& name, Place place, bool isType) {
        auto section = std::ranges::find(sections_, role, [](const Node& each) { return each.get("role"); });
        Node& owner = section != sections_.end()
                          ? *section
                          : sections_.emplace_back(Kind::DocSection, place).set("role", role);
        if (const auto known = positions_.constFind({role, name});
            known != positions_.cend() && role != u"raises" &&
            (isType || owner.children[*known].children.isEmpty()))
            return owner.children[*known];
        positions_.insert({role, name}, owner.children.size());
        return owner.add({Kind::Parameter, place}).set("name", name);
    }

    Nodes sections_;
    /// Of each name within the section of its role.
    QHash<std::pair<QString, QString>, Index> positions_;
};

} // namespace

Nodes withFieldsGrouped(const Nodes& body) {
    Nodes grouped;
    for (const Node& child : body)
        grouped += child.kind == Kind::FieldList ? FieldGrouper().group(child) : Nodes{child};
    return grouped;
}

void groupInfoFields(Job& job) {
    visit(job.tree().root, [](Node& node) {
        if (node.kind == Kind::ObjectBody && node.child(Kind::FieldList))
            node.children = withFieldsGrouped(node.children);
    });
}

} // namespace diglot::resolving
