#include "project/pages.h"

#include "project/language_marks.h"

namespace diglot {

const Page* Pages::of(const DocumentId& document) const {
    const Index number = numbers.value(document, -1);
    return number < 0 ? nullptr : &all[number];
}

Language Pages::languageOf(const DocumentId& document) const {
    const Page* page = of(document);
    const bool isChinese =
        page ? page->own(Language::Chinese) == document || page->published(Language::Chinese) == document
             : LanguageMarks::of(document.spelling()).language == Language::Chinese;
    return isChinese ? Language::Chinese : Language::English;
}

QString Pages::titleIn(Language language, const QString& path, const QString& title) const {
    const Page* page = translations.isEmpty() ? nullptr : of(path);
    return page ? translations.value(page->published(language)).titles.value(title, title) : title;
}

} // namespace diglot
