// The readers report these themselves. Here they get their explanations.
#include "checks/check.h"

namespace diglot::rules {

QList<Rule> readerRules() {
    using enum Severity;
    return {
        {"directive",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP(
             "Tr",
             "A directive cannot be used as it is written. Most often its body is not indented, so that it is empty."),
         {"//- page.rst\n.. note::\nTake care.\n", "\nTake", "\n    Take"},
         Rule::RepairsMarkup},
        {"inline-markup",
         Warning,
         nullptr,
         QT_TRANSLATE_NOOP(
             "Tr",
             "Bold, code or a role is not closed, or touches Chinese text, and is published as plain characters."),
         {"//- page_cn.rst\n这是**重点**内容。\n", "**重点**", " **重点** "},
         Rule::RepairsMarkup},

        {"indentation",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP(
             "Tr",
             "The indentation changes with no blank line before it, so the text is not laid out as it was meant."),
         {"//- page.rst\n- One.\nAfter the list.\n", "\nAfter", "\n\nAfter"}},
        {"literal-block",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "Two colons announce a block of code, but none follows."),
         {"//- page.rst\nRun this::\n\nmake html\n", "\nmake", "\n    make"}},
        {"table",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP(
             "Tr",
             "The borders of a table do not fit its cells, so the table is left out. A Chinese character takes two columns."),
         {"//- page_cn.rst\n+---+\n| 名称 |\n+---+\n", "+---+", "+------+"}},
        {"title",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "A title stands where none can, or its lines above and below differ."),
         {"//- page.rst\n=====\nTitle\n-----\n", "-----", "====="}},
        {"title-level",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "A title is underlined so that it would skip a level."),
         {"//- page.rst\nA\n====\n\nB\n----\n\nC\n====\n\nD\n~~~~\n", "~~~~", "----"}},
        {"title-underline",
         Info,
         nullptr,
         QT_TRANSLATE_NOOP("Tr",
                           "An underline is shorter than its title. A Chinese character takes two columns."),
         {"//- page_cn.rst\n快速入门\n====\n", "====", "========"},
         Rule::RepairsMarkup},
        {"target",
         Warning,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "A label is not written as two dots, an underscore, a name and a colon."),
         {"//- page.rst\n.. _start\n\nText.\n", "_start", "_start:"}},
        {"substitution",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP(
             "Tr", "Text between vertical bars names a substitution that is not defined, or cannot be."),
         {"//- page.rst\nThe size is |x| here.\n", "|x|", "``|x|``"}},
        {"nesting",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "The text is nested more deeply than Diglot reads."),
         {"//- page.md\n>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>> Deep.\n",
          ">>>>>>>>>>", ">"}},
        {"unknown-name",
         Warning,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "A role or directive is a slip away from one that Sphinx knows."),
         {"//- page.rst\n.. warnig::\n\n    Take care.\n", "warnig", "warning"}},
        {"reference",
         Error,
         nullptr,
         QT_TRANSLATE_NOOP(
             "Tr", "A link names nothing on its page, or a toctree lists a page that does not exist."),
         {"//- page.rst\nThe method add_ works in place.\n", "add_", "``add_``"}},
        {"image",
         Warning,
         nullptr,
         QT_TRANSLATE_NOOP("Tr", "An image is not in the project."),
         {"//- page.md\n![Plot](polt.svg)\n//- plot.svg\n<svg/>\n", "polt", "plot"}},
    };
}

} // namespace diglot::rules
