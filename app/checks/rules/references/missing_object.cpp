#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkMissingObject(Check& check) {
    for (const Language language : bothLanguages) {
        const Reading& file = check.page.files[language];
        const auto require = [&](const QString& name, Range range) {
            if (!check.library.find(name) && isAbsentFromCode(check.library, name))
                check.report(file.id, firstLineOf(file.text, range),
                             Tr::tr("%1 is not in the Python sources.").arg(name), name);
        };
        for (const Block& block : file.blocks) {
            const Node& node = block.node;
            if (block.type == Block::Signature && block.entry >= 0 && block.isOwn() &&
                node.get("fullname").size() + block.depth > 0)
                require(file.entries[block.entry].name, block.range);
            else if (node.kind == Kind::Autodoc && block.isOwn() && !check.library.find(node.get("name")))
                require(node.get("fullname"), block.range);
            const QStringList names =
                node.kind == Kind::Autosummary && block.isOwn() ? summarizedNames(node) : QStringList();
            for (Index at = 0; at < names.size(); ++at)
                require(names[at], node.children[at].place.range);
        }
    }
}

} // namespace

Rule missingObject() {
    return {
        "missing-object",
        Severity::Error,
        checkMissingObject,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An entry, an autodoc directive or an autosummary list names something that the package no longer has. Without the package's sources nothing is reported."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clamp()\n//- pkg/__init__.py\ndef clip():\n    pass\n",
         "clamp", "clip"}};
}

} // namespace diglot::rules
