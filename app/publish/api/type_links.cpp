#include "publish/api/type_links.h"

#include "render/type_names.h"

namespace diglot {
namespace {

using python::Definition;
using python::Symbol;
using Target = ReferenceIndex::Target;

// What stands in the brackets of "**name** (type) - text", given the text after the name.
Range bracketedType(QStringView text) {
    const auto isOpening = [](QChar each) { return each == u'(' || each == u'（'; };
    const Index begin = text.startsWith(u' ') ? 1 : 0;
    if (begin >= text.size() || !isOpening(text[begin]))
        return {};
    for (Index at = begin, depth = 0; at < text.size(); ++at) {
        depth += isOpening(text[at]) ? 1 : text[at] == u')' || text[at] == u'）' ? -1 : 0;
        if (depth == 0)
            return {begin, at};
    }
    return {};
}

class TypeLinker {
public:
    TypeLinker(const Project& project, python::Library& library, QString page, Language language,
               const IsPublished& isPublished)
        : project_(project), library_(library), page_(std::move(page)), language_(language),
          isPublished_(isPublished) {}

    /// The node with its links, or nothing if it gets none. Most get none, and stay shared.
    std::optional<Node> linked(const Node& node) {
        // In one dialect an entry's text follows its directive, so an entry lasts until the next.
        if (node.kind == Kind::Object && node.get("domain") == u"py") {
            entry_ = node.children.first().get("fullname");
            owner_.reset();
        }
        std::optional<Node> changed = entry_.isEmpty() ? std::nullopt : withOwnLinks(node);
        for (Index at = 0; at < node.children.size() && node.kind != Kind::Paragraph; ++at) {
            if (auto child = linked(node.children[at]))
                (changed ? *changed : changed.emplace(node)).children[at] = std::move(*child);
        }
        return changed;
    }

private:
    std::optional<Node> withOwnLinks(const Node& node) {
        if (node.kind == Kind::Paragraph)
            return withBracketLinks(node);
        const bool isAnnotated = node.kind == Kind::Signature && node.has("name") &&
                                 !node.has("name-start") &&
                                 (node.text.contains(u':') || node.text.contains(u'→'));
        if (!isAnnotated && node.kind != Kind::Parameter)
            return {};
        const QString text = isAnnotated ? node.text.mid(node.get("name").size()) : node.get("type");
        std::optional<Node> changed;
        QSet<QString> seen;
        for (const Range range : typeNamesIn(text)) {
            const QString name = range.of(text).toString();
            if (auto link = seen.contains(name) ? std::nullopt : linkFor(name))
                (changed ? *changed : changed.emplace(node)).add(link->set("type", name));
            seen.insert(name);
        }
        return changed;
    }

    std::optional<Node> withBracketLinks(const Node& paragraph) {
        const Nodes& parts = paragraph.children;
        if (parts.size() < 2 || parts[0].kind != Kind::Strong || parts[1].kind != Kind::Text)
            return {};
        const QString& text = parts[1].text;
        const Range type = bracketedType(text);
        Nodes pieces{parts[0]};
        Index copied = 0;
        for (const Range range : typeNamesIn(QStringView(text).first(type.end))) {
            if (auto link = linkFor(range.of(text).toString())) {
                link->text = range.of(text).toString();
                pieces << Node(Kind::Text, parts[1].place, text.mid(copied, range.begin - copied)) << *link;
                copied = range.end;
            }
        }
        if (copied == 0)
            return {};
        Node changed = paragraph;
        changed.children = pieces << Node(Kind::Text, parts[1].place, text.mid(copied)) << parts.mid(2);
        return changed;
    }

    std::optional<Node> linkFor(const QString& name) {
        Node link(Kind::Reference, {});
        if (const Target* target = findInProject(name); target && target->isInBuild && isPublished_(*target))
            return link.set("refdoc", target->document).set("refid", target->referent.anchor);
        if (const Target* outside = project_.index.inventories.find(Referent::Object, name, page_, language_))
            return link.set("refuri", outside->document);
        return {};
    }

    const Target* findInProject(const QString& name) {
        // Most types are made of these, which mean Python's own whatever the project calls so.
        static const QSet<QString> pythonsOwn{
            "Any",      "Callable", "Dict", "Iterable", "Iterator", "List",  "Mapping", "None",
            "Optional", "Sequence", "Set",  "Tuple",    "Type",     "Union", "bool",    "dict",
            "float",    "int",      "list", "optional", "str",      "tuple"};
        if (pythonsOwn.contains(name))
            return nullptr;
        const Target* alike =
            project_.index.references.find(Referent::Object, name.section(u'.', -1), page_, language_, true);
        if (!alike)
            return nullptr;
        if (!owner_)
            owner_ = library_.find(entry_);
        const QStringList parts = name.split(u'.');
        Symbol meant = *owner_ ? python::symbolOf(owner_->module) : Symbol();
        for (const QString& part : parts)
            meant = meant ? library_.member(meant, part) : meant;
        meant = meant ? meant : library_.find(name);
        if (meant && meant.definition->kind != Definition::Module)
            return meant.definition->kind == Definition::Class
                       ? descriptionOf(project_, library_, meant, page_, language_)
                       : nullptr;
        // It comes from another package, whatever this one has of that name.
        if (*owner_ && owner_->module->imports.contains(parts.first()))
            return nullptr;
        return guess(name);
    }

    // A docstring may name a class that its module does not import, and the code may not be at hand.
    const Target* guess(const QString& name) {
        if (!name.section(u'.', -1).front().isUpper())
            return nullptr;
        const Target* target = project_.index.references.find(Referent::Object, name, page_, language_, true);
        const Symbol symbol = target ? library_.find(target->referent.name) : Symbol();
        const bool isClass =
            symbol ? symbol.definition->kind == Definition::Class : target && target->language == language_;
        return isClass ? target : nullptr;
    }

    const Project& project_;
    python::Library& library_;
    const QString page_;
    const Language language_;
    const IsPublished& isPublished_;
    /// The entry that is being read, and its code once that was looked for.
    QString entry_;
    std::optional<Symbol> owner_;
};

} // namespace

const Target* descriptionOf(const Project& project, python::Library& library, const Symbol& type,
                            const QString& from, Language language) {
    const auto describing = [&](const QString& name, bool byEnding) {
        const Target* target =
            project.index.references.find(Referent::Object, name, from, language, byEnding);
        return target && library.find(target->referent.name).definition == type.definition ? target : nullptr;
    };
    const Target* target = describing(type.definition->name, true);
    // Another class has the same short name, so each package around this one is tried.
    for (QString scope = library.definedName(python::symbolOf(type.module)); !target && !scope.isEmpty();
         scope = scope.left(std::max<Index>(scope.lastIndexOf(u'.'), 0)))
        target = describing(scope + u'.' + type.definition->name, false);
    return target;
}

void linkTypes(const Project& project, python::Library& library, Tree& tree, Language language,
               const IsPublished& isPublished) {
    TypeLinker linker(project, library, tree.documents.first().home(), language, isPublished);
    if (auto root = linker.linked(tree.root))
        tree.root = std::move(*root);
}

} // namespace diglot
