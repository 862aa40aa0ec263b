#include "containers/catalogues/catalogue_update.h"

#include "containers/catalogues/catalogue_draft.h"
#include "containers/catalogues/locations.h"
#include "containers/catalogues/similar_messages.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using Originals = QList<std::shared_ptr<const OriginalPage>>;

// A translation stays fuzzy for the message that it was made for, and is right again if that comes back.
Wording following(const CatalogueEntry& model, const QString& id) {
    const QString earlier = model.isFuzzy ? model.earlier : model.id;
    return {id, model.translation, earlier == id ? std::nullopt : std::optional(earlier)};
}

/// Tells an entry that the pages have lost from one that Diglot cannot derive.
class Sources {
public:
    Sources(const Originals& pages, const std::function<bool(const QString&)>& isGone) : isGone_(isGone) {
        for (const auto& page : pages) {
            objects_ += page->objects;
            hasUnseenText_ |= page->hasUnseenText;
            for (const auto& [number, text] : page->sources.asKeyValueRange()) {
                const DocumentId& id = page->tree.documents[number];
                if (!id.part)
                    files_.insert(fileNameOf(id.path), {id.path, page->hasUnseenText});
            }
        }
    }

    bool haveLost(const QStringList& locations) const {
        bool isPlaced = false;
        for (const QString& location : locations) {
            const QString name = location.section(u':', 0, 0);
            const auto [first, last] = files_.equal_range(fileNameOf(QString(name).replace(u'\\', u'/')));
            const auto file =
                std::find_if(first, last, [&name](const File& each) { return mayLocate(name, each.path); });
            // Tools cut "FILE:docstring of NAME:1" at its spaces, and some add an id to each location.
            if (location == u"of" || location.endsWith(u":docstring") ||
                (!name.contains(u'.') && !location.contains(u':')))
                continue;
            isPlaced = true;
            const bool isObject =
                !name.contains(u'/') && !isGone_(name) && file == last && !name.startsWith(u'<');
            // Where Diglot sees all that the pages show, an object that it does not find is no longer shown.
            if (file != last ? file->hasUnseenText
                : isObject   ? !objects_.contains(name) && hasUnseenText_
                             : !isGone_(name))
                return false;
        }
        return isPlaced || !hasUnseenText_;
    }

private:
    struct File {
        QString path;
        bool hasUnseenText;
    };

    const std::function<bool(const QString&)>& isGone_;
    QMultiHash<QString, File> files_;
    QSet<QString> objects_;
    bool hasUnseenText_ = false;
};

struct Derived {
    QString id;
    QStringList locations;
};

QList<Derived> messagesOf(const Catalogue& catalogue, const Originals& pages) {
    QList<Derived> all;
    QHash<QString, Index> numbers;
    const auto prefix = pages.isEmpty() ? std::nullopt : locationPrefixIn(catalogue, *pages.first());
    for (const auto& page : pages) {
        for (const Message& message : page->messages + page->labels) {
            if (!numbers.contains(message.id)) {
                numbers.insert(message.id, all.size());
                all.append({message.id});
            }
            QStringList& locations = all[numbers[message.id]].locations;
            if (prefix && (locations.isEmpty() || locations.last() != *prefix + message.location))
                locations.append(*prefix + message.location);
        }
    }
    return all;
}

} // namespace

CatalogueUpdate CatalogueUpdate::of(const std::shared_ptr<const Catalogue>& catalogue, const Originals& pages,
                                    const std::function<bool(const QString&)>& isGone) {
    const QList<CatalogueEntry>& entries = catalogue->entries;
    const QList<Derived> derived = messagesOf(*catalogue, pages);
    const auto isLive = [&](Index entry) { return entry >= 0 && !entries[entry].isObsolete; };
    QSet<QString> wanted;
    for (const Derived& message : derived)
        wanted.insert(message.id);
    std::optional<SimilarMessages> similar;
    const auto closestTo = [&](const QString& id) {
        if (!similar) {
            similar.emplace();
            for (Index number = 0; number < entries.size(); ++number) {
                if (entries[number].isOfPages() && !entries[number].translation.isEmpty())
                    similar->add(entries[number].id, number);
            }
        }
        return similar->closestTo(id);
    };
    CatalogueUpdate update;
    CatalogueDraft draft(catalogue);
    QSet<Index> followed;
    Index last = !entries.isEmpty() && entries.first().id.isEmpty() ? 0 : -1;
    for (Index rank = 0; rank < derived.size(); ++rank) {
        const auto& [id, locations] = derived[rank];
        const Index known = catalogue->find(id);
        if (isLive(known)) {
            last = known;
            continue;
        }
        const Index model = known >= 0 && !entries[known].translation.isEmpty() ? known : closestTo(id);
        const Wording wording = model < 0 ? Wording{id} : following(entries[model], id);
        draft.add(last, rank, wording, locations, model);
        if (known >= 0)
            draft.remove(known);
        followed.insert(model);
        ++(wording.earlier ? update.fuzzy : update.added);
    }
    const Sources sources(pages, isGone);
    for (Index number = 0; number < entries.size(); ++number) {
        const CatalogueEntry& entry = entries[number];
        if (!entry.isOfPages() || entry.isObsolete || wanted.contains(entry.id) ||
            !sources.haveLost(catalogue->locationsOf(entry)))
            continue;
        // A translation that lives on as a fuzzy one needs no second copy.
        if (entry.translation.isEmpty() || followed.contains(number))
            draft.remove(number);
        else
            draft.makeObsolete(number);
        update.obsolete += followed.contains(number) ? 0 : 1;
    }
    update.text = draft.text();
    return update;
}

QString withRewordingsFollowed(const Translation& translation) {
    const Catalogue& catalogue = *translation.catalogue;
    const QList<Message>& messages = translation.original->messages;
    const auto prefix = locationPrefixIn(catalogue, *translation.original);
    QSet<QString> used;
    for (const Message& message : messages)
        used.insert(message.id);
    CatalogueDraft draft(translation.catalogue);
    QSet<QString> done;
    for (Index number = 0; number < messages.size(); ++number) {
        const Message& message = messages[number];
        const Passage& passage = translation.passages[number];
        if (message.earlier.isEmpty() || passage.entry >= 0 || done.contains(message.id))
            continue;
        const Index model = passage.model >= 0 ? passage.model : catalogue.find(message.earlier);
        if (model < 0 || catalogue.entries[model].isDamaged)
            continue;
        done.insert(message.id);
        const CatalogueEntry& entry = catalogue.entries[model];
        const Wording wording =
            entry.translation.isEmpty() ? Wording{message.id} : following(entry, message.id);
        static const QRegularExpression numbered(R"(:\d)");
        const bool isShared =
            used.contains(entry.id) || catalogue.locationsOf(entry).filter(numbered).size() > 1;
        used.insert(entry.id);
        if (isShared)
            draft.add(model, number, wording,
                      prefix ? QStringList{*prefix + message.location} : QStringList(), model);
        else
            draft.rewrite(model, wording);
    }
    return draft.text();
}

} // namespace diglot
