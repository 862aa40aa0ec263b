#include "assist/copying/counterpart_insertion.h"

#include "assist/api/signature_sync.h"
#include "assist/copying/copied_cells.h"
#include "assist/copying/copied_images.h"
#include "assist/copying/copied_text.h"
#include "assist/copying/counterpart_text.h"
#include "assist/copying/edit_shifts.h"
#include "assist/snippets/section_text.h"
#include "markup/notebook/notebook_reader.h"
#include "markup/structure.h"
#include "markup/syntax/list_items.h"
#include "markup/syntax/margins.h"
#include "project/sites/site_navigation.h"
#include "project/unfinished_marks.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

class CounterpartWriter {
public:
    CounterpartWriter(const Project& project, const PageReading& page, const BlockAt& lone,
                      HeadingLists& headings)
        : target(*page.find(lone.part->documents[otherLanguage(lone.language)])), project_(project),
          headings_(headings), lone_(lone), to_(otherLanguage(lone.language)),
          block_(lone.part->blocks[lone.language][lone.block]),
          source_(*page.find(lone.part->documents[lone.language])),
          place_(block_.isOwn() ? CounterpartPlace::of(source_, target, lone) : CounterpartPlace()),
          text_(source_, markupOf(project, target), untranslatedMark(to_) + u' ') {
        const auto entry =
            std::ranges::find(page.entries, lone.part->entry,
                              [](const EntryReading& each) -> const QString& { return each.entry.name; });
        entry_ = lone.part->entry.isEmpty() || entry == page.entries.end() ? nullptr : &*entry;
    }

    Result<Insertion> insertion() const {
        Result<Insertion> made = asWritten();
        if (!made)
            return made;
        made->follows = place_.side == Side::After && !place_.neighbour.isEmpty() && !place_.goesUnder;
        // The copy may be of a whole list or table, and so of other blocks too.
        made->copied = place_.copied.isEmpty() || block_.type == Block::Parameter
                           ? block_.whole
                           : place_.copied.last()->place.range;
        if (place_.copied.isEmpty())
            return made;
        if (isOnMarkdownSite(project_, target.id.path) && !source_.id.part)
            repointSiteLinks(project_, source_, *place_.copied.last(), target.id.path, made->edits);
        else
            repointImages(project_, *place_.copied.last(), source_.id, target.id, made->edits);
        return made;
    }

    const Reading& target;

private:
    Result<Insertion> asWritten() const {
        if (entry_ && block_.type == Block::Parameter &&
            (block_.role == u"parameters" || block_.role == u"keywords")) {
            const Changes list = entry_->described[to_].parameters.isEmpty()
                                     ? addedList(project_, *entry_, to_)
                                     : syncedList(project_, *entry_, to_);
            if (list.contains(target.id))
                return Insertion{list[target.id]};
        }
        if (block_.node.has("key"))
            return Failure{source_.id.spelling(),
                           Tr::tr("Front matter cannot be copied as a block of text.")};
        const bool isNamed = entry_ && block_.type == Block::Parameter;
        if (!isNamed && (place_.copied.isEmpty() || opensParent(place_.copied) ||
                         (entry_ && block_.type == Block::Heading)))
            return Failure{source_.id.spelling(),
                           Tr::tr("This cannot be copied by itself. Put the cursor in the text under it.")};
        if (innermost(place_.copied, {Kind::FrontMatter}))
            return Failure{source_.id.spelling(),
                           Tr::tr("Front matter is data. Write this key in the other page yourself.")};
        const Node* copied = isNamed ? nullptr : place_.copied.last();
        const Node* neighbour = place_.neighbour.value(place_.neighbour.size() - 1);
        const bool joins = copied && place_.sharesParent && neighbour->kind == copied->kind;
        if (copied && copied->kind == Kind::Row)
            return joins ? row()
                         : Failure{target.id.spelling(), Tr::tr("The other page has no table for this row.")};
        if (copied && copied->kind == Kind::Title)
            return heading();
        if (joins && copied->kind == Kind::ListItem)
            return item();
        const auto text =
            isNamed ? namedItem()
            : copied->kind == Kind::ListItem
                ? text_.item(place_.copied,
                             place_.copied[place_.copied.size() - 2]->kind == Kind::BulletList ? "-" : "1.")
                : text_.block(place_.copied);
        if (!text)
            return text.failure();
        const Blocks& theirs = lone_.part->blocks[to_];
        if (entry_ && !block_.role.isEmpty() &&
            std::ranges::find(theirs, block_.role, &Block::role) == theirs.end())
            return Insertion{{newPart(*text)}};
        return Insertion{{isNamed ? amongNamed(*text) : beside(place_.neighbour, *text, true)}};
    }

    Edit beside(NodePath neighbour, const QString& text, bool isSpaced) const {
        if (const auto cell = isSpaced && isNotebook(target.id) ? copiedAsCell(source_, place_, target, text)
                                                                : std::nullopt)
            return *cell;
        const QString gap = isSpaced ? u"\n\n"_s : u"\n"_s;
        // Markdown lets a paragraph touch a fence or a heading, but it would run into the copy.
        const auto gapTo = [&](Index offset) {
            if (!isSpaced || !target.isMarkdown() || offset < 0 || offset > target.text.size())
                return QString();
            const QStringView line = lineAt(target.text, offset).of(target.text);
            return isBlankInMargin(line) || (isNotebook(target.id) && notebook::typeOfBorder(line))
                       ? QString()
                       : u"\n"_s;
        };
        if (neighbour.isEmpty()) {
            const Index end = target.text.size() - (target.text.endsWith(u'\n') ? 1 : 0);
            return {{end, end}, target.text.trimmed().isEmpty() ? text : gap + text};
        }
        if (const Node* matter = innermost(neighbour, {Kind::FrontMatter})) {
            const Index end = matter->place.range.end;
            return {{end, end}, gap + text + gapTo(end + 1)};
        }
        if (place_.side == Side::After) {
            const Index end = endOfBlock(target, neighbour);
            const QString margin = marginOf(target, neighbour);
            return {
                {end, end},
                withMargin(gap + text + gapTo(end + 1), place_.goesUnder ? bodyMargin(neighbour) : margin)};
        }
        if (neighbour.last()->kind == Kind::Title)
            neighbour.removeLast();
        // A label stays with what it names.
        const Node* first = neighbour[neighbour.size() - 2]->children.constData();
        while (neighbour.last() != first && (neighbour.last() - 1)->kind == Kind::Target &&
               (neighbour.last() - 1)->place.document == 0)
            --neighbour.last();
        Index begin = neighbour.last()->place.range.begin;
        if (neighbour.last()->has("condition") && neighbour.last()->kind == Kind::ListItem)
            begin = lineAt(target.text, begin).begin + marginOf(target, neighbour).size();
        const QString margin = marginOf(target, neighbour);
        const Index lineStart = lineAt(target.text, begin).begin;
        // On the line of an item's marker, the copy takes the neighbour's place after it.
        if (!isBlankInMargin(Range{lineStart, begin}.of(target.text)))
            return {{begin, begin}, withMargin(text + gap + u'x', margin).chopped(1)};
        return {{lineStart, lineStart},
                withMargin(gapTo(lineStart - 1) + u'\n' + text + gap.chopped(1), margin).sliced(1) + u'\n'};
    }

    // As deep as the directive's options, if it has any.
    QString bodyMargin(const NodePath& head) const {
        const Range range = head.last()->place.range;
        const Range last = lineAt(target.text, range.end);
        const QString own = leadingSpace(last.of(target.text)).toString();
        return last.begin > range.begin ? own : own + "    ";
    }

    Result<Insertion> row() const {
        const TableSource table = TableSource::of(target, *innermost(place_.neighbour, {Kind::Table}));
        auto cells = text_.cells(place_.copied);
        if (!cells)
            return cells.failure();
        const Index columns = table.table->child(Kind::TableGroup)->get("cols").toLongLong();
        if (!cells->mid(columns).join(QString()).isEmpty())
            return Failure{target.id.spelling(),
                           Tr::tr("This row has %1 cells, but the other table has %2 columns.")
                               .arg(cells->size())
                               .arg(columns)};
        cells->resize(columns);
        const QList<Edit> edits = insertedRow(target, table, *place_.neighbour.last(), place_.side, *cells);
        const Index rows = rowsOf(*table.table).size();
        // A padded row takes its widths from the one above.
        const bool isPadded =
            table.form == TableSource::Pipes &&
            (edits.first().text.contains(u"  |") || table.range.of(target.text).contains(u"  |"));
        return Insertion{edits, Insertion::Row, table.range.begin, rows,
                         rows > 1 && !table.isRuled() && !isPadded};
    }

    Result<Insertion> item() const {
        const NodePath listPath = place_.neighbour.first(place_.neighbour.size() - 1);
        const Node& list = *listPath.last();
        const Index number =
            place_.neighbour.last() - list.children.constData() + (place_.side == Side::After ? 1 : 0);
        const QString theirs =
            listMarkerAt(target.text, place_.neighbour.last()->place.range.begin).of(target.text).toString();
        const QString marker =
            place_.side == Side::After && counts(target, list) ? nextMarker(theirs) : theirs;
        const auto text = text_.item(place_.copied, marker);
        if (!text)
            return text.failure();
        // A list of one item has no spacing of its own yet.
        const bool isApart = list.children.size() > 1
                                 ? isSpaced(target, list)
                                 : isSpaced(source_, *place_.copied[place_.copied.size() - 2]);
        const bool hasBlocks =
            !target.isMarkdown() && (text->contains(u"\n\n") || place_.neighbour.last()->children.size() > 1);
        return Insertion{QList{beside(place_.neighbour, *text, isApart || hasBlocks)} +
                             renumbered(target, listPath, number, nextMarker(marker)),
                         Insertion::Item, list.place.range.begin, list.children.size(),
                         list.children.size() > 1 && !counts(target, list) && !hasBlocks};
    }

    // It stands as far below or above the nearest heading that both sides have as it does in the original.
    int levelFor(const Heading& own, const HeadingList& ours, const HeadingList& theirs) const {
        const auto levelOf = [](const HeadingList& headings, const Block& block) {
            const Heading* found = headings.of(block.node);
            return found ? found->level : 0;
        };
        const QList<Index>& links = lone_.part->linkNumbers[lone_.language];
        const Blocks& blocks = lone_.part->blocks[lone_.language];
        for (Index number = lone_.block - 1; number >= 0; --number) {
            const Block* other = links[number] >= 0 && blocks[number].type == Block::Heading
                                     ? counterpartOf({lone_.part, lone_.language, number}, Side::After)
                                     : nullptr;
            const int level = other ? levelOf(ours, blocks[number]) : 0;
            if (level > 0 && level <= own.level && levelOf(theirs, *other) > 0)
                return levelOf(theirs, *other) + own.level - level;
        }
        return own.level;
    }

    Result<Insertion> heading() const {
        constexpr int deepestInMarkdown = 6;
        const Node* section = place_.copied[place_.copied.size() - 2];
        const HeadingList& ours = headings_.try_emplace(source_.id, source_).first->second;
        const HeadingList& theirs = headings_.try_emplace(target.id, target).first->second;
        const Heading& own = *ours.of(section->children.first());
        const auto words = text_.title(*section);
        if (!words)
            return words.failure();
        const Index at = beside(place_.neighbour, {}, true).range.begin;
        const auto below = std::ranges::lower_bound(theirs.all, at, {},
                                                    [](const Heading& each) { return each.whole.begin; });
        const int deepest = target.isMarkdown()           ? deepestInMarkdown
                            : below == theirs.all.begin() ? 1
                                                          : (below - 1)->level + 1;
        const int wanted = levelFor(own, ours, theirs);
        const int level = std::min(wanted, deepest);
        const QString style =
            target.isMarkdown() ? QString() : styleOfLevel(theirs.all, &target.tree.root, level, own.style);
        return Insertion{{beside(place_.neighbour, writtenHeading(*words, level, style), true)},
                         Insertion::Heading,
                         at,
                         level,
                         level == wanted,
                         level - own.level};
    }

    // An exception or an attribute, in the form that the other language gives them.
    Result<QString> namedItem() const {
        const SnippetSubject subject = SnippetSubject::of(project_, *entry_, to_);
        const QStringView whole = block_.whole.of(source_.text);
        const auto head = readParameterHead(whole);
        const bool isException = block_.role == u"raises";
        const QString type =
            head && block_.typeName.isEmpty() ? head->typeRange.of(whole).toString() : block_.typeName;
        const ApiItem item{block_.name, type, {}, whole.mid(head ? head->end : 0).toString()};
        const QString text = itemText(subject,
                                      isException                    ? "exception"
                                      : block_.role == u"attributes" ? "attribute"
                                                                     : "parameter",
                                      item, Descriptions::Marked)
                                 .indented({}, subject.step)
                                 .text;
        const QString margin = leadingSpace(text).toString();
        return withoutMargin(target, QStringView(text).mid(margin.size()), margin);
    }

    Edit amongNamed(const QString& text) const {
        NodePath neighbour = place_.neighbour;
        if (!neighbour.isEmpty() && isOneOf(*neighbour.last(), {Kind::BulletList, Kind::EnumeratedList}))
            neighbour.append(place_.side == Side::After ? &neighbour.last()->children.last()
                                                        : &neighbour.last()->children.first());
        return beside(neighbour, text,
                      neighbour.isEmpty() || !isOneOf(*neighbour.last(), {Kind::ListItem, Kind::Parameter}));
    }

    // It goes before any example, which comes last.
    Edit newPart(const QString& text) const {
        const SnippetSubject subject = SnippetSubject::of(project_, *entry_, to_);
        const QHash<QString, Snippet> variables{
            {"indent", {subject.bodyIndent}},
            {"title", {project_.settings.dialect.titleOfRole(block_.role, to_)}}};
        const QString form =
            to_ == Language::Chinese
                ? subject.pattern("section").replace("{{text}}", subject.pattern("content") + "{{text}}")
            : subject.tables.contains("numpy")
                ? "{{title}}\n" + QString(variables["title"].text.size(), u'-') + "\n{{text}}"
                : "{{title}}:\n" + subject.step + "{{text}}";
        QString part = Snippet::expand(form, variables).text;
        const QString margin = leadingSpace(lineAt(part, part.indexOf("{{text}}")).of(part)).toString();
        part.replace("{{text}}", withMargin(text, margin));
        Index end = 0;
        for (const Block& block : lone_.part->blocks[to_]) {
            if (block.isOwn() && (end == 0 || block.role != u"examples" || block_.role == u"examples"))
                end = std::max(
                    end, lineAt(target.text, block.type == Block::Signature && block.node.kind != Kind::Title
                                                 ? block.range.end
                                                 : block.whole.end)
                             .end);
        }
        return {{end, end}, end == 0 ? part : "\n\n" + part};
    }

    const Project& project_;
    HeadingLists& headings_;
    const BlockAt lone_;
    const Language to_;
    const Block& block_;
    const Reading& source_;
    const CounterpartPlace place_;
    const CopiedText text_;
    const EntryReading* entry_ = nullptr;
};

} // namespace

HeadingList::HeadingList(const ParsedDocument& document) : all(headingsOf(document)) {}

const Heading* HeadingList::of(const Node& title) const {
    const auto placeOf = [](const Heading& each) { return each.section->children.first().place; };
    const auto found = std::ranges::lower_bound(
        all, title.place.range.begin, {}, [&](const Heading& each) { return placeOf(each).range.begin; });
    if (found != all.end() && placeOf(*found) == title.place)
        return &*found;
    // One in a footnote is out of order.
    const auto stray = std::ranges::find(all, title.place, placeOf);
    return stray == all.end() ? nullptr : &*stray;
}

Result<Insertion> Insertion::of(const Project& project, const PageReading& page, const BlockAt& lone,
                                HeadingLists& headings) {
    return CounterpartWriter(project, page, lone, headings).insertion();
}

Result<> requireArrived(const ParsedDocument& target, const QList<Insertion>& insertions,
                        const QList<Edit>& edits) {
    const ParsedDocument after = target.edited(edits);
    if (const auto kept = requireRestKept(target, after, edits); !kept)
        return kept;
    // The beginning and the number of children of each node, and the beginning and end of each that has none.
    QSet<std::pair<Index, Index>> sizes;
    std::map<Index, Index> leaves;
    visit(after.tree.root, [&](const Node& node) {
        if (node.place.document == 0 && node.children.isEmpty())
            leaves.emplace(node.place.range.begin, node.place.range.end);
        else if (node.place.document == 0)
            sizes.insert({node.place.range.begin, node.children.size()});
    });
    QHash<Index, Index> added;
    for (const Insertion& insertion : insertions)
        added[insertion.at] += insertion.form >= Insertion::Item ? 1 : 0;
    const EditShifts shifts(edits);
    const QList<Heading> headings = headingsOf(after);
    // How much has been put in at each place by the insertions so far.
    QHash<Index, Index> filled;
    const auto hasArrived = [&](const Insertion& insertion) {
        const Edit first = insertion.edits.value(0);
        const Index below =
            std::exchange(filled[first.range.begin], filled.value(first.range.begin) + first.text.size());
        const Index begin = first.range.begin + shifts.growthBefore(first.range.begin) + below;
        // A copy must not become a part of the one before it.
        if (const auto next = leaves.lower_bound(begin);
            below > 0 && next != leaves.begin() && std::prev(next)->second > begin + first.text.size() / 2)
            return false;
        // A new first item takes the place at which its list began.
        const Index at = insertion.at + shifts.growthBefore(insertion.form >= Insertion::Item
                                                                ? lineAt(target.text, insertion.at).begin
                                                                : insertion.at);
        const Index count = insertion.count + added.value(insertion.at);
        if (insertion.form == Insertion::Heading) {
            const auto found = std::ranges::lower_bound(headings, at + below, {},
                                                        [](const Heading& each) { return each.whole.begin; });
            return found != headings.end() && found->level == insertion.count;
        }
        if (insertion.form == Insertion::Row) {
            const auto grown = TableSource::at(after, at);
            return grown && grown->table && rowsOf(*grown->table).size() == count;
        }
        return insertion.form != Insertion::Item || sizes.contains({at, count});
    };
    if (!std::ranges::all_of(insertions, hasArrived))
        return Failure{after.id.spelling(),
                       Tr::tr("The copy would not be read at its level, or in its list or table.")};
    return {};
}

} // namespace diglot
