// The readers report front matter that cannot be read.
#include "checks/check.h"

namespace diglot::rules {
namespace {

// Set in one language only, a value may still say what the other has by default.
bool changesAddress(const Project& project, const Reading& file, const QString& key) {
    const Site& site = project.sites.of(file.id.path);
    Data without = file.tree.frontMatter;
    without.items.removeIf([&key](const Data& member) { return member.key == key; });
    return site.addressesOf(file.id.path, file.tree.frontMatter).value(0) !=
           site.addressesOf(file.id.path, without).value(0);
}

bool isBroken(const Reading& file) {
    return std::ranges::find(file.tree.problems, u"front-matter"_s, &Problem::rule) !=
           file.tree.problems.end();
}

void compareName(Check& check, const QString& key) {
    const auto& files = check.page.files;
    const PerLanguage<Data> values{files.chinese.tree.frontMatter[key], files.english.tree.frontMatter[key]};
    if (values.chinese.text == values.english.text)
        return;
    const Language language = values.chinese ? Language::Chinese : Language::English;
    const Language other = otherLanguage(language);
    const Data& value = values[language];
    if (values[other]) {
        Problem& problem = check.report(
            files[language].id, value.range,
            Tr::tr("The “%1” is “%2” here and “%3” in English, so the languages do not lead to each other.")
                .arg(key, excerpt(value.text), excerpt(values[other].text)));
        offerReplacement(problem, values[other].range.of(files[other].text).toString(), false);
    } else if (changesAddress(check.project, files[language], key)) {
        check.report(files[language].id, {value.keyRange.begin, value.range.end},
                     Tr::tr("The “%1” is set in %2 only, so the languages have different addresses.")
                         .arg(key, languageName(language)));
    }
}

void checkFrontMatter(Check& check) {
    const auto& [chinese, english] = check.page.files;
    if (!chinese || !english || isBroken(chinese) || isBroken(english))
        return;
    for (const char* key : {"id", "slug"})
        compareName(check, key);
}

} // namespace

Rule frontMatter() {
    return {"front-matter",
            Severity::Warning,
            checkFrontMatter,
            QT_TRANSLATE_NOOP(
                "Tr",
                "A page's front matter cannot be read, or its “slug” or “id” differs between the languages."),
            {"//- mkdocs.yml\nsite_name: Manual\n//- docs/guide_cn.md\n---\nslug: zhinan\n---\n# 指南\n"
             "//- docs/guide_en.md\n---\nslug: guide\n---\n# Guide\n",
             "zhinan", "guide"}};
}

} // namespace diglot::rules
