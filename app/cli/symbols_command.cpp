#include "cli/command.h"
#include "cli/json_writer.h"
#include "markup/read.h"
#include "python/docstring.h"
#include "python/shortcuts/outline.h"
#include "python/symbol_index.h"
#include "text/document_id.h"
#include "text/paths.h"

namespace diglot::cli {
namespace {

using python::IndexedSymbol;

void writeDocstring(JsonWriter& json, const python::Symbol& holder) {
    const auto text = python::cleanedDocstring(*holder.module, *holder.definition);
    text ? json.string(*text) : json.raw("null");
}

// With what divides it from the symbol before.
QByteArray symbolJson(const IndexedSymbol& indexed) {
    JsonWriter json;
    json.raw(",\n{\"name\": ").string(indexed.name);
    json.raw(", \"aliases\": ").array(indexed.aliases);
    json.raw(", \"kind\": ").string(python::kindName(*indexed.symbol.definition));
    json.raw(", \"path\": ").string(indexed.symbol.module->path);
    json.raw(", \"line\": ").number(indexed.line);
    json.raw(", \"parameters\": [");
    const char* separator = "";
    for (const python::Parameter& parameter : indexed.signature.parameters) {
        if (parameter.isMarker())
            continue;
        json.raw(std::exchange(separator, ", ")).raw("{\"name\": ").string(parameter.name);
        json.raw(", \"default\": ").stringOrNull(parameter.defaultValue);
        json.raw(", \"annotation\": ").stringOrNull(parameter.annotation).raw("}");
    }
    const auto& [holder, origin] = indexed.documentation;
    // Python itself gives an overriding method no docstring, so neither does this.
    const bool isElsewhere =
        holder.definition != indexed.symbol.definition && origin != python::Documentation::Inherited;
    writeDocstring(json.raw("], \"docstring\": "), isElsewhere ? holder : indexed.symbol);
    if (isElsewhere) {
        json.raw(", \"docstring_from\": ").string(holder.docstringId().spelling());
        writeDocstring(json.raw(", \"own_docstring\": "), indexed.symbol);
    }
    if (origin == python::Documentation::Computed)
        json.raw(", \"computed\": true");
    if (indexed.isShadowed)
        json.raw(", \"shadowed\": true");
    if (!indexed.symbol.definition->hasKeyword())
        json.raw(", \"compiled\": true");
    return json.raw("}").bytes();
}

QByteArray symbolLine(const IndexedSymbol& indexed) {
    const python::Definition& definition = *indexed.symbol.definition;
    return printable(
               u"%1:%2: %3 %4%5"_s.arg(indexed.symbol.module->path, QString::number(indexed.line),
                                       python::kindName(definition), indexed.name,
                                       definition.isCalled() ? indexed.signature.toString() : QString()))
               .toUtf8() +
           '\n';
}

Exit listSymbols(const QCommandLineParser& given) {
    const auto format = choice(given, "format", {"text", "json"});
    const QString path = given.positionalArguments().value(0, ".");
    const auto subject = format ? openPart(given, path) : format.failure();
    if (!subject)
        return fail(subject.failure());
    Project project = subject->project;
    const DocumentId id = subject->document;
    const bool isFolder = project.files.isFolder(id.path);
    if (!isFolder && formatOf(id.path) != Format::Python)
        return fail({path, Tr::tr("This is not a Python file.")});
    const QStringList paths = isFolder ? python::pythonFilesIn(project.files, id.path) : QStringList{id.path};
    python::Library probe = project.library();
    for (const QString& file : paths) {
        if (const auto package = probe.packageOf(file);
            package && !project.sources.roots.contains(folderOf(*package)))
            project.sources.roots.append(folderOf(*package));
    }
    const QStringList searched =
        python::filesOfPackagesAround(probe, paths, isFolder ? std::optional(id.path) : std::nullopt);
    project.files = python::withOutlines(project.files, searched);
    const auto index = std::make_shared<python::SymbolIndex>(project.library(), searched);
    keepUntilExit(index);
    const bool isRead = isFolder || index->library().at(id.path, {});
    const bool isJson = *format == u"json";
    const auto spell = [&](const IndexedSymbol& each) {
        return id.part && each.symbol.definition->name != *id.part ? QByteArray()
               : isJson                                            ? symbolJson(each)
                                                                   : symbolLine(each);
    };
    // The bracket takes the place of the first comma.
    bool isOpened = !isJson;
    index->write(paths, spell, [&isOpened](const QByteArray& text) {
        print(!text.isEmpty() && !std::exchange(isOpened, true) ? '[' + text.sliced(1) : text);
    });
    sayFailures(project.failures + index->library().failures());
    if (!isRead)
        return Exit::Failed;
    if (isJson)
        print(isOpened ? "\n]\n" : "[\n]\n");
    return Exit::Success;
}

} // namespace

Command symbolsCommand() {
    return {"symbols",
            Tr::tr("List the classes and functions in a Python file or folder."),
            {"[PATH]"},
            {{"format", Tr::tr("text (the default) or json."), "FORMAT"}},
            listSymbols};
}

} // namespace diglot::cli
