#include "checks/check.h"
#include "resolve/copied_examples.h"

namespace diglot::rules {
namespace {

void checkCopyFrom(Check& check) {
    const Reading& file = check.page.files.chinese;
    for (const Block& block : file.blocks) {
        if (block.node.kind != Kind::CopiedExample || !block.isOwn())
            continue;
        const QString name = block.node.get("object");
        const QString entry = file.entries.value(block.entry).name;
        const python::Symbol symbol = check.library.find(name);
        const EntryReading source = EntryReading::of(check.project, check.library, {name}, symbol);
        if (symbol && source.origin != python::Documentation::Computed &&
            !copiedExample(source.docstring.tree, block.node.get("block")))
            check.report(file.id, block.range, Tr::tr("The docstring of %1 has no such example.").arg(name),
                         entry);
        else if (!symbol && isAbsentFromCode(check.library, name))
            check.report(file.id, block.range, Tr::tr("%1 is not in the Python sources.").arg(name), entry);
    }
}

} // namespace

Rule copyFrom() {
    return {
        "copy-from",
        Severity::Error,
        checkCopyFrom,
        QT_TRANSLATE_NOOP(
            "Tr",
            "COPY-FROM names an object or an example that does not exist. Without the package's sources nothing is reported."),
        {"//- clip_cn.rst\nCOPY-FROM: pkg.clip:2\n//- pkg/__init__.py\ndef clip():\n    \"\"\"\n    Examples:\n        >>> clip()\n    \"\"\"\n",
         "clip:2", "clip"}};
}

} // namespace diglot::rules
