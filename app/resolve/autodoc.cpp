// Expands autodoc's directives from the Python sources.
#include "python/docstring.h"
#include "python/public_names.h"
#include "python/symbol_index.h"
#include "python/variable_comments.h"
#include "resolve/api_messages.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot::resolving {
namespace {

using python::Definition;
using python::NamedSymbol;
using python::Symbol;

// Classes that hold each other would otherwise multiply at every level.
constexpr int maxMemberDepth = 4;

/// A directive's options, over the defaults in `conf.py`.
class Options {
public:
    Options(const Job& job, const Node& directive) : values_(job.settings().autodocOptions) {
        for (const QString& option : directive.get("options").split(u'\n', Qt::SkipEmptyParts)) {
            const QString name = option.section(u'=', 0, 0);
            if (name.startsWith(u"no-") && name != u"no-index")
                values_.remove(name.mid(3));
            else
                values_.insert(name, option.section(u'=', 1));
        }
    }

    bool has(const char* name) const { return values_.contains(name); }
    QString value(const char* name) const { return values_.value(name); }
    QStringList names(const char* name) const {
        return value(name).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    }
    /// Whether an option that takes a list of names is there, and is either bare or lists this one.
    bool admits(const char* option, const QString& name) const {
        return has(option) && (names(option).isEmpty() || names(option).contains(name));
    }
    /// The names that were listed belong to the outer object.
    Options forMembers() const {
        Options inner = *this;
        if (has("members"))
            inner.values_["members"].clear();
        return inner;
    }

private:
    QMap<QString, QString> values_;
};

Symbol asRead(const Job& job, Symbol symbol) {
    if (!symbol || !job.project.readsAsFirstRelease)
        return symbol;
    if (const Index replaced = symbol.definition->replaced; replaced >= 0)
        return {symbol.module, &symbol.module->definitions[replaced]};
    return symbol.definition->isInstanceAttribute ? Symbol() : symbol;
}

// A string under a variable wins over its comments.
QString commentOf(const Job& job, const Symbol& symbol) {
    return job.project.readsAsFirstRelease || !symbol.definition->docstring.isEmpty()
               ? QString()
               : python::commentText(*symbol.module, *symbol.definition);
}

// Autodoc shows `partial(f, …)` with the text of `f`.
python::Documentation documentationIn(Job& job, const Symbol& symbol) {
    static const QRegularExpression partial(R"(\A(?:functools\.)?partial\(\s*(\w+)\s*[,)])");
    const python::Documentation own = job.library.documentationOf(symbol);
    const bool mayWrap = symbol.definition->kind == Definition::Variable && own.isEmpty() &&
                         symbol.definition->comment.isEmpty() && !job.project.readsAsFirstRelease;
    const QString name =
        mayWrap ? partial.matchView(symbol.definition->value.of(symbol.module->text)).captured(1) : QString();
    const Symbol wrapped =
        name.isEmpty() ? Symbol() : job.library.member(python::symbolOf(symbol.module), name);
    return wrapped ? job.library.documentationOf(wrapped) : own;
}

// The class that a member is only another name for, if it is one.
Symbol aliasedClass(Job& job, const Symbol& owner, const QString& name, const Symbol& member) {
    const bool isOfClass = owner.definition->kind == Definition::Class;
    const QString written = isOfClass ? member.module->aliases.value(member.definition->name) : QString();
    const Symbol target =
        written.isEmpty() ? member : job.library.member(python::symbolOf(member.module), written);
    return target && target.definition->kind == Definition::Class && !job.project.readsAsFirstRelease &&
                   target.definition->name.section(u'.', -1) != name
               ? target
               : Symbol();
}

Node aliasOf(Job& job, const QString& name, const Symbol& type, Place place) {
    const QString target = job.library.definedName(type);
    Node object(Kind::Object, place);
    object.set("domain", "py").set("objtype", "attribute");
    object.add(Kind::Signature, name).set("name", name).set("fullname", name);
    Node& paragraph = object.add(Kind::ObjectBody).add(Kind::Paragraph);
    paragraph.add(Kind::Text, "alias of ");
    paragraph.add(Kind::CrossReference, target.section(u'.', -1))
        .set("refdomain", "py")
        .set("reftype", "class")
        .set("reftarget", target);
    return object;
}

// A text is read with the roles of the page that shows it, which has the prolog already.
Tree readText(Job& job, const Symbol& holder, const QString& text) {
    if (!job.hasRoom())
        return {};
    ReadOptions options{true, {}, {}, job.settings(), {}, job.project.readsAsFirstRelease, job.keepsMessages};
    options.settings.prolog = options.settings.epilog = QString();
    Tree tree = readDocument(holder.docstringId(), text, options);
    job.added += std::max(weightOf(tree.root), holder.definition->docstring.size());
    return tree;
}

QStringList candidatesIn(Job& job, const Symbol& owner, const Options& options) {
    const bool isModule = owner.definition->kind == Definition::Module;
    if (const auto exports =
            isModule && !options.has("ignore-module-all") ? job.library.exportsOf(owner) : std::nullopt)
        return *exports;
    QStringList names;
    for (const Symbol& each :
         options.has("inherited-members") ? job.library.lineageOf(owner) : QList{owner}) {
        // The option may name the base from which on nothing is taken.
        if (each.definition != owner.definition &&
            options.names("inherited-members").contains(each.definition->name))
            break;
        for (const Index number : each.definition->members)
            names.append(each.module->definitions[number].name.section(u'.', -1));
    }
    return isModule && options.has("imported-members") ? names + job.library.starNamesOf(owner) : names;
}

QList<NamedSymbol> membersOf(Job& job, const Symbol& owner, const Options& options) {
    const QStringList listed =
        options.names("members") + options.names("special-members") + options.names("private-members");
    const bool takesAll =
        (options.has("members") || options.has("inherited-members")) && options.names("members").isEmpty();
    QStringList names = takesAll ? candidatesIn(job, owner, options) + listed : listed;
    names.removeDuplicates();
    QList<NamedSymbol> members;
    for (const QString& name : std::as_const(names)) {
        const Symbol symbol = asRead(job, job.library.member(owner, name));
        if (!symbol || symbol.definition->kind == Definition::Module ||
            options.names("exclude-members").contains(name))
            continue;
        // Another name for what another module defines counts as imported.
        if (owner.definition->kind == Definition::Module && symbol.module != owner.module &&
            symbol.definition->hasKeyword() && owner.module->aliases.contains(name) &&
            !listed.contains(name) && !options.has("imported-members") && !owner.module->exports &&
            !job.project.readsAsFirstRelease)
            continue;
        const python::Documentation documentation = documentationIn(job, symbol);
        const QString comment = commentOf(job, documentation.holder);
        const QStringView text =
            comment.isEmpty()
                ? documentation.holder.definition->docstring.of(documentation.holder.module->text)
                : QStringView(comment);
        const bool isSpecial = name.startsWith(u"__") && name.endsWith(u"__");
        const bool isPrivate =
            (name.startsWith(u'_') || text.contains(u":meta private:")) && !text.contains(u":meta public:");
        const bool isAdmitted = isSpecial ? options.admits("special-members", name)
                                          : !isPrivate || options.admits("private-members", name);
        const bool hasText = !text.isEmpty() || documentation.origin == python::Documentation::Computed;
        if ((isAdmitted || listed.contains(name)) &&
            (hasText || options.has("undoc-members") || options.names("members").contains(name)))
            members.append({name, symbol});
    }
    const QString order = options.value("member-order");
    if (order != u"bysource")
        std::ranges::sort(members, {}, &NamedSymbol::name);
    if (order == u"groupwise")
        std::ranges::stable_sort(members, {},
                                 [](const NamedSymbol& each) { return each.symbol.definition->kind; });
    return members;
}

Node basesOf(const Symbol& type, Place place) {
    Node paragraph(Kind::Paragraph, place);
    paragraph.add(Kind::Text, "Bases: ");
    for (const QString& base :
         type.definition->bases.isEmpty() ? QStringList{"object"} : type.definition->bases) {
        if (paragraph.children.size() > 1)
            paragraph.add(Kind::Text, ", ");
        paragraph.add(Kind::CrossReference, base.section(u'.', -1))
            .set("refdomain", "py")
            .set("reftype", "class")
            .set("reftarget", u'.' + base.section(u'.', -1));
    }
    return paragraph;
}

// `own` is what the page writes under the directive. It comes between the docstring and the members.
Node documentWithMembers(Job& job, const NamedSymbol& named, const Options& options, Place place,
                         const Nodes& own, int depth) {
    const auto& [name, symbol] = named;
    Node object = documentSymbol(job, symbol, name, place);
    Nodes& body = object.children.last().children;
    const bool isClass = symbol.definition->kind == Definition::Class;
    const QString textSource = options.value("class-doc-from");
    if (const Symbol constructor = isClass && (textSource == u"both" || textSource == u"init")
                                       ? job.library.member(symbol, "__init__")
                                       : Symbol();
        constructor && !constructor.definition->docstring.isEmpty())
        body = (textSource == u"both" ? body : Nodes()) +
               documentSymbol(job, constructor, name + ".__init__", place).children.last().children;
    if (isClass && options.has("show-inheritance"))
        body.prepend(basesOf(symbol, place));
    if (isClass && options.has("show-inheritance") && job.keepsMessages)
        body.first().set("label", basesMessage(job, symbol));
    // What a class inherits from another package has messages that only the build can see.
    if (isClass && job.keepsMessages && !job.library.isWhollyKnown(symbol))
        object.set("incomplete");
    body += own;
    const bool holdsMembers =
        (isClass || symbol.definition->kind == Definition::Module) && depth < maxMemberDepth && job.hasRoom();
    for (const NamedSymbol& member : holdsMembers ? membersOf(job, symbol, options) : QList<NamedSymbol>()) {
        if (!job.hasRoom())
            break;
        const Symbol aliased = aliasedClass(job, symbol, member.name, member.symbol);
        Node& added =
            body.emplace_back(aliased ? aliasOf(job, name + u'.' + member.name, aliased, place)
                                      : documentWithMembers(job, {name + u'.' + member.name, member.symbol},
                                                            options.forMembers(), place, {}, depth + 1));
        if (isClass)
            added.children.first().set("name", member.name).text.remove(0, name.size() + 1);
    }
    return object;
}

} // namespace

Nodes expandAutodoc(Job& job, const Node& directive) {
    QString name = directive.get("fullname");
    if (!job.library.find(name) && job.library.find(directive.get("name")))
        name = directive.get("name");
    Symbol symbol = findSymbol(job, name);
    // A package may offer a function under the name of the module that has it.
    if (symbol && directive.get("objtype") == u"module" && !job.project.readsAsFirstRelease &&
        job.library.definedName(python::symbolOf(symbol.module)) == name)
        symbol = python::symbolOf(symbol.module);
    if (!symbol)
        return Nodes{noticeFor(directive, "auto" + directive.get("objtype"), name,
                               Tr::tr("Not found in the Python sources."))} +
               directive.children;
    Node object = documentWithMembers(job, {name, symbol}, Options(job, directive), directive.place,
                                      directive.children, 0);
    if (symbol.definition->kind == Definition::Module) {
        Node target(Kind::Target, directive.place);
        if (job.keepsMessages)
            target.set("docstring-of", name).set("docstring", object.get("docstring"));
        return Nodes{target.set("module", name)} + object.children.last().children;
    }
    if (directive.has("signature"))
        object.children.first().text = name + directive.get("signature");
    if (QStringList{"exception", "decorator"}.contains(directive.get("objtype")))
        object.set("objtype", directive.get("objtype"));
    return {object};
}

Symbol findSymbol(Job& job, const QString& name) {
    return asRead(job, job.library.find(name));
}

Tree readComment(Job& job, const Symbol& symbol, const QString& name) {
    const QString text = commentOf(job, symbol);
    if (text.isEmpty())
        return {};
    job.result.texts.insert("docstring of " + name, text);
    return readText(job, symbol, text);
}

Tree readDocstring(Job& job, const Symbol& holder) {
    return readText(job, holder, python::docstringText(*holder.module, *holder.definition));
}

Node describeSymbol(python::Library& library, const Symbol& symbol, const QString& name, Place place) {
    const Definition& definition = *symbol.definition;
    const bool hasSignature =
        definition.isCalled() && (definition.hasKeyword() || !definition.signature.parameters.isEmpty());
    Node object(Kind::Object, place);
    object.set("domain", "py").set("objtype", python::kindName(definition));
    object.add(Kind::Signature, name + (hasSignature ? library.signatureOf(symbol).toString() : QString()))
        .set("name", name)
        .set("fullname", name);
    object.add(Kind::ObjectBody);
    return object;
}

Node documentSymbol(Job& job, const Symbol& symbol, const QString& name, Place place) {
    Node object = describeSymbol(job.library, symbol, name, place);
    job.added += weightOf(object);
    const auto [holder, origin] = documentationIn(job, symbol);
    job.result.texts.insert("docstring of " + name,
                            python::docstringText(*holder.module, *holder.definition));
    Tree docstring = readComment(job, holder, name);
    const bool isComment = !docstring.root.children.isEmpty();
    if (!isComment)
        docstring = readDocstring(job, holder);
    const int document = job.tree().documentNumber(holder.docstringId());
    if (job.keepsMessages) {
        job.docstrings.insert(document, isComment
                                            ? commentOf(job, holder)
                                            : python::docstringText(*holder.module, *holder.definition));
        object.set("generated").set("docstring-of", name).set("docstring", QString::number(document));
        for (Node& part : object.children)
            part.set("generated");
    }
    // A name in a docstring is looked up in the class and the module that it is shown under.
    const QString& own = symbol.definition->name;
    const QString module = own.isEmpty() ? name : name.section(u'.', 0, -2 - own.count(u'.'));
    const QString type = symbol.definition->kind == Definition::Class ? name
                         : own.contains(u'.')                         ? name.section(u'.', 0, -2)
                                                                      : QString();
    visit(docstring.root, [&](Node& node) {
        node.place.document = document;
        if (node.kind == Kind::CrossReference && node.has("module") && node.get("module").isEmpty())
            node.set("module", module).set("class", type);
    });
    object.children.last().children = docstring.root.children;
    if (origin == python::Documentation::Computed)
        object.children.last().add(noticeFor(
            object, "__doc__", {},
            Tr::tr("This text is computed when the package runs, so Diglot cannot show all of it.")));
    job.result.texts.insert("signature of " + name, object.children.first().text);
    return object;
}

} // namespace diglot::resolving
