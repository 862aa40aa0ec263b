#include "fuzz/catalogue_target.h"

#include "containers/catalogues/catalogue_update.h"
#include "containers/catalogues/catalogues.h"
#include "containers/catalogues/translated_tree.h"

namespace diglot::test {
namespace {

// The page has the catalogue's own messages, and then the input itself as markup.
std::shared_ptr<const OriginalPage> pageOf(const DocumentId& id, const Catalogue& catalogue) {
    QString text;
    for (const CatalogueEntry& entry : catalogue.entries.mid(0, 20))
        text += entry.id + "\n\n";
    text += catalogue.text.right(400);
    ReadOptions options;
    options.keepsMessages = true;
    return std::make_shared<const OriginalPage>(
        OriginalPage::of(readDocument(id.original, text, options), {{0, text}}, {},
                         [](int, Index line) { return QString::number(line); }));
}

QString faultOfEditing(ContainedText& page, const Translation& translation) {
    const QString& first = translation.catalogue->text;
    QString file = first;
    for (const Passage& passage : translation.passages.mid(0, 5)) {
        const Edit edit{{passage.range.end, passage.range.end}, first.right(3)};
        if (!page.admits(edit))
            continue;
        page.replace(edit).applyTo(file);
        if (!Range{0, file.size()}.touches(page.fileOffset(passage.range.end)))
            return u"a passage lies outside the file"_s;
        page.replace(difference(page.text(), translation.text)).applyTo(file);
        if (file != first)
            return u"taking back an edit does not restore the file"_s;
    }
    return {};
}

} // namespace

QString faultOfCatalogue(const QString& text) {
    const auto scanned = Catalogue::scan(u"a.po"_s, text);
    if (!scanned)
        return scanned.failure().line > 0 ? QString() : u"a failure has no line"_s;
    const auto catalogue = std::make_shared<const Catalogue>(*scanned);
    Index end = 0;
    for (const CatalogueEntry& entry : catalogue->entries) {
        if (entry.range.begin < std::exchange(end, entry.range.end) || end > text.size() ||
            !entry.range.contains(entry.idLines))
            return u"an entry overlaps another, or lies outside the text"_s;
    }
    DocumentId id(u"a.po"_s, u"a"_s);
    id.original = text.size() % 2 == 0 ? "a.rst" : "a.md";
    const auto original = pageOf(id, *catalogue);
    for (const Message& message : original->messages) {
        if (message.range.of(original->text) != message.id)
            return u"a message is not in its place"_s;
    }
    const Translation translation = Translation::of(original, catalogue);
    QString fault;
    const Tree tree = treeOf(translation, id, {});
    visit(tree.root, [&](const Node& node) {
        if (node.place.range.size() < 0 || node.place.range.end > translation.text.size())
            fault = elementName(node.kind) + u" lies outside the translation"_s;
    });
    CatalogueUpdate::of(catalogue, {original}, [](const QString&) { return true; });
    const Surroundings surroundings{[&](const DocumentId&) { return Result(original); },
                                    [&](const QString&, const QString&) { return Result(catalogue); }};
    return fault.isEmpty() ? faultOfEditing(**catalogues.open(id, text, surroundings), translation) : fault;
}

} // namespace diglot::test
