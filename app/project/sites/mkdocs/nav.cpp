#include "project/sites/mkdocs/nav.h"

#include "project/project.h"
#include "text/line_index.h"

namespace diglot::mkdocs {
namespace {

// With a folder for each language, an entry may name the page with that folder or without.
QString nameIn(const Layout& layout, const QString& entry) {
    const QString name = joinPath({}, "./" + entry);
    return layout.structure == Layout::Separate ? name
                                                : layout.sourceOf(joinPath(layout.docsFolder, name)).name;
}

bool isIndex(const QString& name) {
    const QString stem = withoutExtension(fileNameOf(name));
    return stem == u"index" || stem == u"README";
}

class NavigationReader {
public:
    NavigationReader(const Project& project, const Layout& layout, const Edition& edition)
        : project_(project), layout_(layout), edition_(edition) {}

    QList<NavigationItem> listed(const Data& entries) const {
        QList<NavigationItem> items;
        for (const Data& entry : entries.items) {
            const Data& value =
                entries.type == Data::List && entry.type == Data::Map && !entry.items.isEmpty()
                    ? entry.items.first()
                    : entry;
            NavigationItem item{translated(value.key.trimmed()), {}, listed(value)};
            if (value.type == Data::Scalar)
                item.page = fileOf(nameIn(layout_, value.text));
            // Plugins that write the navigation take a folder for all that is in it.
            if (value.text.endsWith(u'/') && !value.text.contains(u':') && value.text != u"/")
                item.items = automatic(nameIn(layout_, value.text));
            if (item.title.isEmpty() && item.page.isEmpty())
                items += item.items;
            else if (!item.page.isEmpty() || !item.items.isEmpty())
                items.append(item);
        }
        return items;
    }

    // In each folder: its index, its other pages, and then its folders.
    QList<NavigationItem> automatic(const QString& top) const {
        QMap<QStringList, QString> pages;
        for (const QString& path : project_.pages.facts.keys()) {
            if (!isWithin(edition_.folder, path) && !isWithin(layout_.docsFolder, path))
                continue;
            const QString name = layout_.sourceOf(path).name;
            if (!isWithin(top, name) || fileOf(name) != path)
                continue;
            QStringList key;
            for (const QString& folder : relativePath(top, folderOf(name)).split(u'/', Qt::SkipEmptyParts))
                key.append(u'2' + folder);
            pages.insert(key << (isIndex(name) ? u'0' : u'1') + fileNameOf(name), path);
        }
        QList<NavigationItem> items;
        QStringList open;
        for (const auto& [key, path] : pages.asKeyValueRange()) {
            QList<NavigationItem>* level = &items;
            const Index shared = std::ranges::mismatch(open, key).in1 - open.begin();
            for (Index depth = 0; depth < key.size() - 1; ++depth) {
                if (depth >= shared)
                    level->append({translated(titleOfFolder(key[depth].mid(1)))});
                level = &level->last().items;
            }
            level->append({{}, path});
            open = key;
        }
        return items;
    }

private:
    static QString titleOfFolder(QString name) {
        name.replace(u'-', u' ').replace(u'_', u' ');
        return name == name.toLower() ? name.left(1).toUpper() + name.mid(1) : name;
    }

    QString translated(const QString& title) const { return edition_.navTranslations.value(title, title); }

    QString fileOf(const QString& name) const {
        const QString file = layout_.published(project_.files, edition_, name);
        return project_.pages.facts.contains(file) ? file : QString();
    }

    const Project& project_;
    const Layout& layout_;
    const Edition& edition_;
};

struct NavEntry {
    Data path;
    /// Where its item begins, which is at its title if it has one.
    Index begin = 0;
};

void collectEntries(const Data& value, QList<NavEntry>& entries) {
    if (value.type == Data::Scalar)
        entries.append({value, value.key.isEmpty() ? value.range.begin : value.keyRange.begin});
    for (const Data& item : value.items)
        collectEntries(item, entries);
}

QString spelled(const QString& path, QChar opener) {
    static const QRegularExpression plain(R"(\A\w[\w ./+()-]*\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (opener == u'"')
        return u'"' + QString(path).replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
    return opener != u'\'' && plain.match(path).hasMatch()
               ? path
               : u'\'' + QString(path).replace(u'\'', "''") + u'\'';
}

// A new page follows the last of those that share the most folders with it.
std::optional<Edit> insertion(const QString& text, const QList<NavEntry>& entries, const Layout& layout,
                              const QString& name) {
    const NavEntry* nearest = nullptr;
    std::pair<Index, Index> best{-1, 0};
    const QStringList folders = folderOf(name).split(u'/', Qt::SkipEmptyParts);
    for (const NavEntry& entry : entries) {
        const QString other = nameIn(layout, entry.path.text);
        if (other == name)
            return {};
        const QStringList theirs = folderOf(other).split(u'/', Qt::SkipEmptyParts);
        const Index shared = std::ranges::mismatch(folders, theirs).in1 - folders.begin();
        if (const std::pair nearness(shared, shared - theirs.size());
            isMarkdown(other) && !other.contains(u':') && nearness >= best) {
            best = nearness;
            nearest = &entry;
        }
    }
    if (!nearest)
        return {};
    const Index lineBegin = lineAt(text, nearest->begin).begin;
    const QString before = text.mid(lineBegin, nearest->begin - lineBegin);
    const QString path = spelled(name, text[nearest->path.range.begin]);
    const Index end = nearest->path.range.end;
    if (before.trimmed() == u"-")
        return Edit{{lineAt(text, end).end, lineAt(text, end).end}, u'\n' + before + path};
    const bool isInBrackets =
        before.count(u'[') > before.count(u']') && before.count(u'{') == before.count(u'}');
    return isInBrackets ? std::optional(Edit{{end, end}, ", " + path}) : std::nullopt;
}

} // namespace

QList<NavigationItem> navigationOf(const Project& project, const Layout& layout, const Edition& edition) {
    const NavigationReader reader(project, layout, edition);
    return edition.nav ? reader.listed(edition.nav) : reader.automatic({});
}

Changes navChanges(const ProjectFiles& files, const Layout& layout, const QString& from, const QString& to) {
    const Layout::Source target = layout.sourceOf(to);
    const QString old = from.isEmpty() ? QString() : layout.sourceOf(from).name;
    if (!target.edition || old == target.name || target.name.startsWith(u"../"))
        return {};
    Changes changes;
    for (const Edition& edition : layout.editions) {
        // A page of one build goes into that build's list. One that moves is followed wherever it is shown.
        const bool isConcerned =
            from.isEmpty() ? &edition == target.edition : layout.published(files, edition, old) == from;
        // The file may have been edited since the scan.
        const auto file =
            isConcerned && edition.nav ? Configuration::readFile(files, edition.navFile) : Failure();
        const auto text = file ? files.text(edition.navFile) : Failure();
        if (!text)
            continue;
        QList<NavEntry> entries;
        collectEntries(edition.hasPluginNav ? pluginNavIn(*file, edition.code) : (*file)["nav"], entries);
        QList<Edit> edits = changes.value(edition.navFile);
        if (const auto added = from.isEmpty() ? insertion(*text, entries, layout, target.name) : std::nullopt)
            edits.append(*added);
        for (const NavEntry& entry : std::as_const(entries)) {
            const Range range = entry.path.range;
            if (from.isEmpty() || nameIn(layout, entry.path.text) != old)
                continue;
            const QString path =
                entry.path.text.endsWith(old)
                    ? entry.path.text.chopped(old.size()) + target.name
                    : relativePath(layout.structure == Layout::Separate ? edition.folder : layout.docsFolder,
                                   to);
            if (const Edit edit{range, spelled(path, text->at(range.begin))}; !edits.contains(edit))
                edits.append(edit);
        }
        if (!edits.isEmpty())
            changes.insert(edition.navFile, edits);
    }
    return changes;
}

} // namespace diglot::mkdocs
