#include "assist/api/signature_sync.h"

#include "assist/snippets/section_text.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using Listed = QList<ListedParameter>;

QString bare(QString name) {
    return name.remove(u'*');
}

// Names that the list has in vain, paired with names that it lacks: where they stand after the same
// neighbour, or where there is only one of each.
QHash<QString, QString> renamesOf(const QStringList& listed, const QStringList& wanted) {
    const auto strays = [](const QStringList& names, const QStringList& others) {
        QMap<QString, QStringList> byNeighbour;
        QString neighbour;
        for (const QString& name : names) {
            if (others.contains(name))
                neighbour = name;
            else
                byNeighbour[neighbour].append(name);
        }
        return byNeighbour;
    };
    const auto gone = strays(listed, wanted);
    const auto come = strays(wanted, listed);
    QHash<QString, QString> renames;
    for (const auto& [neighbour, names] : gone.asKeyValueRange()) {
        QStringList candidates = gone.size() == 1 && come.size() == 1 ? come.first() : come.value(neighbour);
        const bool goesByPlace = candidates.size() == names.size();
        for (const QString& name : names) {
            const auto distance = [&name](const QString& other) {
                const Edit edit = difference(name, other);
                return edit.range.size() + edit.text.size();
            };
            const auto meant =
                goesByPlace ? candidates.begin() : std::ranges::min_element(candidates, {}, distance);
            if (meant != candidates.end() &&
                (goesByPlace || distance(*meant) < std::max(name.size(), meant->size()))) {
                renames.insert(name, *meant);
                candidates.erase(meant);
            }
        }
    }
    return renames;
}

class ListSync {
public:
    ListSync(const Project& project, const EntryReading& entry, Language language)
        : described_(entry.described[language]), subject_(SnippetSubject::of(project, entry, language)) {
        QStringList listed;
        std::ranges::transform(described_.parameters, std::back_inserter(listed), &ListedParameter::name);
        for (const ApiItem& item : std::as_const(subject_.parameters)) {
            wanted_.append(bare(item.name));
            takesAnyName_ = takesAnyName_ || item.name.startsWith(u"**");
        }
        QStringList named = wanted_;
        named.removeIf([&](const QString& name) { return !listed.contains(name) && isStarred(name); });
        renames_ = renamesOf(listed, named);
    }

    QList<Edit> edits() const {
        QList<Edit> all;
        for (const char* role : {"parameters", "keywords"}) {
            Listed items = described_.parameters;
            items.removeIf([role](const ListedParameter& each) {
                return each.role != QLatin1StringView(role) || each.isIncluded;
            });
            if (!items.isEmpty())
                all += rewritten(items);
        }
        return all;
    }

private:
    bool isStarred(const QString& name) const {
        return subject_.parameters[wanted_.indexOf(name)].name.startsWith(u'*');
    }
    Index lineStart(Index offset) const { return lineAt(described_.text, offset).begin; }

    // An item runs up to the next, so that whatever stands between them moves with it.
    QString textOfItem(const Listed& items, Index number) const {
        const ListedParameter& item = items[number];
        const auto next =
            std::find_if(items.begin() + number, items.end(),
                         [&item](const ListedParameter& each) { return each.whole != item.whole; });
        const Range range{lineStart(item.whole.begin),
                          next == items.end() ? item.whole.end : lineStart(next->whole.begin)};
        QString text = range.of(described_.text).toString();
        for (const ListedParameter& sharing : items.mid(number, next - items.begin() - number)) {
            if (!renames_.contains(sharing.name))
                continue;
            const QString renamed = renames_[sharing.name];
            const auto old = QRegularExpression("\\b" + QRegularExpression::escape(sharing.name) + "\\b")
                                 .match(text, sharing.nameRange.begin - range.begin);
            if (old.hasMatch())
                text.replace(old.capturedStart(), old.capturedLength(), renamed)
                    .replace(":type " + sharing.name + u':', ":type " + renamed + u':');
        }
        while (!text.isEmpty() && text.back().isSpace())
            text.chop(1);
        return text;
    }

    QString newItem(const ApiItem& item, const ListedParameter& neighbour) const {
        const QStringList lines = itemText(subject_, "parameter", item, Descriptions::Marked)
                                      .indented({}, subject_.step)
                                      .text.split(u'\n');
        const QString margin =
            Range{lineStart(neighbour.whole.begin), neighbour.whole.begin}.of(described_.text).toString();
        QStringList moved;
        for (const QString& line : lines)
            moved.append(line.isEmpty() ? line
                                        : leadingSpace(margin) + line.mid(leadingSpace(lines[0]).size()));
        return moved.join(u'\n');
    }

    // Where there are two lists, a new parameter joins that of its kind.
    bool belongsTo(const ApiItem& item, const QString& role) const {
        const bool hasBoth = described_.has("parameters") && described_.has("keywords");
        return !hasBoth || item.isKeyword == (role == u"keywords");
    }

    QList<Edit> rewritten(const Listed& items) const {
        QMultiMap<Index, QString> ordered;
        QSet<QString> placed;
        for (Index number = 0; number < items.size(); ++number) {
            const QString name = renames_.value(items[number].name, items[number].name);
            const Index place = wanted_.indexOf(name);
            const bool isFirstOfItem = number == 0 || items[number - 1].whole != items[number].whole;
            // What the signature lacks may still be taken through **kwargs.
            if (isFirstOfItem && !placed.contains(name) && (place >= 0 || takesAnyName_))
                ordered.insert(place >= 0 ? place : wanted_.size() + number, textOfItem(items, number));
            placed.insert(name);
        }
        for (Index place = 0; place < wanted_.size(); ++place) {
            const ApiItem& item = subject_.parameters[place];
            const bool isMissing =
                !described_.parameter(wanted_[place]) && !renames_.values().contains(wanted_[place]);
            if (isMissing && !item.name.startsWith(u'*') && belongsTo(item, items[0].role))
                ordered.insert(place, newItem(item, items[0]));
        }
        Range span{lineStart(items.first().whole.begin), items.last().whole.end};
        const bool isSpaced =
            items.first().whole != items.last().whole &&
            QStringView(described_.text).first(lineStart(items.last().whole.begin)).endsWith(u"\n\n");
        if (const Block* heading = described_.headingOf(items[0].role); heading && ordered.isEmpty()) {
            span.begin = lineStart(heading->whole.begin);
            while (span.begin > 0 && described_.text[span.begin - 1] == u'\n')
                --span.begin;
        }
        const Edit edit =
            difference(span.of(described_.text), QStringList(ordered.values()).join(isSpaced ? "\n\n" : "\n"))
                .shifted(span.begin);
        return edit.isEmpty() ? QList<Edit>() : QList{edit};
    }

    const Description& described_;
    const SnippetSubject subject_;
    QStringList wanted_;
    QHash<QString, QString> renames_;
    bool takesAnyName_ = false;
};

Changes changesOf(const Description& described, const QList<Edit>& edits) {
    return edits.isEmpty() ? Changes() : Changes{{described.document, edits}};
}

QString withoutSpelling(const python::Signature& signature) {
    return signature.toString().remove(u' ').replace(u'"', u'\'');
}

} // namespace

Changes syncedList(const Project& project, const EntryReading& entry, Language language) {
    // Text that is borrowed belongs to another object, whose signature it follows.
    const bool isOwn =
        language == Language::Chinese || (entry.code && entry.origin != python::Documentation::Borrowed &&
                                          entry.origin != python::Documentation::Inherited);
    return isOwn && entry.signature()
               ? changesOf(entry.described[language], ListSync(project, entry, language).edits())
               : Changes();
}

Changes addedList(const Project& project, const EntryReading& entry, Language language) {
    const Description& described = entry.described[language];
    const QString list =
        sectionText(SnippetSubject::of(project, entry, language), "args", Descriptions::Marked).text;
    const auto later = std::ranges::find_if(
        described.blocks, [](const Block& block) { return block.type == Block::Heading && block.isOwn(); });
    if (later != described.blocks.end()) {
        const Index at = lineAt(described.text, later->whole.begin).begin;
        return changesOf(described, {{{at, at}, list + "\n\n"}});
    }
    if (described.blocks.isEmpty() || !described.blocks.last().isOwn())
        return {};
    const Index at = lineAt(described.text, described.blocks.last().whole.end).end;
    return changesOf(described, {{{at, at}, "\n\n" + list}});
}

Changes syncedSignature(const ProjectSettings& settings, const EntryReading& entry) {
    const Description& described = entry.described.chinese;
    if (!entry.code || described.blocks.isEmpty() || described.blocks[0].type != Block::Signature)
        return {};
    static const QRegularExpression name(R"(\A[\w.\\]*)");
    const Block& block = described.blocks[0];
    const QStringView source = block.node.place.range.of(described.text);
    const Range parameters{block.node.place.range.begin + name.matchView(source).capturedEnd(),
                           block.node.place.range.end};
    const python::Signature written = python::readSignature(entry.entry.signature);
    const QString habit = settings.habits.settled("signature-annotations");
    const bool isAnnotated =
        habit.isEmpty() ? written.withoutAnnotations().parameters != written.parameters : habit == u"written";
    python::Signature wanted = isAnnotated ? *entry.code : entry.code->withoutAnnotations();
    wanted.returns = isAnnotated && !written.returns.isEmpty() ? entry.code->returns : QString();
    const bool isWellFormed = parameters.isEmpty() || (source.count(u'(') == source.count(u')') &&
                                                       (source.endsWith(u')') || !written.returns.isEmpty()));
    if (isWellFormed && withoutSpelling(wanted) == withoutSpelling(written))
        return {};
    QString text = wanted.toString().replace(" → ", " -> ");
    QList<Edit> edits{{parameters, entry.entry.isHeading ? text.replace("*", "\\*") : text}};
    const Range underline = lineAt(described.text, block.whole.end);
    if (const Index missing = displayWidth(source) - parameters.size() + text.size() - underline.size();
        entry.entry.isHeading && underline.begin > parameters.end && missing > 0)
        edits.append({{underline.begin, underline.begin}, QString(missing, described.text[underline.begin])});
    return changesOf(described, edits);
}

Changes syncedEntry(const Project& project, const EntryReading& entry) {
    Changes changes = syncedSignature(project.settings, entry);
    for (const Language language : bothLanguages)
        addChanges(changes, syncedList(project, entry, language));
    return changes;
}

Changes syncedPages(const Project& project, const QList<Page>& pages) {
    python::Library library = project.library();
    Changes changes;
    for (const Page& page : pages) {
        const bool mayHaveEntries =
            !page.entries.isEmpty() || !project.pages.of(page.key()) || pages.size() == 1;
        for (const EntryReading& entry :
             mayHaveEntries ? PageReading::of(project, library, page).entries : QList<EntryReading>())
            addChanges(changes, syncedEntry(project, entry));
    }
    return changes;
}

} // namespace diglot
