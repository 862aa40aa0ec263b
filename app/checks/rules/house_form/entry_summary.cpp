#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkEntrySummary(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        const Description& described = entry.described.chinese;
        if (described.blocks.size() < 2 || described.blocks[1].type != Block::Heading ||
            described.blocks[1].role != u"parameters" || !described.blocks[1].isOwn())
            continue;
        check.report(
            described.document, described.blocks[1].range,
            Tr::tr("Say what %1 does before listing its parameters.").arg(entry.entry.name.section(u'.', -1)),
            entry.entry.name);
    }
}

} // namespace

Rule entrySummary() {
    return {
        "entry-summary",
        Severity::Info,
        checkEntrySummary,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An entry begins with its parameters, where readers and summary tables expect a sentence on what it does."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    参数：\n        - **x** (float) - 输入。\n",
         "    参数：", "    限制数值。\n\n    参数："}};
}

} // namespace diglot::rules
