#include "checks/lone_blocks.h"

namespace diglot::rules {
namespace {

void checkParityLinks(Check& check) {
    for (const auto& [part, link, only] :
         ingredientDifferences(check, [](const Ingredients& found) { return found.webLinks; })) {
        if (!only.chinese.isEmpty() && !only.english.isEmpty()) {
            reportLinked(check, *part, link, Language::Chinese,
                         Tr::tr("The links here lead to different places in the two languages."));
        } else {
            const Language language = only.chinese.isEmpty() ? Language::English : Language::Chinese;
            reportLinked(check, *part, link, language,
                         Tr::tr("A link here is in %1 only.").arg(languageName(language)));
        }
    }
}

} // namespace

Rule parityLinks() {
    return {
        "parity-links",
        Severity::Info,
        checkParityLinks,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A link to the web is in one language only, or leads elsewhere. Parts of an address that name a language are ignored."),
        {"//- guide_cn.md\n见[手册](https://example.org/zh/manual)。\n//- guide_en.md\nSee the [manual](https://example.org/en/old).\n",
         "en/old", "en/manual"}};
}

} // namespace diglot::rules
