// Replaces autodoc, autosummary and COPY-FROM with what the Python sources say.

#include "python/docstring.h"
#include "resolve/steps.h"

#include <QRegularExpression>

namespace diglot::resolving {
namespace {

using python::Definition;
using python::Symbol;

// A docstring is read with the roles of the page that shows it, which has the prolog already.
Tree readDocstring(const Job& job, const Symbol& symbol) {
    ReadOptions options{true, {}, {}, job.project.sphinxSettingsOf(job.result.tree.documents.first())};
    options.settings.prolog = options.settings.epilog = QString();
    return readDocument(symbol.address(), python::docstringText(*symbol.module, *symbol.definition), options);
}

Node notice(const Node& directive, const QString& name, const QString& argument, const QString& text) {
    Node box(Kind::Unknown, directive.place);
    box.set("name", name).set("argument", argument).add(Kind::Paragraph, text);
    return box;
}

QStringList listedNames(const QString& option) {
    return QString(option).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
}

QStringList memberNames(const Symbol& owner, const Node& directive) {
    QStringList names = listedNames(directive.get("members"));
    const bool isModule = owner.definition->kind == Definition::Module;
    if (names.isEmpty() && isModule && owner.module->exported) {
        names = *owner.module->exported;
    } else if (names.isEmpty()) {
        const QString prefix = isModule ? QString() : owner.definition->name + u'.';
        for (const Definition& each : owner.module->definitions) {
            const QString name = each.name.mid(prefix.size());
            if (each.name.startsWith(prefix) && !name.isEmpty() && !name.startsWith(u'_') &&
                !name.contains(u'.'))
                names.append(name);
        }
    }
    names.sort();
    names.removeDuplicates();
    const QStringList excluded = listedNames(directive.get("exclude-members"));
    names.removeIf([&excluded](const QString& name) { return excluded.contains(name); });
    return names;
}

void addMembers(Job& job, const Symbol& owner, const QString& ownerName, Node directive, Node& body,
                int depth) {
    const QStringList names = memberNames(owner, directive);
    directive.set("members", {});
    for (const QString& name : names) {
        const Symbol symbol = job.library.member(owner, name);
        if (!symbol || symbol.definition->kind == Definition::Module ||
            (symbol.definition->docstring.isEmpty() && !directive.has("undoc-members")))
            continue;
        Node& member = body.add(documentSymbol(job, symbol, ownerName + u'.' + name, directive.place));
        if (owner.definition->kind == Definition::Class)
            member.children.first().set("name", name).text.remove(0, ownerName.size() + 1);
        if (symbol.definition->kind == Definition::Class && depth < maxNesting)
            addMembers(job, symbol, ownerName + u'.' + name, directive, member.children.last(), depth + 1);
    }
}

Nodes expandAutodoc(Job& job, const Node& directive) {
    QString name = directive.get("fullname");
    if (!job.library.find(name) && job.library.find(directive.get("name")))
        name = directive.get("name");
    const Symbol symbol = job.library.find(name);
    if (!symbol)
        return Nodes{notice(directive, "auto" + directive.get("objtype"), name,
                            Tr::tr("Not found in the Python sources."))} +
               directive.children;
    Node object = documentSymbol(job, symbol, name, directive.place);
    Node& body = object.children.last();
    body.children += directive.children;
    if (directive.has("members"))
        addMembers(job, symbol, name, directive, body, 0);
    if (symbol.definition->kind != Definition::Module)
        return {object};
    return Nodes{Node(Kind::Target, directive.place).set("module", name)} + body.children;
}

// The first sentence of a description, with its markup.
Nodes firstSentence(const Node& description) {
    static const QRegularExpression stop(R"(。|\.(?=\s|\z))");
    const Node* paragraph = description.child(Kind::Paragraph);
    Nodes sentence;
    for (Node node : paragraph ? paragraph->children : Nodes()) {
        const auto end = stop.match(node.kind == Kind::Text ? node.text : QString());
        node.text = node.text.left(end.hasMatch() ? end.capturedEnd() : -1);
        sentence.append(node);
        if (end.hasMatch())
            break;
    }
    return sentence;
}

Nodes chineseSummary(Job& job, const QString& name) {
    const auto* target =
        job.project.index.find(Referent::Object, name, job.tree().documents.first(), Language::Chinese);
    const auto text = target && target->language == Language::Chinese
                          ? job.project.files.text(target->document)
                          : Failure();
    if (!text)
        return {};
    // The description is within the directive in one dialect, and follows it in the other.
    bool isPastSignature = false;
    Node description;
    const Tree tree = readDocument(target->document, *text, {});
    visit(tree.root, [&](const Node& node) {
        isPastSignature = isPastSignature || node.get("fullname") == name;
        if (isPastSignature && node.kind == Kind::Paragraph && description.children.isEmpty())
            description.add(node);
    });
    return firstSentence(description);
}

Node expandAutosummary(Job& job, const Node& directive) {
    Node table(Kind::Table, directive.place);
    Node& body = table.addClass("summary").add(Kind::TableGroup).add(Kind::TableBody);
    for (const Node& listed : directive.children) {
        const QString written = listed.get("target");
        const QString plain = written.mid(written.startsWith(u'~') ? 1 : 0);
        const QString inModule = directive.get("module") + u'.' + plain;
        const QString name = job.library.find(inModule) ? inModule : plain;
        Node summary(Kind::Paragraph, listed.place);
        if (job.language() == Language::Chinese)
            summary.children = chineseSummary(job, name);
        if (const Symbol symbol = summary.children.isEmpty() ? job.library.find(name) : Symbol())
            summary.children = firstSentence(readDocstring(job, symbol).root);
        visit(summary, [&listed](Node& node) { node.place = listed.place; });
        job.result.texts.insert("summary of " + name, summary.plainText());
        Node& row = body.add({Kind::Row, listed.place});
        row.add(Kind::Cell)
            .add(Kind::Paragraph)
            .add(Kind::CrossReference, written.startsWith(u'~') ? plain.section(u'.', -1) : plain)
            .set("refdomain", "py")
            .set("reftype", "obj")
            .set("reftarget", name);
        row.add(Kind::Cell).add(std::move(summary));
    }
    return table;
}

// The first block under Examples, or the one that `block` names or numbers.
std::optional<QString> findExample(const Tree& docstring, const QString& block) {
    Nodes all;
    Nodes examples;
    const auto collect = [](const Node& root, Nodes& blocks) {
        visit(root, [&blocks](const Node& node) {
            if (node.kind == Kind::DoctestBlock ||
                (node.kind == Kind::LiteralBlock && node.get("language").startsWith(u"py")))
                blocks.append(node);
        });
    };
    collect(docstring.root, all);
    for (const Node& section : docstring.root.children) {
        if (section.get("role") == u"examples")
            collect(section, examples);
    }
    for (const Node& code : std::as_const(all)) {
        if (code.names().contains(normalizedName(block)))
            return code.text;
    }
    const Nodes& counted = block.isEmpty() ? examples : all;
    const Index number = block.isEmpty() ? 1 : block.toInt();
    return number >= 1 && number <= counted.size() ? std::optional(counted[number - 1].text) : std::nullopt;
}

Node expandCopiedExample(Job& job, const Node& directive) {
    static const QRegularExpression forTests(R"(^ *>>>(?: *# *(?:x?doctest):.*)?(?:\n|\z)| *# type:.*)",
                                             QRegularExpression::MultilineOption);
    const Symbol symbol = job.library.find(directive.get("object"));
    auto code = symbol ? findExample(readDocstring(job, symbol), directive.get("block")) : std::nullopt;
    const QString written = directive.text.section(u':', 1).trimmed();
    if (!code)
        return notice(directive, "COPY-FROM", written,
                      symbol ? Tr::tr("The docstring has no such example.")
                             : Tr::tr("Not found in the Python sources."));
    Node block(Kind::LiteralBlock, directive.place, code->remove(forTests).trimmed());
    job.result.texts.insert("example of " + written, block.text);
    return block.set("language", "python");
}

// What a docstring brings in is not expanded again, so a docstring that names itself ends here.
void expandChildren(Job& job, Node& parent) {
    Nodes expanded;
    for (Node& node : parent.children) {
        expandChildren(job, node);
        if (node.kind == Kind::Autodoc)
            expanded += expandAutodoc(job, node);
        else if (node.kind == Kind::Autosummary)
            expanded.append(expandAutosummary(job, node));
        else if (node.kind == Kind::CopiedExample)
            expanded.append(expandCopiedExample(job, node));
        else
            expanded.append(std::move(node));
    }
    parent.children = expanded;
}

} // namespace

Node describeSymbol(python::Library& library, const Symbol& symbol, const QString& name, Place place) {
    constexpr std::array types{"module", "class", "function", "method", "property"};
    const Definition::Kind kind = symbol.definition->kind;
    const bool isCalled = kind != Definition::Module && kind != Definition::Property;
    Node object(Kind::Object, place);
    object.set("domain", "py").set("objtype", types[kind]);
    object.add(Kind::Signature, name + (isCalled ? library.signatureOf(symbol).toString() : QString()))
        .set("name", name)
        .set("fullname", name);
    object.add(Kind::ObjectBody);
    return object;
}

Node documentSymbol(Job& job, const Symbol& symbol, const QString& name, Place place) {
    Node object = describeSymbol(job.library, symbol, name, place);
    Tree docstring = readDocstring(job, symbol);
    const int document = job.tree().documentNumber(symbol.address());
    visit(docstring.root, [document](Node& node) { node.place.document = document; });
    object.children.last().children = docstring.root.children;
    job.result.texts.insert("docstring of " + name,
                            python::docstringText(*symbol.module, *symbol.definition));
    job.result.texts.insert("signature of " + name, object.children.first().text);
    return object;
}

void expandApi(Job& job) {
    expandChildren(job, job.tree().root);
}

} // namespace diglot::resolving
