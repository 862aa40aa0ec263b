#include "project/mkdocstrings/shown_entries.h"

#include "project/mkdocstrings/selection.h"
#include "text/line_index.h"

namespace diglot::mkdocstrings {
namespace {

class Collector {
public:
    Collector(Project& project, python::Library& library, const QString& path, Language language)
        : project_(project), library_(library), path_(path), language_(language),
          settings_(project.sites.of(path).markup) {}

    void addHeadings() {
        const PageFacts facts = project_.pages.facts.value(path_);
        for (const Landmark& landmark : facts.landmarks) {
            if (landmark.type == Landmark::Heading)
                index({Referent::Label, headingKey(landmark.name), landmark.name, landmark.title});
        }
        for (const QString& anchor : facts.anchors.value_or(QSet<QString>()))
            index({Referent::Label, headingKey(anchor), anchor});
    }

    // The facts have the names, but not their options.
    void addObjects() {
        const PageFacts facts = project_.pages.facts.value(path_);
        const auto text = facts.autodocNames.isEmpty() ? Failure() : project_.textOf(path_);
        if (!text)
            return;
        const auto readFile = [this](const QString& path) { return project_.files.text(path); };
        const Tree tree =
            facts.kept
                ? facts.kept->tree
                : readDocument(path_, *text, {true, project_.sites.docsRootOf(path_), readFile, settings_});
        const LineIndex lines(*text);
        visit(tree.root, [&](const Node& node) {
            if (node.kind == Kind::Autodoc)
                addDirective(node, lines);
        });
    }

    QList<Entry> entries;

private:
    void index(const Referent& referent) { project_.index.references.add(path_, language_, referent); }

    void addDirective(const Node& directive, const LineIndex& lines) {
        const Options options(settings_, directive);
        auto root = selectObject(library_, directive.get("fullname"), options);
        if (!root)
            return;
        const bool isOwn = directive.place.document == 0;
        const Index first = isOwn ? lines.lineOf(directive.place.range.begin) : 0;
        const QList<ShownObject> members = std::exchange(root->members, {});
        add(*root, lines.line(first));
        for (const ShownObject& member : members) {
            const auto listed = isOwn ? options.lineOfMember(member.name()) : std::nullopt;
            add(member, lines.line(listed ? std::min(first + 1 + *listed, lines.count() - 1) : first));
        }
    }

    void add(const ShownObject& object, Range line) {
        for (const QString& name : {object.path, library_.definedName(object.symbol)})
            index({Referent::Object, name, object.path});
        if (object.symbol.definition->hasKeyword() || !object.holder.definition->docstring.isEmpty())
            entries.append({object.path, {}, line, false, object.holder.docstringId()});
        if (object.constructor)
            entries.append({object.path + ".__init__", {}, line, false, object.constructor.docstringId()});
        for (const ShownObject& member : object.members)
            add(member, line);
    }

    Project& project_;
    python::Library& library_;
    const QString path_;
    const Language language_;
    const MarkupSettings& settings_;
};

} // namespace

QStringList sourceRootsOf(const MarkupSettings& settings) {
    QStringList roots;
    for (const QString& path : settings.extensions.contains("plugin:mkdocstrings")
                                   ? handlerOf(settings).value("paths", ".").toStringList()
                                   : QStringList())
        roots.append(joinPath(settings.extensions.value("config:folder").toString(), path));
    roots.removeIf([](const QString& root) { return root.startsWith(u"..") || root.startsWith(u'/'); });
    return roots;
}

void addShownEntries(Project& project, python::Library& library, Page& page) {
    QSet<QString> names;
    for (const Language language : bothLanguages) {
        const QString& path = page.files[language];
        if (path.isEmpty() || !hasAutorefs(project.sites.of(path).markup))
            continue;
        Collector collector(project, library, path, language);
        collector.addHeadings();
        collector.addObjects();
        std::ranges::stable_sort(collector.entries, {}, [](const Entry& each) { return each.range.begin; });
        for (Entry& entry : collector.entries) {
            // Ranges are those of the file that names the page.
            if (language != page.keyLanguage())
                entry.range = page.entries.isEmpty() ? Range() : page.entries.last().range;
            if (!names.contains(entry.name))
                page.entries.append(entry);
            names.insert(entry.name);
        }
    }
}

} // namespace diglot::mkdocstrings
