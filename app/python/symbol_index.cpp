#include "python/symbol_index.h"

#include "python/public_names.h"
#include "python/skipping.h"
#include "text/paths.h"

#include <QStringBuilder>

#include <future>
#include <unordered_map>

namespace diglot::python {
namespace {

constexpr Index threadCount = 2;

// Each thread is to take every other item, so that which library answers does not depend on timing.
void onBothThreads(const std::function<void(Index thread)>& work) {
    auto second = std::async(std::launch::async, work, 1);
    work(0);
    second.get();
}

// The name of what has text but no definition, or empty if the text belongs to a definition.
QString nameOfCompiled(Library& library, const Symbol& text) {
    const QString target = text.definition->name.section(u'.', 0, -2);
    const QString defined = library.definedName(text);
    for (const QString& name : {defined, target, defined.section(u'.', 0, 0) + u'.' + target}) {
        if (library.find(name).definition == text.definition)
            return name;
    }
    return {};
}

} // namespace

/// Names the members of classes, and the members of those.
class SymbolIndex::MemberNamer {
public:
    explicit MemberNamer(Worker& worker) : worker_(worker) {}

    void addMembers(const Symbol& type, const QStringList& names, int depth = 0) {
        // A private class would only repeat the members of its bases under names that nobody uses.
        for (const bool isPrivate : {false, true}) {
            QStringList alike = names;
            alike.removeIf([isPrivate](const QString& name) { return name.contains(u"._") != isPrivate; });
            if (!alike.isEmpty())
                addPublicMembers(isPrivate ? QList{type} : worker_.library.lineageOf(type),
                                 worker_.names.emplace_back(alike), depth);
        }
        const QStringList& all = worker_.names.emplace_back(names);
        for (const Index number : type.definition->members) {
            const Definition& own = type.module->definitions[number];
            if (const QStringView ending = QStringView(own.name).mid(type.definition->name.size());
                ending.startsWith(u"._") && own.kind != Definition::Variable)
                worker_.namings.push_back({&own, &all, ending});
        }
    }

private:
    struct Member {
        QStringView ending;
        /// The same for all members with this ending.
        Index endingNumber;
        Symbol symbol;
    };

    void addPublicMembers(const QList<Symbol>& lineage, const QStringList& names, int depth) {
        constexpr int deepest = 2;
        const Index visit = ++visits_;
        std::vector<const Member*> classes;
        for (const Symbol& owner : lineage) {
            for (const Member& member : membersOf(owner)) {
                const Definition* definition = member.symbol.definition;
                if (std::exchange(lastVisits_[member.endingNumber], visit) == visit || !definition ||
                    definition->kind == Definition::Variable)
                    continue;
                worker_.namings.push_back({definition, &names, member.ending});
                if (definition->kind == Definition::Class && depth < deepest)
                    classes.push_back(&member);
            }
        }
        for (const Member* member : classes) {
            QStringList longer;
            for (const QString& name : names)
                longer.append(name % member->ending);
            addMembers(member->symbol, longer, depth + 1);
        }
    }

    // A base may have thousands of heirs.
    const std::vector<Member>& membersOf(const Symbol& owner) {
        const auto [known, isNew] = members_.try_emplace(owner.definition);
        if (!isNew)
            return known->second;
        for (const Index number : owner.definition->members) {
            const Definition& own = owner.module->definitions[number];
            const QStringView ending = QStringView(own.name).sliced(own.name.lastIndexOf(u'.'));
            if (ending.startsWith(u"._"))
                continue;
            // Only a variable that is an alias stands for anything else.
            const Definition* inEffect = owner.module->find(own.name);
            const bool isPlain =
                inEffect && (inEffect->hasKeyword() || !owner.module->aliases.contains(own.name));
            known->second.push_back({ending,
                                     endings_.try_emplace(ending, Index(endings_.size())).first->second,
                                     isPlain ? Symbol{owner.module, inEffect}
                                             : worker_.library.member(owner, ending.sliced(1).toString())});
        }
        lastVisits_.resize(endings_.size());
        return known->second;
    }

    Worker& worker_;
    std::unordered_map<const Definition*, std::vector<Member>> members_;
    std::unordered_map<QStringView, Index> endings_;
    /// For each ending, the last lineage in which it was met.
    std::vector<Index> lastVisits_;
    Index visits_ = 0;
};

QStringList filesOfPackagesAround(Library& library, QStringList paths, const std::optional<QString>& listed) {
    QSet<QString> packages;
    for (const QString& path : std::as_const(paths)) {
        if (const auto package = library.packageOf(path); package && !(listed && isWithin(*listed, *package)))
            packages.insert(*package);
    }
    for (const QString& package : std::as_const(packages))
        paths += pythonFilesIn(library.files(), package);
    paths.removeDuplicates();
    return paths;
}

SymbolIndex::SymbolIndex(Library library, const QStringList& searched) {
    library.preload(searched);
    std::vector<Naming> namings;
    QStringList offered;
    QList<std::pair<Symbol, QStringList>> classes;
    QHash<const Definition*, Index> classNumbers;
    // What a cycle of imports gives depends on where it is entered, so one library resolves them all, in
    // order.
    for (const QString& path : searched) {
        for (const auto& [name, symbol] : offeredNames(library, {path})) {
            if (symbol.definition->kind == Definition::Variable)
                continue;
            namings.push_back({symbol.definition, nullptr, offered.emplace_back(name)});
            if (symbol.definition->kind != Definition::Class)
                continue;
            if (!classNumbers.contains(symbol.definition)) {
                classNumbers.insert(symbol.definition, classes.size());
                classes.append({symbol, {}});
            }
            classes[classNumbers[symbol.definition]].second.append(name);
        }
    }
    workers_.reserve(threadCount);
    workers_.push_back({library});
    workers_.push_back({std::move(library), std::move(namings), {offered}});
    onBothThreads([&](Index thread) {
        MemberNamer namer(workers_[thread]);
        for (Index at = thread; at < classes.size(); at += threadCount)
            namer.addMembers(classes.at(at).first, classes.at(at).second);
        std::ranges::sort(workers_[thread].namings, {}, &Naming::definition);
    });
}

QStringList SymbolIndex::aliasesOf(const Definition& definition, const QString& ownName) const {
    QStringList aliases;
    const auto add = [&](QStringView name, QStringView ending) {
        if (name.size() + ending.size() != ownName.size() || !ownName.startsWith(name) ||
            !ownName.endsWith(ending))
            aliases.append(name % ending);
    };
    for (const Worker& worker : workers_) {
        for (const Naming& naming :
             std::ranges::equal_range(worker.namings, &definition, {}, &Naming::definition)) {
            if (!naming.names)
                add({}, naming.ending);
            for (const QString& name : naming.names ? std::span(*naming.names) : std::span<const QString>())
                add(name, naming.ending);
        }
    }
    aliases.sort();
    aliases.erase(std::unique(aliases.begin(), aliases.end()), aliases.end());
    return aliases;
}

void SymbolIndex::visitSymbols(Library& library, const QString& path,
                               const std::function<void(const IndexedSymbol&)>& visit) const {
    const Symbol module = library.at(path, {});
    if (!module)
        return;
    const QString scope = library.definedName(module);
    const QString prefix = scope.isEmpty() ? scope : scope + u'.';
    Index line = 1;
    Index counted = 0;
    for (const Definition& definition : module.module->definitions) {
        const Symbol symbol{module.module, &definition};
        const QString name = definition.hasKeyword()                       ? QString(prefix % definition.name)
                             : definition.kind == Definition::AssignedText ? nameOfCompiled(library, symbol)
                                                                           : QString();
        if (name.isEmpty())
            continue;
        line += countLineEnds(Range{counted, definition.extent.begin}.of(module.module->text));
        counted = definition.extent.begin;
        const bool isShadowed = module.module->find(definition.name) != &definition;
        visit({name, aliasesOf(definition, name), symbol, line, library.signatureOf(symbol),
               isShadowed ? Documentation{symbol} : library.documentationOf(symbol), isShadowed});
    }
}

void SymbolIndex::write(const QStringList& paths,
                        const std::function<QByteArray(const IndexedSymbol&)>& spell,
                        const std::function<void(const QByteArray&)>& deliver) {
    std::vector<std::optional<QByteArray>> texts(paths.size());
    size_t delivered = 0;
    std::mutex mutex;
    onBothThreads([&](Index thread) {
        for (Index at = thread; at < paths.size(); at += threadCount) {
            QByteArray text;
            visitSymbols(workers_[thread].library, paths[at],
                         [&](const IndexedSymbol& each) { text += spell(each); });
            const std::lock_guard lock(mutex);
            texts[at] = std::move(text);
            for (; delivered < texts.size() && texts[delivered]; ++delivered)
                deliver(*std::exchange(texts[delivered], {}));
        }
    });
}

QString kindName(const Definition& definition) {
    if (definition.kind == Definition::Variable && definition.name.contains(u'.'))
        return "attribute";
    return std::array{u"module"_s,   u"class"_s, u"function"_s, u"method"_s,
                      u"property"_s, u"data"_s,  u"function"_s}[definition.kind];
}

} // namespace diglot::python
