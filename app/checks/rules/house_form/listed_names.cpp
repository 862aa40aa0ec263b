#include "checks/check.h"
#include "text/line_index.h"

namespace diglot::rules {
namespace {

struct ListedLine {
    QString name;
    Range range;
};

QList<ListedLine> summarizedIn(const Reading& file) {
    QList<ListedLine> lines;
    for (const Block& block : file.blocks) {
        const QStringList names = block.node.kind == Kind::Autosummary && block.isOwn()
                                      ? summarizedNames(block.node)
                                      : QStringList();
        for (Index at = 0; at < names.size(); ++at)
            lines.append({names[at], block.node.children[at].place.range});
    }
    return lines;
}

// Lists that name nearly all that a module offers are meant to name the rest too.
void reportUnlistedNames(Check& check, const Reading& file, const QList<ListedLine>& lines) {
    QMap<QString, QList<ListedLine>> byModule;
    for (const ListedLine& line : lines)
        byModule[line.name.section(u'.', 0, -2)].append(line);
    for (const auto& [name, listed] : byModule.asKeyValueRange()) {
        const python::Symbol module = check.library.find(name);
        if (!module || module.definition->kind != python::Definition::Module)
            continue;
        QStringList unlisted = check.library.exportsOf(module).value_or(QStringList());
        unlisted.removeDuplicates();
        unlisted.removeIf([&](const QString& each) {
            const python::Symbol symbol = check.library.member(module, each);
            // An alias is described under the name that defines it.
            const auto namesIt = [&](const QString& other) {
                const QStringView last = QStringView(other).mid(other.lastIndexOf(u'.') + 1);
                return last == each || last == symbol.definition->name;
            };
            return !symbol || !symbol.definition->hasKeyword() || symbol.definition->docstring.isEmpty() ||
                   std::ranges::any_of(check.project.pages.facts, [&namesIt](const PageFacts& facts) {
                       return std::ranges::any_of(facts.summarized + facts.autodocNames, namesIt);
                   });
        });
        for (const QString& each : unlisted.size() * 4 <= listed.size() ? unlisted : QStringList())
            check
                .report(file.id, listed.last().range,
                        Tr::tr("%1 is public, but no list names it.").arg(name + u'.' + each),
                        name + u'.' + each)
                .severity = Severity::Info;
    }
}

void checkListedNames(Check& check) {
    const PerLanguage<QList<ListedLine>> lines{summarizedIn(check.page.files.chinese),
                                               summarizedIn(check.page.files.english)};
    const Language listing = lines.chinese.isEmpty() ? Language::English : Language::Chinese;
    reportUnlistedNames(check, check.page.files[listing], lines[listing]);
    for (const Language language : bothLanguages) {
        const Reading& other = check.page.files[otherLanguage(language)];
        QHash<QString, Range> theirs;
        for (const ListedLine& line : lines[other.language])
            theirs.insert(line.name, line.range);
        std::optional<Range> above;
        for (const ListedLine& line : other && !theirs.isEmpty() ? lines[language] : QList<ListedLine>()) {
            if (theirs.contains(line.name)) {
                above = theirs[line.name];
                continue;
            }
            const Reading& file = check.page.files[language];
            Problem& problem = check.report(
                file.id, line.range,
                Tr::tr("%1 is listed in %2 only.").arg(line.name, languageName(language)), line.name);
            if (above)
                problem.fixes.append(
                    {Tr::tr("List it in %1 too").arg(languageName(other.language)),
                     {{other.id,
                       {{{above->end, above->end},
                         u"\n"_s + leadingSpace(lineAt(other.text, above->begin).of(other.text)) +
                             line.range.of(file.text)}}}}});
        }
    }
}

} // namespace

Rule listedNames() {
    return {
        "listed-names",
        Severity::Warning,
        checkListedNames,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A name is in the autosummary lists of one language only, so the other language's site has no page for it. A public name that is in neither is noted."),
        {"//- api_cn.rst\n.. autosummary::\n\n    pkg.add\n//- api_en.rst\n.. autosummary::\n\n    pkg.add\n    pkg.clip\n",
         "    pkg.clip\n", ""}};
}

} // namespace diglot::rules
