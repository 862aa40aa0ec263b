#include "checks/links/page_links.h"

namespace diglot::rules {
namespace {

void checkLinkLanguage(Check& check) {
    for (const Reading* reading : check.documents) {
        for (const PageLink& link : pageLinksOf(check, *reading)) {
            if (!link.straysFromLanguage(check.project))
                continue;
            const QString message =
                reading->language == Language::Chinese
                    ? Tr::tr("This link leads to the English page, though there is a Chinese one.")
                    : Tr::tr("This link leads to the Chinese page, though there is an English one.");
            link.offer(check.project, link.report(check, message),
                       inLanguage(check.project, link.destination, reading->language));
        }
    }
}

} // namespace

Rule linkLanguage() {
    return {
        "link-language",
        Severity::Warning,
        checkLinkLanguage,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A link on a Markdown site leads into the other language, though the page exists in its own. A link to the page's own counterpart, or one whose words name a language, is left alone."),
        {"//- mkdocs.yml\nplugins:\n  - i18n:\n      languages: [{locale: en, default: true}, {locale: zh}]\n"
         "//- docs/index.zh.md\n# 首页\n\n请看[指南](/guide/)。\n//- docs/guide.md\n# Guide\n//- docs/guide.zh.md\n# 指南\n",
         "(/guide/)", "(/zh/guide/)"}};
}

} // namespace diglot::rules
