#include "assist/completion.h"

#include "assist/link_targets.h"
#include "assist/markup_meanings.h"
#include "bilingual/glossary.h"
#include "markup/rst/directive.h"
#include "markup/rst/roles.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace diglot {
namespace {

using Choices = QList<Completion>;

// The last group of each is what has been typed.
const QRegularExpression directiveName(R"(\A\s*(\.\. |(?:```+|:::+)\{)([a-z][\w:-]*)\z)");
const QRegularExpression optionName(R"(\A\s*:([a-z-]*)\z)");
const QRegularExpression roleName(R"((?<![\w`:/]):([a-z][a-z:]*)\z)");
const QRegularExpression roleTarget(R"([:{](?:py:)?([a-z]+)[:}]`(?:[^`<]*<)?~?([^`<>]*)\z)");
const QRegularExpression
    filePath(R"((?:(?:image|figure|include)(?:::|\}) |\]\(|:download:`)([^\s`)]*?)([^\s`)/]*)\z)");

Choices directives(bool isFenced) {
    Choices choices;
    for (const QString& name : rst::sphinxDirectives().keys())
        choices.append({name + (isFenced ? "}" : "::"), meaningOfDirective(name)});
    return choices;
}

Choices optionsOfDirectiveAbove(const SnippetSite& site) {
    static const QRegularExpression head(R"(\A\s*(?:\.\. ([\w:-]+)::|(?:```+|:::+)\{([\w:-]+)\}))");
    Range line = lineAt(site.text, site.cursor);
    while (line.begin > 0 && line.of(site.text).trimmed().startsWith(u':') &&
           !head.matchView(line.of(site.text)).hasMatch())
        line = lineAt(site.text, line.begin - 1);
    const auto match = head.matchView(line.of(site.text));
    const QString name = match.captured(1) + match.captured(2);
    const auto spec = rst::sphinxDirectives().find(name);
    Choices choices;
    if (spec != rst::sphinxDirectives().end()) {
        for (const QString& option :
             QString(spec->options).replace(u'*', usualOptionsOf(name)).split(u' ', Qt::SkipEmptyParts))
            choices.append({option + u':', meaningOfOption(option)});
    }
    return choices;
}

Choices roles() {
    Choices choices;
    for (const QString& name : rst::sphinxRoleNames() + QStringList{"math", "code", "sub", "sup"})
        choices.append({name + ":`", meaningOfRole(name)});
    return choices;
}

Choices targets(const SnippetSite& site, const QString& role) {
    const auto type = referentTypeOf(role);
    const QString folder = folderOf(Address::parse(site.address).path);
    Choices choices;
    for (const auto& [path, facts] : site.project.facts.asKeyValueRange()) {
        if (role == u"doc" && site.project.languageOf(path) == site.language)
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
    const QString path = Address::parse(site.address).path;
    const auto folder =
        site.project.files.locate(targetPath(written + u'.', path, site.project.docsRootOf(path)));
    Choices choices;
    for (const QFileInfo& file :
         folder ? QDir(*folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot) : QFileInfoList())
        choices.append({file.fileName() + (file.isDir() ? "/" : ""),
                        site.project.facts.value(site.project.files.relative(file.filePath())).title});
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

bool invitesCompletion(QStringView lineSoFar) {
    return std::ranges::any_of(
        std::array{&directiveName, &optionName, &roleName, &roleTarget, &filePath},
        [lineSoFar](const QRegularExpression* each) { return each->matchView(lineSoFar).hasMatch(); });
}

Completions completionsAt(const SnippetSite& site) {
    static const QRegularExpression word(R"([A-Za-z]*\z)");
    const QString line = Range{lineAt(site.text, site.cursor).begin, site.cursor}.of(site.text).toString();
    if (const auto match = filePath.match(line); match.hasMatch())
        return matching(filesIn(site, match.captured(1)), match.captured(2), false);
    if (const auto match = roleTarget.match(line); match.hasMatch())
        return matching(targets(site, match.captured(1)), match.captured(2), true);
    if (const auto match = directiveName.match(line); match.hasMatch())
        return matching(directives(match.captured(1).endsWith(u'{')), match.captured(2), false);
    if (const auto match = optionName.match(line); match.hasMatch()) {
        if (const Choices options = optionsOfDirectiveAbove(site);
            !options.isEmpty() || match.capturedLength(1) == 0)
            return matching(options, match.captured(1), false);
    }
    if (const auto match = roleName.match(line); match.hasMatch())
        return matching(formatOf(site.address) == Format::Markdown ? Choices() : roles(), match.captured(1),
                        false);
    return matching(terms(site), word.match(line).captured(), true);
}

} // namespace diglot
