#include "resolve/resolve.h"

#include "containers/containers.h"
#include "markup/conditions.h"
#include "project/entries.h"
#include "python/docstring.h"
#include "resolve/mkdocstrings/steps.h"
#include "resolve/originals.h"
#include "resolve/steps.h"
#include "text/document_id.h"
#include "text/marks.h"

#include <bitset>

namespace diglot {
namespace {

using resolving::Job;

// The name under which a page documents the symbol, else the name that its module gives it.
QString publicName(const Pages& pages, python::Library& library, const python::Symbol& symbol) {
    if (const Page* page = pages.of(symbol.docstringId())) {
        if (const auto entry = std::ranges::find(page->entries, symbol.docstringId(), &Entry::docstring);
            entry != page->entries.end())
            return entry->name;
    }
    return library.definedName(symbol);
}

Tree readPythonFile(const Project& project, const QString& path, const QString& text) {
    Tree tree{{Kind::Document, {{0, text.size()}}}, {path}};
    if (const auto few = requireFewMarks(path, text, maxPythonMarks); !few) {
        refuse(tree, few.failure().cause);
        return tree;
    }
    python::Library library = project.library();
    const auto module = std::make_shared<const python::Module>(python::Module::scan(path, text));
    for (const python::Definition& definition : module->definitions) {
        const auto docstring = python::Docstring::open(*module, definition);
        if (!docstring || docstring->text().isEmpty())
            continue;
        const python::Symbol symbol{module, &definition};
        const MarkupSettings& settings = project.siteOf(symbol.docstringId()).markup;
        Tree own =
            readDocument(symbol.docstringId(), docstring->text(),
                         {true, {}, {}, settings.flavour == Flavour::Common ? MarkupSettings() : settings});
        const auto inFile = [&docstring](Range range) {
            return Range{docstring->fileOffset(range.begin), docstring->fileOffset(range.end)};
        };
        visit(own.root, [&](Node& node) { node.place.range = inFile(node.place.range); });
        for (const Problem& problem : std::as_const(own.problems))
            tree.report(problem.rule, problem.severity, {inFile(problem.range)}, problem.message);
        const QString name = definition.name.isEmpty() ? library.definedName(symbol) : definition.name;
        Node& object = tree.root.add(resolving::describeSymbol(
            library, symbol, name, {{definition.extent.begin, definition.docstring.end}}));
        object.children.last().children = own.root.children;
    }
    return tree;
}

Resolved runSteps(Job& job) {
    using namespace resolving;
    using enum Kind;
    // Each step, with the kinds of node without which it has nothing to do.
    static const std::vector<std::pair<void (*)(Job&), std::vector<Kind>>> steps{
        {respellSignatures, {Object}},
        {groupInfoFields, {FieldList}},
        {substitute, {SubstitutionDefinition, SubstitutionReference}},
        {numberFootnotes, {Footnote, FootnoteReference, Pending}},
        {assignAnchors, {Document}},
        {applyPending, {FieldList, Pending}},
        {linkWithinDocument, {Reference, FootnoteReference, CitationReference}},
        {linkToFiles, {Image, Raw, Reference}},
        {linkAutorefs, {CrossReference}},
        {linkCrossReferences, {CrossReference, CitationReference}},
        {expandToctrees, {Toctree}},
        {numberCaptions, {CrossReference, Table, MathBlock, Figure, Container}}};
    if (isNotebook(job.tree().documents.first()))
        showOutputs(job);
    expandApi(job);
    fillPlaceholders(job);
    applyConditions(job);
    std::bitset<std::numeric_limits<std::underlying_type_t<Kind>>::max()> present;
    visit(std::as_const(job.tree().root),
          [&present](const Node& node) { present[size_t(node.kind)] = true; });
    for (const auto& [step, kinds] : steps) {
        if (std::ranges::any_of(kinds, [&present](Kind kind) { return bool(present[size_t(kind)]); }))
            step(job);
        // Linking copies an address or a title to every reference, and no step counts those.
        const bool hasLinked = step == linkWithinDocument || step == numberCaptions;
        if (!job.hasRoom() || (hasLinked && weightOf(job.tree().root) > maxPageWeight)) {
            refuseAsTooLarge(job.tree());
            break;
        }
    }
    job.result.assets.removeDuplicates();
    return job.result;
}

Resolved resolveEntries(const Project& project, python::Library& library, const Page& page) {
    Job job{project, library, {{{Kind::Document, {}}, {page.document(Language::English)}}}};
    Node section(Kind::Section, {});
    const bool titleIsName = !page.title.isEmpty() &&
                             std::ranges::all_of(page.title, [](QChar each) { return each.unicode() < 128; });
    section.add(Kind::Title, titleIsName ? page.title : page.entries.first().name);
    QString enclosing;
    for (const Entry& entry : page.entries) {
        const python::Symbol symbol = resolving::findSymbol(job, entry.name);
        if (!symbol)
            continue;
        if (!enclosing.isEmpty() && entry.name.startsWith(enclosing + u'.')) {
            Node member = resolving::documentSymbol(job, symbol, entry.name, {});
            member.children.first().text.remove(0, enclosing.size() + 1);
            member.children.first().set("name", entry.name.mid(enclosing.size() + 1));
            section.children.last().children.last().add(std::move(member));
        } else {
            section.add(resolving::documentSymbol(job, symbol, entry.name, {}));
            enclosing = entry.name;
        }
    }
    job.tree().root.add(std::move(section));
    return runSteps(job);
}

// A text that is no edit of its passages is read as the markup that it looks like, and so has another shape.
Tree readTranslated(const Project& project, const DocumentId& id, const QString& text) {
    const auto stored = translationOf(project, id);
    const auto edited = stored ? stored->withText(text) : stored;
    return edited ? readTranslation(project, id, *edited) : readDocument(id, text, {});
}

Tree readWhole(const Project& project, const DocumentId& id, const QString& text, bool sphinx) {
    if (!id.original.isEmpty())
        return readTranslated(project, id, text);
    if (formatOf(id) == Format::Python)
        return readPythonFile(project, id.path, text);
    if (const auto facts = project.pages.facts.constFind(id.path);
        sphinx && !id.part && !project.readsAsFirstRelease && facts != project.pages.facts.cend() &&
        facts->kept && facts->kept->text == text)
        return facts->kept->tree;
    return readDocument(id, text,
                        {sphinx, project.sites.docsRootOf(id.path),
                         [&project](const QString& path) { return project.files.text(path); },
                         sphinx ? project.siteOf(id).markup : MarkupSettings(), resolving::findPythonObject,
                         project.readsAsFirstRelease});
}

} // namespace

std::optional<Range> resolving::findPythonObject(const QString& text, const QString& name) {
    const auto module = python::Module::scan({}, text);
    const python::Definition* definition = module.find(name);
    return definition ? std::optional(Range{definition->decoratorsBegin, definition->extent.end})
                      : std::nullopt;
}

Tree readInProject(const Project& project, const DocumentId& id, const QString& text, bool sphinx) {
    Tree tree = readWhole(project, id, text, sphinx);
    if (!project.sites.chosenTags.isEmpty())
        markExcluded(tree.root, project.sites.tagsOn(project.siteOf(id)));
    return tree;
}

Page withEntriesAsFirstRead(const Project& project, Page page) {
    // It read neither catalogues nor notebooks, so such a page had one side, and the entries of that.
    if (page.kind == Page::Catalogue && page.keyLanguage() == Language::Chinese &&
        project.pages.facts.value(page.key()).entries.isEmpty())
        page.entries.clear();
    for (const Language language : bothLanguages) {
        if (isContained(page.own(language)) && !isContained(page.own(otherLanguage(language))) &&
            page.kind != Page::PythonSource) {
            page.files[language].clear();
            page.parts[language].reset();
        }
    }
    page.homeTranslation = {};
    page.kind = page.kind == Page::Catalogue ? Page::OneLanguage : page.kind;
    const auto text = page.entries.isEmpty() ? Failure() : project.textOf(page.key());
    if (!text || !isEditablePageFile(page.key()))
        return page;
    const Tree tree =
        readDocument(page.key(), *text, {true, {}, {}, project.siteOf(page.key()).markup, {}, true});
    QSet<QString> names;
    for (const Entry& entry : entriesOf(tree))
        names.insert(entry.name);
    visit(tree.root, [&names](const Node& node) {
        if (node.kind == Kind::Autodoc)
            names.insert(node.get("fullname"));
    });
    page.entries.removeIf([&names](const Entry& entry) { return !names.contains(entry.name); });
    return page;
}

Resolved resolve(const Project& project, Tree tree) {
    python::Library library = project.library();
    return resolve(project, library, std::move(tree));
}

Resolved resolve(const Project& project, python::Library& library, Tree tree) {
    if (!refusalOf(tree).isEmpty())
        return {std::move(tree)};
    Job job{project, library, {std::move(tree)}};
    const DocumentId id = job.tree().documents.first();
    if (const QString withheld = job.tree().root.get("fuzzy"); !withheld.isEmpty())
        job.result.texts.insert(fuzzyTextName, withheld);
    for (const DocumentId& included : job.tree().documents.mid(1)) {
        // A translation's text has all that it draws on.
        if (const auto text = id.original.isEmpty() ? project.files.text(included.path) : Failure())
            job.result.texts.insert(included.path, *text);
    }
    if (const python::Symbol symbol =
            formatOf(id) == Format::Docstring ? job.library.at(id.path, *id.part) : python::Symbol()) {
        const QString name = publicName(project.pages, job.library, symbol);
        const python::Symbol described = job.library.find(name);
        Node object = resolving::describeSymbol(job.library, described ? described : symbol, name, {});
        object.children.last().children = job.tree().root.children;
        job.tree().root.children = {object};
    }
    if (!id.part)
        resolving::borrowSections(job);
    return runSteps(job);
}

Result<Resolved> resolvePage(const Project& project, const Page& page, Language language) {
    python::Library library = project.library();
    return resolvePage(project, library, page, language);
}

Result<Resolved> resolvePage(const Project& project, python::Library& library, const Page& page,
                             Language language) {
    const DocumentId id = page.published(language);
    if (id.isEmpty())
        return resolveEntries(project, library, page);
    const auto text = documentText(project, id);
    if (!text)
        return text.failure();
    return resolve(project, library, readInProject(project, id, *text));
}

} // namespace diglot
