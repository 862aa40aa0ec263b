// Inheritance and constructors.
#include "python/library.h"
#include "text/limits.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace diglot::python {
namespace {

bool makesConstructorOfFields(const Definition& type) {
    return type.hasDecorator(u"dataclass") ||
           std::ranges::any_of(type.bases, [](const QString& base) { return base.endsWith(u"NamedTuple"); });
}

// Nothing for a variable that the constructor does not take.
std::optional<Parameter> fieldOf(const Module& module, const Definition& variable) {
    const QString& annotation = variable.signature.returns;
    if (variable.kind != Definition::Variable || annotation.isEmpty() || annotation.contains(u"ClassVar"))
        return {};
    if (annotation.endsWith(u"KW_ONLY"))
        return Parameter{"*"};
    const QString value = u"f(_="_s + variable.value.of(module.text) + "\n)";
    Parameter field{variable.name.section(u'.', -1), annotation,
                    readSignature(value).parameters.value(0).defaultValue};
    if (field.defaultValue.section(u'(', 0, 0).section(u'.', -1) != u"field")
        return field;
    for (const Parameter& option : readSignature(std::exchange(field.defaultValue, {})).parameters) {
        if (option.name == u"init" && option.defaultValue == u"False")
            return {};
        if (option.name == u"default")
            field.defaultValue = option.defaultValue;
        else if (option.name == u"default_factory")
            field.defaultValue = option.defaultValue.startsWith(u"lambda")
                                     ? option.defaultValue.section(u':', 1).trimmed()
                                     : option.defaultValue + "()";
    }
    return field;
}

// Two branches of an `if` may each define a class of one name, so only its own members are looked at.
const Definition* constructorOf(const Symbol& type, QStringView name) {
    const Definition* inEffect = type.module->find(type.definition->name + name);
    const Definition* last = nullptr;
    for (const Index number : type.definition->members) {
        if (last == inEffect)
            break;
        if (const Definition& member = type.module->definitions[number];
            member.hasKeyword() && member.name.endsWith(name))
            last = &member;
    }
    return last;
}

// Those of the bases come first, and a field that is declared again keeps its place.
Signature fieldsOf(const QList<Symbol>& lineage) {
    QList<Parameter> fields;
    QHash<QString, Index> places;
    for (auto type = lineage.rbegin(); type != lineage.rend(); ++type) {
        for (const Index number :
             makesConstructorOfFields(*type->definition) ? type->definition->members : QList<Index>()) {
            const auto field = fieldOf(*type->module, type->module->definitions[number]);
            if (field && places.contains(field->name)) {
                fields[places[field->name]] = *field;
            } else if (field) {
                places.insert(field->name, fields.size());
                fields.append(*field);
            }
        }
    }
    return {fields};
}

} // namespace

QList<Symbol> Library::lineageOf(const Symbol& type) {
    if (const auto known = lineages_.constFind(type.definition); known != lineages_.cend())
        return *known;
    QList<Symbol> lineage{type};
    lineages_.insert(type.definition, lineage); // What a cycle of bases finds meanwhile.
    const QScopedValueRollback depth(depth_, depth_ + 1);
    for (const QString& name : type.definition->bases) {
        const Symbol base = depth_ > maxImportChain ? Symbol() : resolveBeside(type, name);
        for (const Symbol& ancestor :
             base&& base.definition->kind == Definition::Class ? lineageOf(base) : QList<Symbol>()) {
            // A base that several parents share comes after them all.
            if (ancestor.definition == type.definition || lineage.size() > maxImportChain)
                continue;
            lineage.removeIf(
                [&ancestor](const Symbol& each) { return each.definition == ancestor.definition; });
            lineage.append(ancestor);
        }
    }
    return lineages_[type.definition] = lineage;
}

bool Library::isWhollyKnown(const Symbol& type) {
    static const QStringList empty{"object", "ABC", "Generic", "Protocol"};
    return std::ranges::all_of(lineageOf(type), [this](const Symbol& each) {
        return std::ranges::all_of(each.definition->bases, [&](const QString& name) {
            const Symbol base = resolveBeside(each, name);
            return empty.contains(name.section(u'.', -1)) ||
                   (base && base.definition->kind == Definition::Class);
        });
    });
}

Symbol Library::lookUpInClass(const Symbol& owner, const QString& name) {
    for (const Symbol& type : lineageOf(owner)) {
        const QString qualified = type.definition->name + u'.' + name;
        const Symbol own{type.module, type.module->find(qualified)};
        const QString alias =
            own && !own.definition->hasKeyword() ? type.module->aliases.value(qualified) : QString();
        if (const Symbol meant = alias.isEmpty() ? Symbol() : resolveBeside(own, alias);
            meant && meant.definition->hasKeyword())
            return meant;
        if (const Symbol found = own ? own : inStub(*type.module, qualified))
            return found;
    }
    return knownByTextAlone(owner, name);
}

Signature Library::signatureOf(const Symbol& symbol) {
    if (symbol.definition->kind != Definition::Class)
        return symbol.definition->signature;
    const QList<Symbol> lineage = lineageOf(symbol);
    for (Index at = 0; at < lineage.size(); ++at) {
        for (const QStringView name : {QStringView(u".__init__"), QStringView(u".__new__")}) {
            if (const Definition* constructor = constructorOf(lineage[at], name))
                return {constructor->signature.parameters};
        }
        if (makesConstructorOfFields(*lineage[at].definition))
            return fieldsOf(lineage.mid(at));
    }
    return {};
}

} // namespace diglot::python
