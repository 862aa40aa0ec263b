#include "checks/translated_pages.h"

namespace diglot::rules {
namespace {

void checkCatalogueSyntax(Check& check) {
    forEachTranslation(check, [&check](const Reading& reading, const Translation& translation) {
        for (const CatalogueFlaw& flaw : translation.catalogue->flaws)
            check.report(reading.id.path, flaw.range, flaw.message);
    });
}

} // namespace

Rule catalogueSyntax() {
    return {
        "catalogue-syntax",
        Severity::Warning,
        checkCatalogueSyntax,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A catalogue has a mistake that gettext’s tools reject and Sphinx reads past, such as a line without quotes or a message that is defined twice."),
        {"//- conf.py\nlocale_dirs = ['locales']\n//- index.rst\nRead this first.\n//- locales/zh_CN/LC_MESSAGES/index.po\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\nmsgid \"Read this first.\"\nmsgstr \"请先阅读\"\n本页。\n",
         "\n本页。", "\n\"本页。\""}};
}

} // namespace diglot::rules
