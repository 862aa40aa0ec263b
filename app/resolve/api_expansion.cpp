// Replaces autodoc, autosummary and COPY-FROM with what the Python sources say.

#include "resolve/api_messages.h"
#include "resolve/copied_examples.h"
#include "resolve/mkdocstrings/steps.h"

#include <QRegularExpression>

namespace diglot::resolving {
namespace {

using python::Symbol;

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

// Names alone, with the optional ones in square brackets.
QString shortSignature(const python::Signature& signature) {
    constexpr Index mostOptional = 3;
    QStringList required, optional;
    for (const python::Parameter& parameter : signature.parameters)
        (parameter.defaultValue.isEmpty() ? required : optional).append(parameter.name);
    if (optional.size() > mostOptional)
        optional = optional.first(mostOptional) << "…";
    return u'(' + required.join(", ") +
           (optional.isEmpty() ? QString()
                               : (required.isEmpty() ? "[" : "[, ") + optional.join(", ") + u']') +
           u')';
}

Nodes chineseSummary(Job& job, const QString& name) {
    const auto* target =
        job.project.index.references.find(Referent::Object, name, job.page().path, Language::Chinese);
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

// MindSpore's kinds of autosummary have a third column, for the platforms or for the first formula.
std::optional<Nodes> thirdCell(const Node& directive, const Node& docstring) {
    const QString kind = directive.get("directive");
    const bool wantsFormula = kind.contains(u"math");
    if (!wantsFormula && !kind.contains(u"platform"))
        return {};
    Nodes found;
    visit(docstring, [&](const Node& node) {
        if (found.isEmpty() && wantsFormula && node.kind == Kind::MathBlock)
            found = {node};
        else if (found.isEmpty() && !wantsFormula && node.get("section").toLower() == u"supported platforms")
            found = node.children.mid(1);
    });
    return found;
}

Node summaryRow(Job& job, const Node& directive, const Node& listed) {
    const QString written = listed.get("target");
    const QString plain = written.mid(written.startsWith(u'~') ? 1 : 0);
    const QString inModule = directive.get("module") + u'.' + plain;
    const QString name = job.library.find(inModule) ? inModule : plain;
    const Symbol symbol = findSymbol(job, name);
    Node docstring = symbol ? readComment(job, symbol, name).root : Node();
    if (symbol && docstring.children.isEmpty())
        docstring = readDocstring(job, job.library.documentationOf(symbol).holder).root;
    Node row(Kind::Row, listed.place);
    Node& first = row.add(Kind::Cell).add(Kind::Paragraph);
    first.add(Kind::CrossReference, written.startsWith(u'~') ? plain.section(u'.', -1) : plain)
        .set("refdomain", "py")
        .set("reftype", "obj")
        .set("reftarget", name);
    if (symbol && symbol.definition->hasKeyword() && symbol.definition->isCalled() &&
        !directive.has("nosignatures"))
        first.add(Kind::Text, shortSignature(job.library.signatureOf(symbol)));
    if (job.keepsMessages && !symbol)
        first.set("incomplete");
    if (job.keepsMessages && symbol)
        first.set("label",
                  summarizedNameMessage(first.children.first().text, name,
                                        symbol.definition->isCalled() && !directive.has("nosignatures")
                                            ? std::optional(job.library.signatureOf(symbol))
                                            : std::nullopt));
    Node& summary = row.add(Kind::Cell).add(Kind::Paragraph);
    if (const QString id = job.keepsMessages ? summaryMessage(docstring) : QString(); !id.isEmpty())
        summary.set("msgid", id).set("unwritten");
    if (job.language() == Language::Chinese && !job.keepsMessages)
        summary.children = chineseSummary(job, name);
    if (summary.children.isEmpty())
        summary.children = firstSentence(docstring);
    job.result.texts.insert("summary of " + name, summary.plainText());
    if (const auto more = thirdCell(directive, docstring))
        row.add(Kind::Cell).children = *more;
    visit(row, [&listed](Node& node) { node.place = listed.place; });
    return row;
}

Node expandAutosummary(Job& job, const Node& directive) {
    Node table(Kind::Table, directive.place);
    // The pages that the build writes for its names may share this page's catalogue.
    if (job.keepsMessages && directive.has("toctree"))
        table.set("incomplete");
    Node& body = table.addClass("summary").add(Kind::TableGroup).add(Kind::TableBody);
    for (const Node& listed : directive.children)
        body.add(summaryRow(job, directive, listed));
    return table;
}

Node expandCopiedExample(Job& job, const Node& directive) {
    const Symbol symbol = job.library.find(directive.get("object"));
    const auto code = symbol ? copiedExample(readDocstring(job, job.library.documentationOf(symbol).holder),
                                             directive.get("block"))
                             : std::nullopt;
    const QString written = directive.text.section(u':', 1).trimmed();
    if (!code)
        return noticeFor(directive, "COPY-FROM", written,
                         symbol ? Tr::tr("The docstring has no such example.")
                                : Tr::tr("Not found in the Python sources."));
    job.result.texts.insert("example of " + written, *code);
    return Node(Kind::LiteralBlock, directive.place, *code).set("language", "python");
}

// What a docstring brings in is not expanded again, so a docstring that names itself ends here.
void expandChildren(Job& job, Node& parent) {
    const auto isDirective = [](const Node& node) {
        return node.kind == Kind::Autodoc || node.kind == Kind::Autosummary ||
               node.kind == Kind::CopiedExample;
    };
    for (Index at = 0; at < parent.children.size(); ++at) {
        if (!parent.children.at(at).children.isEmpty())
            expandChildren(job, parent.children[at]);
    }
    if (std::ranges::none_of(std::as_const(parent.children), isDirective))
        return;
    Nodes expanded;
    for (Node& node : parent.children) {
        if (!job.hasRoom())
            break;
        if (node.kind == Kind::Autodoc)
            expanded += node.has("mkdocstrings") ? expandShownObject(job, node) : expandAutodoc(job, node);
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

Node noticeFor(const Node& directive, const QString& name, const QString& argument, const QString& text) {
    Node box(Kind::Unknown, directive.place);
    box.set("name", name).set("argument", argument).add(Kind::Paragraph, text);
    return box;
}

void expandApi(Job& job) {
    expandChildren(job, job.tree().root);
}

} // namespace diglot::resolving
