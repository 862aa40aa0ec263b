#include "page/open_page.h"

#include "project/entries.h"
#include "text/paths.h"

namespace diglot {
namespace {

PaneChoice fileChoice(const QString& address) {
    const Address parsed = Address::parse(address);
    return {fileNameOf(parsed.path) + (parsed.symbol ? " › " + *parsed.symbol : QString()), address};
}

PaneChoice entryChoice(const Entry& entry) {
    return {entry.docstring.isEmpty() ? entry.name : fileChoice(entry.docstring).label, entry.docstring,
            entry.name};
}

} // namespace

Result<std::shared_ptr<DocumentEditor>> EditorPool::editorFor(const QString& address) {
    editors_.removeIf([](const auto& entry) { return entry.value().expired(); });
    if (const auto known = editors_.value(address).lock())
        return known;
    const auto document = workspace.open(address);
    if (!document)
        return document.failure();
    const auto editor = std::make_shared<DocumentEditor>(*document);
    editors_.insert(address, editor);
    ledgers_.removeIf([](const auto& entry) { return entry.value().isNull(); });
    if (Buffer& buffer = (*document)->buffer(); !ledgers_.contains(&buffer))
        ledgers_.insert(&buffer, new EditLedger(buffer, std::bind_front(findOwner_, std::cref(buffer))));
    return editor;
}

OpenPage::OpenPage(EditorPool& pool, const QString& address)
    : pool_(pool), origin_(address), page_(pool.workspace.project().pageFor(address)) {
    focus = page_.files.chinese.isEmpty() ? Language::English : Language::Chinese;
}

bool OpenPage::isInProject() const {
    return pool_.workspace.project().pageOf(page_.key()) != nullptr;
}

void OpenPage::refresh() {
    const Project& project = pool_.workspace.project();
    const Page before = page_;
    for (const QString& address : {origin_, before.files.chinese, before.files.english}) {
        if (const Page* page = project.pageOf(address)) {
            page_ = *page;
            break;
        }
    }
    // A file that vanished stays open while it holds unsaved text.
    for (const Language language : bothLanguages) {
        const auto editor = editors_.value(before.files[language]);
        const bool hasMoved = before.files[language] == page_.files[otherLanguage(language)] ||
                              before.files[language].contains(u"::");
        if (editor && editor->source().buffer().isModified() && !hasMoved)
            page_.files[language] = before.files[language];
    }
    // Before the first scan, the page was only a guess from its one document.
    if (before.files != page_.files && before.key() == origin_ &&
        before.files[otherLanguage(focus)].isEmpty())
        focus = turnTo(origin_);
}

void OpenPage::absorb(const OpenPage& other) {
    editors_.insert(other.editors_);
    for (const auto& buffer : other.buffers())
        pool_.ledgerOf(*buffer).handOver(&other, this);
}

void OpenPage::adopt(Language language, const QString& path) {
    page_.files[language] = path;
    turnTo(path);
}

bool OpenPage::follow(const QMap<QString, QString>& newPaths) {
    for (QString* path : {&origin_, &englishFile_, &page_.files.chinese, &page_.files.english})
        *path = newPaths.value(*path, *path);
    return !page_.key().isEmpty();
}

QList<Entry> OpenPage::entries() const {
    const DocumentEditor* editor = chineseEditor();
    const bool isLive = editor && pool_.workspace.project().isScanned &&
                        !editor->source().analysis().blocks.isEmpty() &&
                        std::ranges::any_of(editor->source().analysis().entries,
                                            [](const Entry& entry) { return !entry.docstring.isEmpty(); });
    return isLive ? editor->source().analysis().entries : page_.entries;
}

Language OpenPage::turnTo(const QString& address) {
    if (address == page_.files.chinese)
        return Language::Chinese;
    const QList<Entry> all = entries();
    const auto entry = std::ranges::find(all, address, &Entry::docstring);
    choose(entry == all.end() ? fileChoice(address) : entryChoice(*entry));
    return Language::English;
}

void OpenPage::choose(const PaneChoice& choice) {
    prefersDocstrings_ = !choice.entry.isEmpty();
    englishFile_ = prefersDocstrings_ ? QString() : choice.address;
    const QList<Entry> all = entries();
    const auto entry = std::ranges::find(all, choice.entry, &Entry::name);
    if (entry == all.end())
        return;
    const auto chinese = page_.files.chinese.isEmpty() ? Failure() : editorFor(page_.files.chinese);
    if (chinese && entryAt(all, (*chinese)->textCursor().position()) != entry - all.begin())
        (*chinese)->select({entry->range.begin, entry->range.begin});
    entry_ = entry - all.begin();
}

bool OpenPage::followChineseCursor() {
    const DocumentEditor* editor = chineseEditor();
    if (!editor || !editor->source().isAnalysed())
        return false;
    const Index entry = std::max<Index>(entryAt(entries(), editor->textCursor().position()), 0);
    return std::exchange(entry_, entry) != entry;
}

PaneChoice OpenPage::shown(Language language) const {
    if (language == Language::Chinese)
        return fileChoice(page_.files.chinese);
    const QList<Entry> all = entries();
    if (englishFile_.isEmpty() && !all.isEmpty() &&
        (prefersDocstrings_ || page_.englishIsDocstrings || page_.files.english.isEmpty()))
        return entryChoice(all[std::min(entry_, all.size() - 1)]);
    return fileChoice(englishFile_.isEmpty() ? page_.files.english : englishFile_);
}

QList<PaneChoice> OpenPage::choices(Language language) const {
    QList<PaneChoice> list;
    if (!page_.files[language].isEmpty())
        list.append(fileChoice(page_.files[language]));
    if (language == Language::Chinese)
        return list;
    std::ranges::transform(entries(), std::back_inserter(list), entryChoice);
    const PaneChoice current = shown(language);
    const QString path = Address::parse(current.address).path;
    if (formatOf(path) == Format::Python && path != page_.files.english)
        list.append({Tr::tr("%1 (whole file)").arg(fileNameOf(path)), path});
    return list;
}

Result<DocumentEditor*> OpenPage::editorFor(const QString& address) {
    const auto editor = pool_.editorFor(address);
    if (!editor)
        return editor.failure();
    editors_.insert(address, *editor);
    return editor->get();
}

bool OpenPage::covers(const Buffer& buffer, Range range) const {
    return std::ranges::any_of(editors_, [&](const auto& editor) {
        const Document& document = editor->source();
        const Range own = document.rangeInFile();
        return &document.buffer() == &buffer && own.begin <= range.end && range.begin <= own.end;
    });
}

Buffers OpenPage::buffers() const {
    Buffers list;
    for (const auto& editor : editors_) {
        if (const auto buffer = editor->source().sharedBuffer(); !list.contains(buffer))
            list.append(buffer);
    }
    std::ranges::sort(list, {}, &Buffer::path);
    return list;
}

} // namespace diglot
