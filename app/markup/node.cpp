#include "markup/node.h"

#include <QStringList>

#include <algorithm>

namespace diglot {

Node::Node(Kind kind, Place place, QString text) : kind(kind), place(place), text(std::move(text)) {}

bool Node::has(std::string_view name) const {
    return std::ranges::find(attributes, name, &Attribute::name) != attributes.end();
}

QString Node::get(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? QString() : found->value;
}

Node& Node::set(std::string_view name, const QString& value) {
    // An element seldom has only one, and each growth of the list is an allocation.
    constexpr Index usualCount = 3;
    if (attributes.isEmpty())
        attributes.reserve(usualCount);
    if (const auto found = std::ranges::find(attributes, name, &Attribute::name); found != attributes.end())
        found->value = value;
    else
        attributes.append({name, value});
    return *this;
}

Node& Node::addClass(const QString& names) {
    return names.isEmpty() ? *this : set("classes", has("classes") ? get("classes") + u' ' + names : names);
}

Node& Node::addName(const QString& name) {
    return name.isEmpty() ? *this : set("names", has("names") ? get("names") + u'\n' + name : name);
}

QStringList Node::names() const {
    const auto found = std::ranges::find(attributes, "names", &Attribute::name);
    return found == attributes.end() ? QStringList() : found->value.split(u'\n');
}

Node& Node::add(Node child) {
    return children.emplace_back(std::move(child));
}

const Node* Node::child(Kind childKind) const {
    const auto found = std::ranges::find(children, childKind, &Node::kind);
    return found == children.end() ? nullptr : &*found;
}

QString Node::plainText() const {
    if (kind == Kind::Raw || kind == Kind::Comment || kind == Kind::SystemMessage)
        return {};
    QString result = kind == Kind::Image ? get("alt") : text;
    if (result.isEmpty() && children.size() == 1)
        return children.first().plainText();
    for (const Node& node : children)
        result += node.plainText();
    return result;
}

QString normalizedName(const QString& name) {
    return name.simplified().toLower();
}

} // namespace diglot
