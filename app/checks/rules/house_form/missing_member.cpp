#include "checks/check.h"
#include "python/public_names.h"

namespace diglot::rules {
namespace {

void checkMissingMember(Check& check) {
    QSet<QString> described;
    for (const EntryReading& entry : check.page.entries)
        described.insert(entry.entry.name);
    for (const EntryReading& entry : check.page.entries) {
        const Description& chinese = entry.described.chinese;
        if (chinese.blocks.isEmpty() || !entry.symbol ||
            entry.symbol.definition->kind != python::Definition::Class)
            continue;
        // Under a base from another package, the methods may all be hooks that the base describes.
        const auto isMember = [&entry](const QString& name) {
            return name.startsWith(entry.entry.name + u'.');
        };
        if (!check.library.isWhollyKnown(entry.symbol) && std::ranges::none_of(described, isMember))
            continue;
        for (const auto& [name, member] : python::publicMembersOf(check.library, entry.symbol, false)) {
            if (member.definition->kind == python::Definition::Variable ||
                member.definition->docstring.isEmpty())
                continue;
            // What a base class has too is described there.
            const bool overrides = std::ranges::any_of(
                check.library.lineageOf(entry.symbol).mid(1),
                [&](const python::Symbol& base) { return bool(check.library.member(base, name)); });
            const QString qualified = entry.entry.name + u'.' + name;
            const bool isThere =
                described.contains(qualified) || check.project.pages.of(member.docstringId());
            if (!overrides &&
                check.otherwiseUsual("members-zh", isThere ? "described" : "omitted") == u"described")
                check.report(chinese.document, firstLineOf(chinese.text, chinese.blocks.first().range),
                             Tr::tr("“%1” has a docstring, but is not on the Chinese page.").arg(name),
                             qualified);
        }
    }
}

} // namespace

Rule missingMember() {
    return {
        "missing-member",
        Severity::Warning,
        checkMissingMember,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A public method or property has a docstring and no Chinese entry, in a project whose Chinese pages describe them."),
        {"//- diglot.toml\n[habits]\nmembers-zh = \"described\"\n//- gate_cn.rst\n.. py:class:: pkg.Gate()\n\n    量子门。\n//- pkg/__init__.py\nclass Gate:\n    def on(self):\n        \"\"\"Place it.\"\"\"\n",
         "量子门。\n", "量子门。\n\n    .. py:method:: on()\n"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
