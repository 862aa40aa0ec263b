// Text that does not stand in the object's own docstring.
#include "python/library.h"
#include "text/limits.h"

#include <QScopedValueRollback>
#include <QStringBuilder>

#include <ranges>

namespace diglot::python {
namespace {

QString lastNameOf(const Definition& definition) {
    return definition.name.mid(definition.name.lastIndexOf(u'.') + 1);
}

} // namespace

// The modules of the same package that set the text of something called `name`, and `near`'s own last.
QList<Symbol> Library::textSettersOf(const Symbol& near, const QString& name) {
    const auto package = packageOf(near.module->path);
    if (package && !textSetters_.contains(*package))
        textSetters_.insert(*package, cache_->textSettersOf(files_, *package));
    QList<Symbol> modules;
    for (const QString& path :
         package && !name.isEmpty() ? textSetters_[*package].values(name) : QStringList()) {
        if (const Symbol module = path == near.module->path ? Symbol() : load(path))
            modules.append(module);
    }
    return modules << symbolOf(near.module);
}

// What is compiled has no definition to find, but a call may give it text.
Symbol Library::knownByTextAlone(const Symbol& owner, const QString& name) {
    for (const Symbol& setter : textSettersOf(owner, name)) {
        for (const TextAssignment& assignment : setter.module->textAssignments.values(name)) {
            const QString scope = definedName(owner);
            const bool isOffered = owner.definition->kind == Definition::Module &&
                                   (!scope.contains(u'.') || owner.module->imports.contains(name));
            const bool isMeant =
                assignment.target == scope + u'.' + name ||
                (assignment.target == name &&
                 (assignment.isTargetQuoted ? isOffered : setter.definition == owner.definition));
            if (isMeant && assignment.literal >= 0)
                return {setter.module, &setter.module->definitions[assignment.literal]};
        }
    }
    return {};
}

std::optional<Documentation> Library::assignedDocumentation(const Symbol& symbol) {
    const QString name = lastNameOf(*symbol.definition);
    for (const Symbol& setter : textSettersOf(symbol, name)) {
        for (const TextAssignment& assignment : setter.module->textAssignments.values(name)) {
            const bool isBareName = assignment.isTargetQuoted && assignment.target == name;
            const Symbol target = assignment.isTargetQuoted
                                      ? find(assignment.target)
                                      : follow(setter, assignment.target.split(u'.', Qt::SkipEmptyParts));
            if (isBareName ? symbol.definition->kind != Definition::Function ||
                                 !symbol.definition->docstring.isEmpty()
                           : target.definition != symbol.definition)
                continue;
            if (assignment.literal >= 0)
                return Documentation{{setter.module, &setter.module->definitions[assignment.literal]},
                                     Documentation::Assigned};
            const Symbol lender =
                assignment.lender.isEmpty()
                    ? Symbol()
                    : resolveBeside(setter.module == symbol.module ? symbol : setter, assignment.lender);
            const auto lent = lender ? std::optional(documentationOf(lender)) : std::nullopt;
            return lent && lent->origin != Documentation::Computed
                       ? Documentation{lent->holder, Documentation::Borrowed}
                       : Documentation{symbol, Documentation::Computed};
        }
    }
    return {};
}

Documentation Library::documentationOf(const Symbol& symbol) {
    if (symbol.definition->kind == Definition::AssignedText)
        return {symbol, Documentation::Assigned};
    if (depth_ > maxImportChain)
        return {symbol, Documentation::Computed};
    const QScopedValueRollback depth(depth_, depth_ + 1);
    if (const auto assigned = assignedDocumentation(symbol))
        return *assigned;
    if (!symbol.definition->docstring.isEmpty())
        return {symbol};
    if (const Symbol stub = inStub(*symbol.module, symbol.definition->name);
        stub && !stub.definition->docstring.isEmpty())
        return {stub, Documentation::Stub};
    // As in Sphinx, a method with no text has that of the method which it overrides.
    const bool isMember =
        symbol.definition->kind == Definition::Method || symbol.definition->kind == Definition::Property;
    const QString& name = symbol.definition->name;
    const Index dot = name.lastIndexOf(u'.');
    const Symbol type{symbol.module, isMember ? symbol.module->find(name.first(dot)) : nullptr};
    const QList<Symbol> lineage = type ? lineageOf(type) : QList<Symbol>();
    for (const Symbol& base : lineage | std::views::drop(1)) {
        const Definition* overridden =
            base.module->find(base.definition->name % QStringView(name).sliced(dot));
        if (overridden && !overridden->docstring.isEmpty())
            return {{base.module, overridden}, Documentation::Inherited};
    }
    return {symbol};
}

} // namespace diglot::python
