#include "assist/api/example_forms.h"
#include "checks/check.h"
#include "markup/read.h"

namespace diglot::rules {
namespace {

void checkExampleStyle(Check& check) {
    for (const Reading* reading : check.documents) {
        QSet<QString> seen;
        for (const Block& block : formatOf(reading->id) == Format::Docstring ? reading->blocks : Blocks()) {
            const bool isSession = block.node.kind == Kind::DoctestBlock;
            if (block.role != u"examples" || block.type != Block::Code ||
                !(isSession || block.node.get("language").startsWith(u"py")))
                continue;
            const QString form = isSession ? "doctest" : "block";
            const bool hasPrompts = block.node.text.contains(u">>>");
            const Range line = firstLineOf(reading->text, block.range);
            if (!isSession &&
                check.otherwiseUsual("example-prompts", hasPrompts ? "written" : "omitted") == u"written" &&
                check.project.settings.habits.commonest("example-form") == u"block")
                check.report(reading->id, line, Tr::tr("This project's examples have “>>>” prompts."));
            if (seen.contains(form) ||
                (seen.insert(form), check.otherwiseUsual("example-form", form).isEmpty()))
                continue;
            Problem& problem = check.report(
                reading->id, line,
                isSession
                    ? Tr::tr("This project puts its examples in a code-block.")
                    : Tr::tr("This project writes its examples as “>>>” sessions, with no code-block."));
            if (const auto edit = convertedExample(
                    *reading, block.range.begin,
                    check.project.settings.habits.commonest("example-prompts") != u"omitted"))
                offerEdit(problem, Tr::tr("Convert the example"), *edit, false);
        }
        for (const Node& node :
             formatOf(reading->id) == Format::Docstring ? reading->tree.root.children : Nodes()) {
            if (node.get("role") == u"parameters" || node.kind == Kind::FieldList)
                check.otherwiseUsual("docstring-style",
                                     node.kind == Kind::FieldList ? u"fields"_s : node.get("style"));
        }
    }
}

} // namespace

Rule exampleStyle() {
    return {
        "example-style",
        Severity::Info,
        checkExampleStyle,
        QT_TRANSLATE_NOOP(
            "Tr",
            "An example is a code-block where the project writes sessions with prompts, or the other way round."),
        {"//- maths.py\ndef one():\n    \"\"\"\n    Examples:\n        .. code-block:: python\n\n            one()\n    \"\"\"\n",
         ".. code-block:: python\n\n            one", ">>> one"},
        Rule::LearnsHabits | Rule::RepairsMarkup};
}

} // namespace diglot::rules
