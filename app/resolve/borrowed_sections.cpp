// In some dialects a Chinese entry has no examples of its own, and is published with those of its docstring.
#include "resolve/steps.h"

namespace diglot::resolving {
namespace {

bool hasSection(const Dialect& dialect, const Node& body, const QString& role) {
    return std::ranges::any_of(body.children, [&](const Node& node) {
        bool opensIt = false;
        visit(node, [&](const Node& each) {
            opensIt |=
                (each.kind == Kind::Term || each.kind == Kind::Paragraph || each.kind == Kind::Rubric) &&
                dialect.roleOfTitle(each.plainText()) == role;
        });
        return opensIt && node.kind != Kind::Object;
    });
}

void borrowFor(Job& job, Node& object, const QStringList& roles) {
    const Dialect& dialect = job.project.settings.dialect;
    const python::Symbol symbol = job.library.find(object.children.first().get("fullname"));
    if (!symbol)
        return;
    const python::Symbol holder = job.library.documentationOf(symbol).holder;
    Node& body = object.children.last();
    // They come before the members.
    Index at =
        std::ranges::find(std::as_const(body.children), Kind::Object, &Node::kind) - body.children.cbegin();
    for (Node section : readDocstring(job, holder).root.children) {
        const QString role =
            section.kind == Kind::DocSection ? dialect.roleOfTitle(section.get("section")) : QString();
        if (!roles.contains(role) || hasSection(dialect, body, role))
            continue;
        section.children.first().text =
            dialect.titleOfRole(role, Language::Chinese) +
            (dialect.snippets.value("entry.section").contains(u"{{title}}：") ? "：" : "");
        section.children.first().children.clear();
        visit(section, [document = job.tree().documentNumber(holder.docstringId())](Node& node) {
            node.place.document = document;
        });
        body.children.insert(at++, section);
    }
}

} // namespace

void borrowSections(Job& job) {
    const Habits& habits = job.project.settings.habits;
    QStringList roles{"examples", "platforms"};
    roles.removeIf([&habits](const QString& role) {
        return habits.declared.value("section-" + role, habits.assumed.value("section-" + role)) != u"absent";
    });
    if (roles.isEmpty() || job.language() != Language::Chinese || job.project.readsAsFirstRelease)
        return;
    const auto isOwnEntry = [](const Node& node) {
        return node.kind == Kind::Object && node.get("domain") == u"py" &&
               node.children.first().has("fullname");
    };
    visitWanted(job.tree().root, isOwnEntry, [&](Node& object) { borrowFor(job, object, roles); });
}

} // namespace diglot::resolving
