#include "cli/command.h"
#include "cli/json_writer.h"
#include "markup/read.h"
#include "python/docstring.h"
#include "python/symbol_index.h"
#include "text/address.h"
#include "text/paths.h"

#include <QtConcurrentMap>

namespace diglot::cli {
namespace {

using python::IndexedSymbol;

QString docstringJson(const python::Symbol& holder) {
    const auto text = python::cleanedDocstring(*holder.module, *holder.definition);
    return text ? jsonString(*text) : u"null"_s;
}

QByteArray symbolJson(const IndexedSymbol& indexed) {
    QStringList parameters;
    for (const python::Parameter& parameter : indexed.signature.parameters) {
        if (!parameter.isMarker())
            parameters.append("{\"name\": " + jsonString(parameter.name) +
                              ", \"default\": " + jsonStringOrNull(parameter.defaultValue) +
                              ", \"annotation\": " + jsonStringOrNull(parameter.annotation) + u'}');
    }
    const auto& [holder, origin] = indexed.documentation;
    // Python itself gives an overriding method no docstring, so neither does this.
    const bool isElsewhere =
        holder.definition != indexed.symbol.definition && origin != python::Documentation::Inherited;
    QString json = "{\"name\": " + jsonString(indexed.name) + ", \"aliases\": " + jsonArray(indexed.aliases) +
                   ", \"kind\": \"" + python::kindName(*indexed.symbol.definition) +
                   "\", \"path\": " + jsonString(indexed.symbol.module->path) +
                   ", \"line\": " + QString::number(indexed.line) + ", \"parameters\": [" +
                   parameters.join(", ") +
                   "], \"docstring\": " + docstringJson(isElsewhere ? holder : indexed.symbol);
    if (isElsewhere)
        json += ", \"docstring_from\": " + jsonString(holder.address()) +
                ", \"own_docstring\": " + docstringJson(indexed.symbol);
    if (origin == python::Documentation::Computed)
        json += ", \"computed\": true";
    if (indexed.isShadowed)
        json += ", \"shadowed\": true";
    if (!indexed.symbol.definition->hasKeyword())
        json += ", \"compiled\": true";
    return (json + u'}').toUtf8();
}

Exit listSymbols(const QCommandLineParser& given) {
    const auto format = choice(given, "format", {"text", "json"});
    const QString path = given.positionalArguments().value(0, ".");
    const auto subject = format ? openPart(given, path) : format.failure();
    if (!subject)
        return fail(subject.failure());
    Project project = subject->project;
    const Address address = Address::parse(subject->document);
    const bool isFolder = project.files.isFolder(address.path);
    if (!isFolder && formatOf(address.path) != Format::Python)
        return fail({path, Tr::tr("This is not a Python file.")});
    const QStringList paths =
        isFolder ? python::pythonFilesIn(project.files, address.path) : QStringList{address.path};
    python::Library probe = project.library();
    for (const QString& file : paths) {
        if (const auto package = probe.packageOf(file);
            package && !project.sourceRoots.contains(folderOf(*package)))
            project.sourceRoots.append(folderOf(*package));
    }
    python::Library library = project.library();
    QList<IndexedSymbol> index = python::indexSymbols(library, paths);
    if (address.symbol)
        index.removeIf([&address](const IndexedSymbol& each) {
            return each.symbol.definition->name != *address.symbol;
        });
    sayFailures(project.failures + library.failures());
    if (!isFolder && !library.at(address.path, {}))
        return Exit::Failed;
    if (*format == u"json") {
        printJsonArray(QtConcurrent::blockingMapped(index, symbolJson));
        return Exit::Success;
    }
    for (const IndexedSymbol& each : std::as_const(index)) {
        const QString signature = each.symbol.definition->isCalled() ? each.signature.toString() : QString();
        print(printable(u"%1:%2: %3 %4%5"_s.arg(each.symbol.module->path, QString::number(each.line),
                                                python::kindName(*each.symbol.definition), each.name,
                                                signature))
                  .toUtf8() +
              '\n');
    }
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
