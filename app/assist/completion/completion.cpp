#include "assist/completion/completion.h"

#include "assist/completion/markup_meanings.h"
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

Choices filesIn(const SnippetSite& site, const QString& written) {
    const QString path = site.id.path;
    const auto folder =
        site.project.files.locate(targetPath(written + u'.', path, site.project.sites.docsRootOf(path)));
    Choices choices;
    for (const QFileInfo& file :
         folder ? QDir(*folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot) : QFileInfoList())
        choices.append({file.fileName() + (file.isDir() ? "/" : ""),
                        site.project.pages.facts.value(site.project.files.relative(file.filePath())).title});
    return choices;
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
    switch (type) {
    case UnfinishedMarkup::Path:
        return matching(filesIn(site, owner), typed, false);
    case UnfinishedMarkup::Target:
        return matching(targets(site, owner), typed, true);
    case UnfinishedMarkup::Option:
        return matching(optionsOf(owner), typed, false);
    case UnfinishedMarkup::Role:
        return matching(formatOf(site.id) == Format::Markdown ? Choices() : roles(":`"), typed, false);
    case UnfinishedMarkup::BracedRole:
        return matching(formatOf(site.id) == Format::Markdown && site.project.siteOf(site.id).markup.knowsMyst
                            ? roles("}`")
                            : Choices(),
                        typed, false);
    default:
        return matching(directives(type == UnfinishedMarkup::FencedDirective), typed, false);
    }
}

} // namespace diglot
