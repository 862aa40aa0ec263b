#include "project/mkdocstrings/selection.h"

#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::mkdocstrings {
namespace {

using python::Definition;
using python::Symbol;

// Classes and modules that hold each other would otherwise multiply at every level.
constexpr Index maxDepth = 12;
constexpr Index maxObjects = 20'000;

struct Member {
    QString name;
    Symbol symbol;
    bool isImported = false;
    bool isInherited = false;
    bool isPublic = false;
};

bool isPrivate(const QString& name) {
    return name.startsWith(u'_') && !(name.startsWith(u"__") && name.endsWith(u"__"));
}

class Selector {
public:
    Selector(python::Library& library, const Options& options)
        : library_(library), options_(options), inherited_(options.list("inherited_members")),
          takesPublic_(options.text("filters") == u"public") {
        for (const QString& filter : options.list("filters").value_or(QStringList())) {
            const bool excludes = filter.startsWith(u'!');
            if (const QRegularExpression pattern(filter.mid(excludes ? 1 : 0)); pattern.isValid())
                filters_.emplace_back(pattern, excludes);
        }
    }

    ShownObject select(const QString& path, const Symbol& symbol) {
        ShownObject object{path, symbol, holderOf(symbol)};
        const bool isClass = symbol.definition->kind == Definition::Class;
        const bool merges = isClass && options_.isOn("merge_init_into_class");
        if (const Symbol constructor = merges ? library_.member(symbol, "__init__") : Symbol();
            constructor && !constructor.definition->docstring.isEmpty() &&
            (constructor.definition == symbol.module->find(symbol.definition->name + ".__init__") ||
             inherits("__init__")))
            object.constructor = constructor;
        const QList<Member> members = enclosing_.size() < maxDepth ? chosenMembers(symbol) : QList<Member>();
        enclosing_.append(symbol.definition);
        for (const Member& member : members) {
            if (!(merges && member.name == u"__init__") && !enclosing_.contains(member.symbol.definition) &&
                ++count_ <= maxObjects)
                object.members.append(select(path + u'.' + member.name, member.symbol));
        }
        enclosing_.removeLast();
        return object;
    }

private:
    bool inherits(const QString& name) const {
        return inherited_ ? inherited_->contains(name) : options_.isOn("inherited_members");
    }

    // Griffe reads the source alone, and so sees no text that is assigned or inherited when it runs.
    Symbol holderOf(const Symbol& symbol) {
        if (!symbol.definition->docstring.isEmpty())
            return symbol;
        const python::Documentation found = library_.documentationOf(symbol);
        const bool isSeen = found.origin == python::Documentation::Stub ||
                            (found.origin == python::Documentation::Inherited &&
                             options_.hasExtension("griffe_inherited_docstrings"));
        return isSeen ? found.holder : symbol;
    }

    QStringList submodulesOf(const Symbol& package) const {
        const QString folder = folderOf(package.module->path);
        QStringList names;
        for (const QString& path : python::pythonFilesIn(library_.files(), folder))
            names.append(withoutExtension(relativePath(folder, path)).section(u'/', 0, 0));
        names.removeAll("__init__");
        names.sort();
        return names;
    }

    QList<Member> membersOfModule(const Symbol& owner) {
        const python::Module& module = *owner.module;
        const auto exports = library_.exportsOf(owner);
        QStringList names;
        for (const Index number : owner.definition->members)
            names.append(module.definitions[number].name);
        const QStringList submodules =
            module.isPackage() && options_.isOn("show_submodules") ? submodulesOf(owner) : QStringList();
        // Following an import reads another file, which is in vain for a name that cannot be shown.
        const bool takesAll = enclosing_.isEmpty() && options_.isOn("members");
        names += exports.value_or(QStringList()) + submodules +
                 (takesAll ? library_.starNamesOf(owner) + module.imports.keys() : QStringList()) +
                 (enclosing_.isEmpty() ? options_.list("members").value_or(QStringList()) : QStringList());
        names.removeDuplicates();
        const QSet<QString> exported = exports ? QSet(exports->begin(), exports->end()) : QSet<QString>();
        QList<Member> members;
        for (const QString& name : std::as_const(names)) {
            const Definition* own = module.find(name);
            const bool isOwn = own && (own->hasKeyword() || !module.imports.contains(name));
            const Symbol symbol = isOwn ? Symbol{owner.module, own} : library_.member(owner, name);
            const bool isModule = symbol && symbol.definition->kind == Definition::Module;
            if (!symbol || name.contains(u'.') || (isModule && !options_.isOn("show_submodules")))
                continue;
            const bool isSubmodule = isModule && submodules.contains(name);
            const bool isImported = !isOwn && !isSubmodule;
            members.append({name, symbol, isImported, false,
                            (isSubmodule && !name.startsWith(u'_')) ||
                                (exports ? exported.contains(name) : !isImported && !isPrivate(name))});
        }
        return members;
    }

    QList<Member> membersOf(const Symbol& owner) {
        if (owner.definition->kind == Definition::Module)
            return membersOfModule(owner);
        if (owner.definition->kind != Definition::Class)
            return {};
        QList<Member> members;
        QSet<QString> seen;
        for (const Symbol& type :
             inherited_ || options_.isOn("inherited_members") ? library_.lineageOf(owner) : QList{owner}) {
            const bool isInherited = type.definition != owner.definition;
            for (const Index number : type.definition->members) {
                const Definition* definition = type.module->find(type.module->definitions[number].name);
                const QString name = definition ? definition->name.section(u'.', -1) : QString();
                if (definition && definition->kind != Definition::AssignedText && !seen.contains(name) &&
                    (!isInherited || inherits(name)))
                    members.append({name, {type.module, definition}, false, isInherited, !isPrivate(name)});
                seen.insert(name);
            }
        }
        return members;
    }

    // Its own, or one of a member's.
    bool hasDocstrings(const Symbol& symbol, Index depth = 0) {
        if (!holderOf(symbol).definition->docstring.isEmpty())
            return true;
        if (documented_.contains(symbol.definition) || depth > maxDepth)
            return documented_.value(symbol.definition);
        documented_.insert(symbol.definition, false); // What a cycle finds meanwhile.
        const bool found = std::ranges::any_of(membersOf(symbol), [&](const Member& member) {
            return !member.isInherited && (!member.isImported || member.isPublic) &&
                   hasDocstrings(member.symbol, depth + 1);
        });
        return documented_[symbol.definition] = found;
    }

    // The last filter that matches decides. If none does, only a list of nothing but inclusions refuses.
    bool passesFilters(const Member& member) const {
        if (takesPublic_)
            return member.isPublic;
        bool passes = filters_.isEmpty() ||
                      std::ranges::any_of(filters_, [](const auto& filter) { return filter.second; });
        for (const auto& [pattern, excludes] : filters_)
            passes = pattern.match(member.name).hasMatch() ? !excludes : passes;
        return passes;
    }

    bool isChosenUnlisted(const Member& member) {
        if (inherited_ && member.isInherited)
            return true;
        return (member.isPublic || (options_.isOn("group_by_category") && !member.isImported)) &&
               passesFilters(member) &&
               (options_.isOn("show_if_no_docstring") || hasDocstrings(member.symbol));
    }

    void sort(QList<Member>& members, const Symbol& owner) {
        const auto exports =
            owner.definition->kind == Definition::Module ? library_.exportsOf(owner) : std::nullopt;
        QStringList orders =
            options_.list("members_order").value_or(QStringList{options_.text("members_order")});
        if (!exports)
            orders.removeAll("__all__");
        if (orders.value(0) == u"alphabetical")
            std::ranges::stable_sort(members, {}, &Member::name);
        else if (orders.value(0) == u"__all__")
            std::ranges::stable_sort(
                members, {}, [&exports](const Member& each) { return size_t(exports->indexOf(each.name)); });
        else // What is imported comes first, as its line does.
            std::ranges::stable_sort(members, {}, [](const Member& each) { return !each.isImported; });
    }

    // `members` speaks of the outermost object alone.
    QList<Member> chosenMembers(const Symbol& owner) {
        const auto listed = enclosing_.isEmpty() ? options_.list("members") : std::nullopt;
        const auto takesAll = enclosing_.isEmpty() ? options_.truth("members") : std::nullopt;
        QList<Member> members = membersOf(owner);
        if (listed && !listed->isEmpty()) {
            members.removeIf([&listed](const Member& each) { return !listed->contains(each.name); });
            std::ranges::sort(members, {},
                              [&listed](const Member& each) { return listed->indexOf(each.name); });
        } else {
            members.removeIf([&](const Member& each) {
                return listed || takesAll ? !takesAll.value_or(false) && !each.isInherited
                                          : !isChosenUnlisted(each);
            });
            sort(members, owner);
        }
        if (options_.isOn("group_by_category"))
            std::ranges::stable_sort(members, {},
                                     [](const Member& each) { return categoryOf(*each.symbol.definition); });
        return members;
    }

    python::Library& library_;
    const Options& options_;
    const std::optional<QStringList> inherited_;
    const bool takesPublic_;
    /// Each with whether it excludes.
    QList<std::pair<QRegularExpression, bool>> filters_;
    QList<const Definition*> enclosing_;
    QHash<const Definition*, bool> documented_;
    Index count_ = 0;
};

} // namespace

Category categoryOf(const Definition& definition) {
    switch (definition.kind) {
    case Definition::Module:
        return Category::Modules;
    case Definition::Class:
        return Category::Classes;
    case Definition::Function:
    case Definition::Method:
        return Category::Functions;
    default:
        return Category::Attributes;
    }
}

std::optional<ShownObject> selectObject(python::Library& library, const QString& path,
                                        const Options& options) {
    Symbol symbol = options.isPython() ? library.find(path) : Symbol();
    if (!symbol)
        return {};
    // A package may offer a function under the name of the module that has it, and the module wins.
    if (library.definedName(python::symbolOf(symbol.module)) == path)
        symbol = python::symbolOf(symbol.module);
    return Selector(library, options).select(path, symbol);
}

} // namespace diglot::mkdocstrings
