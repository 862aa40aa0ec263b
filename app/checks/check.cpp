#include "checks/check.h"

#include "bilingual/history/remembered.h"
#include "checks/conflicts/merge_conflicts.h"
#include "checks/lone_blocks.h"
#include "checks/parameter_sources.h"
#include "checks/prose/prose.h"
#include "resolve/resolve.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// Markers cut a toctree short, and the pages that it lists after them would seem to be orphans.
bool hasConflictInContents(const Project& project) {
    python::Library library = project.library();
    return std::ranges::any_of(project.pages.facts.keys(), [&](const QString& path) {
        const QList<Landmark> landmarks = project.pages.facts.value(path).landmarks;
        const bool mayList =
            fileNameOf(path).startsWith(u"index") ||
            std::ranges::find(landmarks, Landmark::Listed, &Landmark::type) != landmarks.end();
        return mayList && !conflictsInFile(project, library, path).isEmpty();
    });
}

} // namespace

CheckSetup CheckSetup::of(const Project& project) {
    CheckSetup setup;
    if (const auto glossary = Glossary::of(project))
        setup.glossary = *glossary;
    else
        setup.failures.append(glossary.failure());
    for (const QString& name : project.settings.config.rules.keys()) {
        if (std::ranges::none_of(allRules(), [pattern = pathPattern(name)](const Rule& rule) {
                return pattern.match(rule.name).hasMatch();
            }))
            setup.failures.append(
                {configFileName, Tr::tr("There is no rule “%1”, so its setting has no effect.").arg(name)});
    }
    QSet<QString> summarized;
    for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
        for (const Landmark& landmark : facts.landmarks) {
            if (landmark.type == Landmark::Heading)
                setup.titles.insert(landmark.title.toCaseFolded());
        }
        for (const QString& page : project.sites.of(path).pagesUnder(project, path, facts.landmarks))
            setup.reachedPages.insert(page);
        summarized += {facts.summarized.begin(), facts.summarized.end()};
    }
    const QSet<QString> listed = setup.reachedPages;
    for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
        for (const QString& included : facts.includes.keys()) {
            setup.reachedPages.insert(included);
            setup.includedNames.insert(fileNameOf(included));
            // A page that stands in for its missing translation is a page all the same.
            if (project.pages.facts.contains(included) && !listed.contains(included) &&
                project.pages.of(included) != project.pages.of(path) &&
                !project.pages.facts[included].includes.contains(path))
                setup.fragments.insert(included);
        }
    }
    QHash<QString, int> balance;
    for (const QString& path : project.pages.facts.keys()) {
        if (summarized.contains(withoutExtension(fileNameOf(path))))
            setup.reachedPages.insert(path);
        // A folder's index need not be listed for the folder to count.
        const bool isIndex = fileNameOf(path).startsWith(u"index");
        balance[folderOf(path)] += setup.reachedPages.contains(path) ? 2 : isIndex ? 0 : -1;
    }
    const bool isSettled = !hasConflictInContents(project);
    for (const auto& [folder, count] : balance.asKeyValueRange()) {
        if (count > 0 && isSettled)
            setup.reachedFolders.insert(folder);
    }
    return setup;
}

void Check::run(const Rule& rule) {
    rule_ = &rule;
    if (rule.check)
        rule.check(*this);
}

Problem& Check::report(const DocumentId& document, Range range, const QString& message,
                       const QString& symbol) {
    return problems.emplace_back(Problem{rule_->name, rule_->severity, document, range, message, symbol});
}

QString Check::otherwiseUsual(const QString& habit, const QString& way) {
    ++votes.votes[habit][way];
    const QString usual = project.settings.habits.settled(habit);
    return usual == way ? QString() : usual;
}

const QList<AlignedPart>& Check::parts() {
    return parts_ ? *parts_ : parts_.emplace(alignPage(project, page));
}

QList<const AlignedPart*> Check::translatedParts() {
    if (parts().isEmpty())
        return {};
    QList<const AlignedPart*> translated;
    const PageFacts chinese = project.pages.facts.value(page.page.files.chinese);
    const bool isCopy = unfinishedStateOf(project.pages, page.page) == TranslationState::Untranslated &&
                        !chinese.isUnfinished &&
                        !project.pages.facts.value(page.page.files.english).isUnfinished;
    for (const AlignedPart& part : parts()) {
        if (part.translation || (!isCopy && !sketchedLanguage(part) && !part.blocks.english.isEmpty() &&
                                 !part.blocks.chinese.isEmpty()))
            translated.append(&part);
    }
    return translated;
}

const Staleness& Check::staleness() {
    if (!staleness_)
        staleness_ =
            translatedParts().isEmpty() ? Staleness() : rememberedStaleness(project, page, parts(), baseline);
    return *staleness_;
}

const Tree& Check::resolved(const Reading& reading) {
    if (!resolved_.contains(reading.id))
        resolved_.emplace(reading.id, resolve(project, library, reading.tree).tree);
    return resolved_.at(reading.id);
}

const ProseMap& Check::proseMap(const Reading& reading) {
    std::shared_ptr<const ProseMap>& map = proseMaps_[reading.id];
    if (!map)
        map = std::make_shared<const ProseMap>(reading, library);
    return *map;
}

const QList<Prose>& Check::prose() {
    if (!prose_) {
        prose_.emplace();
        for (const Reading* reading : documents)
            *prose_ += proseOf(*reading, proseMap(*reading));
    }
    return *prose_;
}

const ParameterSources& Check::parameters() {
    if (!parameters_)
        parameters_ = std::make_shared<const ParameterSources>(ParameterSources::of(page));
    return *parameters_;
}

python::Library libraryFor(const Project& project, const QList<Page>& pages) {
    python::Library library = project.library();
    for (const Page& page : pages) {
        if (const QString name = page.entries.value(0).name; !name.isEmpty())
            library.find(name.left(name.indexOf(u'.')));
    }
    return library;
}

void offerEdit(Problem& problem, const QString& title, const Edit& edit, bool isSafe) {
    problem.fixes.append({title, {{problem.document, {edit}}}, isSafe});
}

void offerReplacement(Problem& problem, const QString& text, bool isSafe) {
    offerEdit(problem, text.isEmpty() ? Tr::tr("Remove it") : Tr::tr("Change to “%1”").arg(excerpt(text)),
              {problem.range, text}, isSafe);
}

Range firstLineOf(const QString& text, Range range) {
    return {range.begin, std::min(range.end, lineAt(text, range.begin).end)};
}

bool isAbsentFromCode(python::Library& library, const QString& name) {
    if (!name.contains(u'.'))
        return false;
    const python::Symbol owner = library.find(name.section(u'.', 0, -2));
    if (!owner)
        return isAbsentFromCode(library, name.section(u'.', 0, -2));
    const QString last = name.section(u'.', -1);
    const auto mayMake = [&last](const python::Symbol& scope) {
        const QStringView code = scope.definition->extent.of(scope.module->text);
        return code.contains(u"def __getattr__") || code.contains(u"setattr(") ||
               code.contains(u"globals()") || code.contains(QString("self." + last + u' '));
    };
    if (owner.definition->kind == python::Definition::Class)
        return library.isWhollyKnown(owner) && std::ranges::none_of(library.lineageOf(owner), mayMake);
    // What is imported and cannot be found is compiled, or in another package.
    const QStringList offered =
        owner.definition->kind == python::Definition::Module ? library.starNamesOf(owner) : QStringList{last};
    return !offered.contains(last) && !owner.module->imports.contains(last) && !mayMake(owner) &&
           !owner.module->text.isEmpty();
}

QString languageName(Language language) {
    return language == Language::Chinese ? Tr::tr("Chinese") : Tr::tr("English");
}

QString excerpt(const QString& text) {
    constexpr Index mostCharacters = 60;
    const QString line = text.left(4 * mostCharacters).simplified();
    return line.size() > mostCharacters
               ? line.left(mostCharacters - (line[mostCharacters].isLowSurrogate() ? 1 : 0)) + u'…'
               : line;
}

} // namespace diglot
