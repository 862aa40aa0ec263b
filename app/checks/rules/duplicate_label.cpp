#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkDuplicateLabel(Check& check) {
    for (const Language language : bothLanguages) {
        const Reading& file = check.page.files[language];
        QSet<QString> seen;
        visit(file.tree.root, [&](const Node& node) {
            // A target within a paragraph belongs to its page alone.
            const bool isLabel = node.kind == Kind::Target && node.place.document == 0 &&
                                 !node.has("refuri") && !node.has("refname") && node.text.isEmpty() &&
                                 node.children.isEmpty();
            for (const QString& name : isLabel ? node.names() : QStringList()) {
                // The two languages are built apart, and so are separate docs folders.
                QStringList others = check.project.index.documentsWith(Referent::Label, name, language);
                others.removeIf([&](const QString& path) {
                    return path == file.address ||
                           check.project.sphinxFolderOf(path) != check.project.sphinxFolderOf(file.address);
                });
                if (seen.contains(name))
                    check.report(file.address, node.place.range,
                                 Tr::tr("The label “%1” stands twice on this page.").arg(name));
                else if (!others.isEmpty())
                    check.report(file.address, node.place.range,
                                 Tr::tr("The label “%1” is also in %2, so links to it may lead there.")
                                     .arg(name, others.first()));
                seen.insert(name);
            }
        });
    }
}

} // namespace

Rule duplicateLabel() {
    return {"duplicate-label",
            Severity::Warning,
            checkDuplicateLabel,
            QT_TRANSLATE_NOOP(
                "Tr",
                "Two places in one language have the same label, so a link to it leads to only one of them."),
            {"//- one.rst\n.. _overview:\n\nOne\n===\n//- two.rst\n.. _overview:\n\nTwo\n===\n",
             "overview:\n\nTwo", "two:\n\nTwo"}};
}

} // namespace diglot::rules
