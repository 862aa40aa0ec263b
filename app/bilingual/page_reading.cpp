#include "bilingual/page_reading.h"

#include "containers/containers.h"
#include "markup/flavours.h"
#include "project/entries.h"
#include "python/docstring.h"
#include "resolve/originals.h"
#include "resolve/resolve.h"
#include "text/document_id.h"

namespace diglot {
namespace {

using python::Definition;
using python::Symbol;

Reading readDocstring(const Project& project, const Symbol& holder) {
    return Reading::of(project, holder.docstringId(),
                       python::docstringText(*holder.module, *holder.definition), Language::English);
}

// A wrapper's `(*args, **kwargs)` says nothing, and nor does a constructor that is out of sight.
std::optional<python::Signature> knownSignature(python::Library& library, const Symbol& symbol) {
    const Definition& definition = *symbol.definition;
    const python::Signature signature = library.signatureOf(symbol);
    const QList<python::Parameter>& parameters = signature.parameters;
    const bool passesAllOn =
        parameters.size() == 2 && parameters[0].name.startsWith(u'*') && parameters[1].name.startsWith(u"**");
    const bool isUnseen =
        parameters.isEmpty() && (definition.kind == Definition::Class
                                     ? !library.member(symbol, "__init__") && !library.isWhollyKnown(symbol)
                                     : !definition.hasKeyword());
    return definition.isCalled() && !passesAllOn && !isUnseen ? std::optional(signature) : std::nullopt;
}

void readPythonFile(const Project& project, python::Library& library, PageReading& page) {
    const DocumentId id = page.page.id();
    const Symbol module = library.at(id.path, {});
    if (!module)
        return;
    for (const DocumentId& docstring : id.part ? QList{id} : documentsInside(id.path, module.module->text)) {
        const Symbol symbol{module.module, module.module->find(*docstring.part)};
        if (!symbol)
            continue;
        const QString name =
            page.page.entries.isEmpty() ? library.definedName(symbol) : page.page.entries.first().name;
        const EntryReading entry = EntryReading::of(project, library, {name}, symbol);
        if (entry.docstring.id.path == id.path)
            page.entries.append(entry);
    }
}

Reading readSide(const Project& project, const DocumentId& id, Language language, PageReading& page) {
    if (id.original.isEmpty()) {
        const auto text = id.isEmpty() ? Failure() : documentText(project, id);
        return text ? Reading::of(project, id, *text, language) : Reading();
    }
    const auto translation = translationOf(project, id);
    if (!translation)
        return {};
    page.translations.insert(id, std::make_shared<const Translation>(*translation));
    return Reading::of(project, parseInProject(project, id, translation->text), language);
}

} // namespace

Reader readerOf(const Project& project, const DocumentId& id) {
    return [shared = std::make_shared<const Project>(project), id](const QString& text) {
        return readInProject(*shared, id, text);
    };
}

ParsedDocument parseInProject(const Project& project, const DocumentId& id, const QString& text) {
    return ParsedDocument::of(id, text, readerOf(project, id));
}

Reading Reading::of(const Project& project, const DocumentId& id, const QString& text, Language language) {
    return of(project, parseInProject(project, id, text), language);
}

Reading Reading::of(const Project& project, ParsedDocument document, Language language) {
    Reading reading{std::move(document), language};
    // Those of a translation are its original's, and are checked there.
    if (reading.id.original.isEmpty())
        reading.entries = entriesOf(reading.tree);
    if (!project.settings.dialect.methodsAreHeadings)
        reading.entries.removeIf([](const Entry& entry) { return entry.isHeading; });
    reading.blocks = blocksOf(reading.tree, reading.text, reading.entries, project.settings.dialect);
    return reading;
}

Description Description::of(const Reading& reading, const Blocks& blocks) {
    return {reading.id, reading.text, blocks, listedParameters(blocks, reading.text)};
}

bool Description::has(const QString& role) const {
    return std::ranges::find(blocks, role, &Block::role) != blocks.end();
}

const Block* Description::headingOf(const QString& role) const {
    const auto found = std::ranges::find(blocks, role, &Block::role);
    return found != blocks.end() && found->type == Block::Heading ? &*found : nullptr;
}

const ListedParameter* Description::parameter(const QString& name) const {
    const auto found = std::ranges::find(parameters, name, &ListedParameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

EntryReading EntryReading::of(const Project& project, python::Library& library, const Entry& entry,
                              const Symbol& symbol) {
    EntryReading reading{entry, symbol};
    if (!symbol)
        return reading;
    const python::Documentation documentation = library.documentationOf(symbol);
    reading.entry.docstring = documentation.holder.docstringId();
    reading.origin = documentation.origin;
    reading.code = knownSignature(library, symbol);
    reading.docstring = readDocstring(project, documentation.holder);
    reading.described.english = Description::of(reading.docstring, reading.docstring.blocks);
    const Symbol constructor = symbol.definition->kind == Definition::Class
                                   ? library.at(symbol.module->path, symbol.definition->name + ".__init__")
                                   : Symbol();
    if (constructor && reading.described.english.parameters.isEmpty()) {
        const Reading own = readDocstring(project, constructor);
        if (const Description described = Description::of(own, own.blocks); !described.parameters.isEmpty())
            reading.described.english = described;
    }
    return reading;
}

std::optional<python::Signature> EntryReading::signature() const {
    if (code || !(entry.signature.contains(u'(') || entry.signature.contains(u'（')))
        return code;
    python::Signature written = python::readSignature(entry.signature);
    written.parameters.removeIf(
        [](const python::Parameter& each) { return each.name == u"self" || each.name == u"cls"; });
    return written;
}

PageReading PageReading::of(const Project& project, python::Library& library, const Page& page) {
    PageReading reading{page};
    if (page.kind == Page::PythonSource) {
        readPythonFile(project, library, reading);
        return reading;
    }
    for (const Language language : bothLanguages)
        reading.files[language] =
            readSide(project, page.isEditable() ? page.own(language) : DocumentId(), language, reading);
    reading.homeTranslation = readSide(project, page.homeTranslation, page.keyLanguage(), reading);
    const Reading& chinese = reading.files.chinese;
    // Such a page may show docstrings on its Chinese side, and describe nothing itself.
    const bool showsDocstrings =
        page.kind == Page::Catalogue || flavourOf(chinese.tree) == Flavour::PythonMarkdown;
    const bool isDescribed = chinese && (!showsDocstrings || !chinese.entries.isEmpty());
    const QList<Entry> entries = isDescribed                                       ? chinese.entries
                                 : page.files.chinese.isEmpty() || showsDocstrings ? page.entries
                                                                                   : QList<Entry>();
    QList<Blocks> blocks(entries.size());
    for (const Block& block : chinese.blocks) {
        if (block.entry >= 0)
            blocks[block.entry].append(block);
    }
    for (Index number = 0; number < entries.size(); ++number) {
        EntryReading& entry = reading.entries.emplace_back(
            EntryReading::of(project, library, entries[number], library.find(entries[number].name)));
        if (isDescribed)
            entry.described.chinese = Description::of(chinese, blocks[number]);
    }
    return reading;
}

QList<const Reading*> PageReading::documents() const {
    QList<const Reading*> all{&files.chinese, &files.english, &homeTranslation};
    for (const EntryReading& entry : entries)
        all.append(&entry.docstring);
    QSet<DocumentId> seen{DocumentId()};
    all.removeIf(
        [&seen](const Reading* each) { return seen.contains(each->id) || (seen.insert(each->id), false); });
    return all;
}

const Reading* PageReading::find(const DocumentId& id) const {
    for (const Reading* own : {&files.chinese, &files.english, &homeTranslation}) {
        if (own->id == id)
            return id.isEmpty() ? nullptr : own;
    }
    const auto entry =
        std::ranges::find_if(entries, [&id](const EntryReading& each) { return each.docstring.id == id; });
    return entry == entries.end() || id.isEmpty() ? nullptr : &entry->docstring;
}

} // namespace diglot
