#include "assist/completion/completion.h"

#include "assist/completion/markup_meanings.h"
#include "assist/completion/site_names.h"
#include "assist/completion/site_paths.h"
#include "assist/navigation/link_targets.h"
#include "bilingual/glossary.h"
#include "markup/rst/directive.h"
#include "markup/rst/inlines/roles.h"
#include "markup/syntax/unfinished_markup.h"
#include "text/paths.h"

#include <QDir>

namespace diglot {
namespace {

using Choices = QList<Completion>;

Choices directives(bool isFenced) {
    Choices choices;
    for (const QString& name : rst::sphinxDirectives().keys())
        choices.append({name + (isFenced ? "}" : "::"), meaningOfDirective(name)});
    return choices;
}

Choices optionsOf(const QString& name) {
    const auto spec = rst::sphinxDirectives().find(name);
    Choices choices;
    if (spec != rst::sphinxDirectives().end()) {
        for (const QString& option :
             QString(spec->options).replace(u'*', usualOptionsOf(name)).split(u' ', Qt::SkipEmptyParts))
            choices.append({option + u':', meaningOfOption(option)});
    }
    return choices;
}

Choices roles(const char* ending) {
    Choices choices;
    for (const QString& name : rst::sphinxRoleNames() + QStringList{"math", "code", "sub", "sup"})
        choices.append({name + ending, meaningOfRole(name)});
    return choices;
}

Choices targets(const SnippetSite& site, const QString& role) {
    const auto type = referentTypeOf(role);
    const QString folder = folderOf(site.id.path);
    Choices choices;
    for (const auto& [path, facts] : site.project.pages.facts.asKeyValueRange()) {
        if (role == u"doc" && site.project.pages.languageOf(path) == site.language)
            choices.append({withoutExtension(relativePath(folder, path)), facts.title});
        for (const Referent& referent : facts.referents) {
            if (referent.type == type)
                choices.append({referent.name, referent.title.isEmpty() || referent.title == referent.name
                                                   ? path
                                                   : referent.title});
        }
    }
    return choices;
}

Choices entriesIn(const SnippetSite& site, const QString& path) {
    const auto folder = site.project.files.locate(path);
    Choices choices;
    for (const QFileInfo& file :
         folder ? QDir(*folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot) : QFileInfoList())
        choices.append({file.fileName() + (file.isDir() ? "/" : ""),
                        site.project.pages.facts.value(site.project.files.relative(file.filePath())).title});
    return choices;
}

Choices filesIn(const SnippetSite& site, const QString& written) {
    const QString path = site.id.path;
    const Site& own = site.project.siteOf(site.id);
    // A site may serve a folder of static files at its top.
    if (written.startsWith(u'/') && own.markup.flavour != Flavour::Common) {
        const QString top = own.markup.extensions.value("config:folder", own.folder).toString();
        for (const QString& folder : {joinPath(top, "static"), joinPath(own.folder, "public")}) {
            if (site.project.files.isFolder(folder))
                return entriesIn(site, joinPath(folder, u'.' + written + u'.'));
        }
    }
    return entriesIn(site, targetPath(written + u'.', path, site.project.sites.docsRootOf(path)));
}

Choices includedFiles(const SnippetSite& site, const QString& written, bool isSnippet) {
    Choices choices;
    for (const QString& folder : includedFolders(site, written, isSnippet))
        choices += entriesIn(site, folder);
    return choices;
}

// Pages as the site links them, and other files by their paths.
Choices links(const SnippetSite& site, const QString& folders, const QString& typed) {
    Choices choices = pageLinks(site, folders + typed);
    for (const Completion& file : filesIn(site, folders)) {
        if (!isPageFile(file.text) && (!file.text.endsWith(u'/') || !typed.isEmpty()))
            choices.append({folders + file.text, {}});
    }
    return choices;
}

// Hugo's `ref` names a source file, from the page or from the top of its language's content.
Choices refs(const SnippetSite& site, const QString& written) {
    QString folder = folderOf(site.id.path);
    const Site& own = site.project.siteOf(site.id);
    if (written.startsWith(u'/'))
        folder = folderOf(own.linkedFile(site.project, "/@ref//.any", site.id.path));
    return entriesIn(site, joinPath(folder, "./" + written + u'.'));
}

Choices terms(const SnippetSite& site) {
    const auto glossary = Glossary::of(site.project);
    Choices choices;
    for (const Term& term : glossary ? glossary->terms : QList<Term>()) {
        const QString chinese = term.chinese.value(0, term.english);
        choices.append(site.language == Language::Chinese ? Completion{chinese, term.english}
                                                          : Completion{term.english, chinese});
    }
    return choices;
}

Completions matching(Choices choices, const QString& typed, bool searchesWithin) {
    constexpr Index mostChoices = 50;
    const auto rankOf = [&](const Completion& choice) {
        if (choice.text.startsWith(typed, Qt::CaseInsensitive))
            return 0;
        return searchesWithin && (choice.text.contains(typed, Qt::CaseInsensitive) ||
                                  choice.description.startsWith(typed, Qt::CaseInsensitive))
                   ? 1
                   : 2;
    };
    choices.removeIf([&](const Completion& choice) { return rankOf(choice) == 2; });
    std::ranges::stable_sort(
        choices, {}, [&](const Completion& choice) { return std::pair(rankOf(choice), choice.text); });
    choices.erase(std::ranges::unique(choices, {}, &Completion::text).begin(), choices.end());
    return {typed.size(), choices.mid(0, mostChoices)};
}

} // namespace

Completions completionsAt(const SnippetSite& site) {
    const auto markup = UnfinishedMarkup::before(site, site.cursor);
    if (!markup) {
        Index begin = site.cursor;
        while (begin > 0 && site.text[begin - 1].unicode() < 128 && site.text[begin - 1].isLetter())
            --begin;
        return matching(terms(site), Range{begin, site.cursor}.of(site.text).toString(), true);
    }
    const auto& [type, owner, typed] = *markup;
    const MarkupSettings& settings = site.project.siteOf(site.id).markup;
    switch (type) {
    case UnfinishedMarkup::Link:
        return matching(links(site, owner, typed), owner + typed, true);
    case UnfinishedMarkup::Anchor:
        return matching(anchorsAt(site, owner), typed, true);
    case UnfinishedMarkup::Ref:
        return matching(refs(site, owner), typed, false);
    case UnfinishedMarkup::Include:
    case UnfinishedMarkup::Snippet:
        return matching(includedFiles(site, owner, type == UnfinishedMarkup::Snippet), typed, false);
    case UnfinishedMarkup::BlockType:
        return matching(blockTypes(settings, owner), typed, false);
    case UnfinishedMarkup::Shortcode:
        return matching(shortcodes(site), typed, false);
    case UnfinishedMarkup::Component:
        return matching(components(settings), typed, false);
    case UnfinishedMarkup::PythonName:
        return matching(pythonNames(site, owner), typed, false);
    case UnfinishedMarkup::Autoref:
        return matching(autorefNames(site), typed, true);
    case UnfinishedMarkup::Path:
        return matching(filesIn(site, owner), typed, false);
    case UnfinishedMarkup::Target:
        return matching(targets(site, owner), typed, true);
    case UnfinishedMarkup::Option:
        return matching(optionsOf(owner), typed, false);
    case UnfinishedMarkup::Role:
        return matching(formatOf(site.id) == Format::Markdown ? Choices() : roles(":`"), typed, false);
    case UnfinishedMarkup::BracedRole:
        return matching(formatOf(site.id) == Format::Markdown && settings.knowsMyst ? roles("}`") : Choices(),
                        typed, false);
    default:
        return matching(directives(type == UnfinishedMarkup::FencedDirective), typed, false);
    }
}

} // namespace diglot
