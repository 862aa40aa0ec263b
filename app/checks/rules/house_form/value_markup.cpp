#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkValueMarkup(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        for (const Language language : bothLanguages) {
            const Description& described = entry.described[language];
            for (const ListedParameter& parameter : described.parameters) {
                for (const StatedDefault& stated : parameter.defaults) {
                    const bool isCode = stated.remark.of(described.text).endsWith(u"``");
                    if (stated.remark.of(described.text).contains(u":math:") ||
                        check.otherwiseUsual("defaults-" + languageCode(language),
                                             isCode ? "code" : "plain") != u"code")
                        continue;
                    const Index quote = stated.remark.of(described.text).endsWith(u'`') ? 1 : 0;
                    const Range range{stated.range.begin - quote, stated.range.end + quote};
                    offerReplacement(
                        check.report(described.document, range,
                                     Tr::tr("This project writes a default as code, in double backquotes."),
                                     entry.entry.name),
                        (described.text[range.begin - 1].isLetter() ? " ``" : "``") + stated.value + "``",
                        false);
                }
            }
        }
    }
}

} // namespace

Rule valueMarkup() {
    return {
        "value-markup",
        Severity::Info,
        checkValueMarkup,
        QT_TRANSLATE_NOOP("Tr", "A default is plain text, in a project that writes defaults as code."),
        {"//- diglot.toml\n[habits]\ndefaults-zh = \"code\"\n//- clip_cn.rst\n.. py:function:: pkg.clip(low=0)\n\n    参数：\n        - **low** (int) - 下界。默认值： 0。\n",
         " 0。", " ``0``。"},
        Rule::LearnsHabits | Rule::RepairsMarkup};
}

} // namespace diglot::rules
