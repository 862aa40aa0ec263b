#include "drafting/catalogues/messages.h"

#include "containers/catalogues/catalogues.h"
#include "drafting/block_facts.h"
#include "project/sites/locales.h"
#include "resolve/originals.h"

namespace diglot {
namespace {

PendingBlock pendingMessage(const OriginalPage& original, Index number, Language language,
                            const QString& present) {
    const Message& message = original.messages[number];
    PendingBlock block{PendingBlock::Missing, language};
    const Place first = original.originOf(message.range.begin);
    const Place last = original.originOf(std::max(message.range.end - 1, message.range.begin));
    if (first.document >= 0) {
        block.sourceDocument = original.tree.documents[first.document];
        block.sourceRange = {first.range.begin, last.document == first.document
                                                    ? std::max(last.range.begin + 1, first.range.begin)
                                                    : first.range.begin};
    }
    block.words = countWords(message.id);
    block.isDraftable = message.form != MessageForm::Code;
    block.passage = number;
    block.key = blockKeyOf(language, message.id, present);
    return block;
}

PageWork workWithoutCatalogue(const Project& project, const Page& page) {
    const Language language = otherLanguage(page.keyLanguage());
    const auto original = originalOf(project, page.key());
    PageWork work;
    QSet<QString> seen;
    for (Index number = 0; original && number < (*original)->messages.size(); ++number) {
        const Message& message = (*original)->messages[number];
        if (!message.isForeignTo[language] || seen.contains(message.id))
            continue;
        seen.insert(message.id);
        work.blocks.append(pendingMessage(**original, number, language, message.id));
        work.words += work.blocks.last().words;
    }
    return work;
}

void addMessages(const Reading& reading, const Translation& translation, const QList<AlignedPart>& parts,
                 PageWork& work) {
    QMap<Index, std::pair<Index, Index>> starts;
    for (Index part = 0; part < parts.size(); ++part) {
        const Blocks& blocks = parts[part].blocks[reading.language];
        for (Index block = 0; parts[part].documents[reading.language] == reading.id && block < blocks.size();
             ++block)
            starts.insert(blocks[block].range.begin, {part, block});
    }
    QSet<QString> seen;
    for (Index number = 0; number < translation.passages.size(); ++number) {
        const Passage& passage = translation.passages[number];
        const Message& message = translation.original->messages[number];
        if (seen.contains(message.id) ||
            (!message.isForeignTo[reading.language] && passage.state != Passage::Fuzzy))
            continue;
        seen.insert(message.id);
        work.words += countWords(message.id);
        if (passage.state == Passage::Translated)
            continue;
        PendingBlock& block = work.blocks.emplace_back(
            pendingMessage(*translation.original, number, reading.language, translation.textOf(number)));
        block.state = passage.state == Passage::Untranslated ? PendingBlock::Missing
                      : isMachineDraft(translation, number)  ? PendingBlock::Drafted
                                                             : PendingBlock::Behind;
        block.document = reading.id;
        block.range = passage.range;
        block.before = block.state == PendingBlock::Behind ? passage.earlier : QString();
        block.isDraftable = block.isDraftable && block.state != PendingBlock::Drafted &&
                            !translation.catalogue->entries.value(passage.entry).isDamaged;
        if (const auto after = std::as_const(starts).upperBound(passage.range.begin);
            after != starts.cbegin()) {
            const auto [part, own] = *std::prev(after);
            const Link* link = parts[part].linkOf(reading.language, own);
            block.part = part;
            block.blocks = link ? *link : Link();
            block.blocks[reading.language] = {own, own + 1};
        }
    }
}

Reader readerOfMessage(const Project& project, const DocumentId& id, MessageForm form, Kind kind) {
    const auto reader = std::make_shared<const MessageReader>(
        id, ReadOptions{true, project.sites.docsRootOf(id.original), {}, project.siteOf(id).markup});
    return [reader, id, form, kind](const QString& text) {
        const Place place{{0, text.size()}};
        const PublishedMessage message = form == MessageForm::Plain
                                             ? PublishedMessage{{{Kind::Text, place, text}}}
                                             : reader->read(text, form);
        Tree tree{Node(Kind::Document, place), {id}, message.problems};
        for (Problem& problem : tree.problems)
            problem.document = id;
        if (message.loss == PublishedMessage::Nothing)
            tree.root.add(Node(kind, place)).children = message.content;
        return tree;
    };
}

} // namespace

PageWork workInCatalogue(const Project& project, const PageReading& page, const QList<AlignedPart>& parts) {
    PageWork work = page.page.sideWithoutFile() ? workWithoutCatalogue(project, page.page) : PageWork();
    for (const Reading* reading : page.documents()) {
        if (const auto translation = page.translations.value(reading->id))
            addMessages(*reading, *translation, parts, work);
    }
    return work;
}

Page withNewCatalogue(const Project& project, Page page) {
    const Language language = otherLanguage(page.keyLanguage());
    const Site& site = project.sites.of(page.key());
    if (const auto locale = Locale::find(project.files, site, language)) {
        const DocumentId id = locale->translationOf(site, page.key());
        page.files[language] = id.path;
        page.parts[language] = id.part;
    }
    return page;
}

Slot slotOfMessage(const Project& project, const PageReading& page, const PendingBlock& block) {
    const Translation& translation = *page.translations.value(block.document);
    const Message& message = translation.original->messages[block.passage];
    const Kind kind = message.form == MessageForm::Title ? Kind::Title : Kind::Paragraph;
    const Reader reader = readerOfMessage(project, block.document, message.form, kind);
    const QString present = translation.textOf(block.passage);
    ParsedDocument document = ParsedDocument::of(block.document, present, reader);
    // Sphinx would drop what stands there now, which is no reason to refuse what is to replace it.
    const bool isDropped = document.tree.root.children.isEmpty();
    if (isDropped)
        document = ParsedDocument::of(block.document, u"x"_s, reader);
    const Piece piece{
        Piece::Message, document.tree.root.children.first(), {0, document.text.size()}, present, isDropped};
    return {std::make_shared<const ParsedDocument>(document), piece, block.language, message.id,
            block.state == PendingBlock::Behind};
}

FileChange withMessages(const PageReading& page, const DocumentId& document,
                        const QMap<Index, QString>& texts, bool areDrafts) {
    const Translation& translation = *page.translations.value(document);
    return {document.path, translation.catalogue->text, withTranslations(translation, texts, areDrafts)};
}

FileChange withMessagesConfirmed(const PageReading& page, const DocumentId& document,
                                 const QList<Index>& passages) {
    const Translation& translation = *page.translations.value(document);
    return {document.path, translation.catalogue->text, withConfirmed(translation, passages)};
}

} // namespace diglot
