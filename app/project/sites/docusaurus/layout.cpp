#include "project/sites/docusaurus/layout.h"

#include "text/paths.h"

namespace diglot::docusaurus {

bool isMarkdown(const QString& path) {
    return path.endsWith(u".md", Qt::CaseInsensitive) || path.endsWith(u".mdx", Qt::CaseInsensitive);
}

bool isConfigurationFile(const QString& fileName) {
    static const QRegularExpression name(R"(\Adocusaurus\.config\.[cm]?[jt]s\z)");
    return fileName.startsWith(u"docusaurus") && name.match(fileName).hasMatch();
}

bool isCategoryFile(const QString& fileName) {
    return fileName == u"_category_.json" || fileName == u"_category_.yml" || fileName == u"_category_.yaml";
}

QString Layout::translationsOf(const Content& content, const SiteLanguage& language) const {
    return localeFolders.value(language.key) + u'/' + content.translatedIn;
}

Source Layout::sourceOf(const QString& path) const {
    const bool isTranslation = isWithin(localesFolder, path);
    Source source{.isOriginal = !isTranslation};
    for (const Content& content : contents) {
        if (!isTranslation) {
            if (isWithin(content.folder, path) &&
                (!source.content || content.folder.size() > source.content->folder.size()))
                source.content = &content;
            continue;
        }
        for (const SiteLanguage& language : languages.all) {
            if (const QString translations = translationsOf(content, language); isWithin(translations, path))
                return {&content, &language, relativePath(translations, path)};
        }
    }
    if (!source.content)
        return source;
    source.name = relativePath(source.content->folder, path);
    // Even the default language prefers a translation, which leaves the original to the next one.
    for (const SiteLanguage& language : languages.all) {
        if ((language.language || &language == &languages.all.first()) &&
            !pages.contains(translationsOf(*source.content, language) + u'/' + source.name)) {
            source.language = &language;
            break;
        }
    }
    return source;
}

QString Layout::shownFor(const ProjectFiles& projectFiles, const Content& content,
                         const SiteLanguage& language, const QString& name) const {
    const QString translation = joinPath(translationsOf(content, language), name);
    return projectFiles.isFile(translation) ? translation : joinPath(content.folder, name);
}

} // namespace diglot::docusaurus
