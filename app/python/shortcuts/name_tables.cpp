#include "python/shortcuts/name_tables.h"

#include "text/limits.h"
#include "text/paths.h"

#include <QDirListing>

namespace diglot::python {
namespace {

class StarTable {
public:
    explicit StarTable(const StarSources& sources) : sources_(sources) {}

    Symbol of(const Module& module) {
        for (const QString& star : module.starImports) {
            const Symbol source = sources_.imported(module, star);
            if (const auto exports = source ? sources_.exportsOf(source) : std::nullopt)
                add(*exports, star);
            else if (source)
                addPublicNames(source, star, 0);
        }
        return symbolOf(std::make_shared<const Module>(std::move(table_)));
    }

private:
    void add(const QStringList& names, const QString& star) {
        for (const QString& name : names) {
            const auto latest = table_.imports.constFind(name);
            if (latest == table_.imports.cend() || (!latest->module.isEmpty() && latest->module != star))
                table_.imports.insert(name, {star, name});
        }
    }

    // A module that many star imports reach is listed only twice, the second time for all the others.
    void addPublicNames(const Symbol& source, QString star, int depth) {
        Visits& visits = visits_[source.definition];
        if (visits.count == 2 || (visits.count == 1 && visits.star == star))
            return;
        visits.star = star;
        if (++visits.count == 2)
            star.clear();
        const Module& module = *source.module;
        const auto exports = sources_.exportsOf(source);
        QStringList names =
            exports ? *exports
                    : module.definitionNumbers.keys() + module.imports.keys() + sources_.outerNamesOf(source);
        names.removeIf([](const QString& name) { return name.startsWith(u'_') || name.contains(u'.'); });
        add(names, star);
        for (const QString& further :
             exports || depth > maxImportChain ? QStringList() : module.starImports) {
            if (const Symbol next = sources_.imported(module, further))
                addPublicNames(next, star, depth + 1);
        }
    }

    struct Visits {
        int count = 0;
        QString star;
    };

    const StarSources& sources_;
    Module table_ = Module::scan({}, {});
    QHash<const Definition*, Visits> visits_;
};

} // namespace

QHash<QString, Symbol> submoduleTablesOf(const ProjectFiles& files, const QStringList& folders) {
    QHash<QString, Module> tables;
    const auto add = [&tables](const QString& folder, const QString& entry) {
        const auto table = tables.find(folder);
        if (const QString name = withoutExtension(entry);
            table != tables.end() && !table->imports.contains(name))
            table->imports.insert(name, {u"."_s, name});
    };
    for (const QString& folder : folders) {
        if (tables.contains(folder) || !QFileInfo(files.absolute(folder)).isReadable())
            continue;
        tables.insert(folder, Module::scan({}, {}));
        for (const auto& entry : QDirListing(files.absolute(folder)))
            add(folder, entry.fileName());
    }
    QSet<QString> added;
    for (const QString& file : files.unsaved().keys() + files.snapshot().keys()) {
        for (QString path = file; !path.isEmpty() && !added.contains(path); path = folderOf(path)) {
            added.insert(path);
            add(folderOf(path), fileNameOf(path));
        }
    }
    QHash<QString, Symbol> symbols;
    for (auto table = tables.begin(); table != tables.end(); ++table)
        symbols.insert(table.key(), symbolOf(std::make_shared<const Module>(std::move(*table))));
    return symbols;
}

Symbol starTableOf(const Module& module, const StarSources& sources) {
    return StarTable(sources).of(module);
}

} // namespace diglot::python
