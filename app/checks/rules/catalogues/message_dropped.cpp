#include "checks/translated_pages.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// A number or a bullet at the start makes a list, unless it is escaped.
void offerEscape(Problem& problem, const Reading& reading) {
    static const QRegularExpression marker(R"(\A\s*(?:\(?(?:\d+|[A-Za-z#])()[.)]\s|()[-+*>#|:]))");
    static const QRegularExpression indent(R"(\A\s+)");
    const QStringView text = problem.range.of(reading.text);
    const Index begin = problem.range.begin;
    if (const auto space = indent.matchView(text); space.hasMatch()) {
        offerEdit(problem, Tr::tr("Remove the leading space"), {{begin, begin + space.capturedLength()}, {}},
                  true);
    } else if (const auto match = marker.matchView(text); match.hasMatch()) {
        const Index at =
            begin + (reading.isMarkdown() ? std::max(match.capturedStart(1), match.capturedStart(2)) : 0);
        offerEdit(problem, Tr::tr("Escape it with a backslash"), {{at, at}, "\\"}, false);
    }
}

void checkMessageDropped(Check& check) {
    forEachTranslation(check, [&check](const Reading& reading, const Translation&) {
        visit(reading.tree.root, [&](const Node& node) {
            if (node.get("dropped") == u"rest")
                check.report(
                    reading.id, node.place.range,
                    Tr::tr(
                        "Sphinx publishes only the first paragraph of this translation, and drops the rest."));
            else if (node.has("dropped"))
                offerEscape(
                    check.report(
                        reading.id, node.place.range,
                        Tr::tr(
                            "Sphinx reads this translation as a list or another block, and publishes the original instead.")),
                    reading);
        });
    });
}

} // namespace

Rule messageDropped() {
    return {
        "message-dropped",
        Severity::Warning,
        checkMessageDropped,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A translation in a catalogue does not read as one paragraph or title, so Sphinx drops it without a word."),
        {"//- conf.py\nlocale_dirs = ['locales']\n//- index.md\n# 1. Install\n//- locales/zh_CN/LC_MESSAGES/index.po\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\nmsgid \"1. Install\"\nmsgstr \"1. 安装\"\n",
         "1. 安装", "1\\\\. 安装"},
        Rule::RepairsMarkup};
}

} // namespace diglot::rules
