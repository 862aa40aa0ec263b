#include "page/open_page.h"

#include "project/entries.h"
#include "text/paths.h"

namespace diglot {
namespace {

PaneChoice fileChoice(const DocumentId& id) {
    return {fileNameOf(id.path) + (id.part ? " › " + *id.part : QString()), id};
}

PaneChoice entryChoice(const Entry& entry) {
    return {entry.docstring.isEmpty() ? entry.name : fileChoice(entry.docstring).label, entry.docstring,
            entry.name};
}

} // namespace

Result<std::shared_ptr<DocumentEditor>> EditorPool::editorFor(const DocumentId& id) {
    editors_.removeIf([](const auto& entry) { return entry.value().expired(); });
    if (const auto known = editors_.value(id).lock())
        return known;
    const auto document = workspace.open(id);
    if (!document)
        return document.failure();
    const auto editor = std::make_shared<DocumentEditor>(*document);
    editors_.insert(id, editor);
    ledgers_.removeIf([](const auto& entry) { return entry.value().isNull(); });
    if (Buffer& buffer = (*document)->buffer(); !ledgers_.contains(&buffer))
        ledgers_.insert(&buffer, new EditLedger(buffer, std::bind_front(findOwner_, std::cref(buffer))));
    return editor;
}

OpenPage::OpenPage(EditorPool& pool, const DocumentId& id)
    : pool_(pool), origin_(id), page_(pool.workspace.project().pageFor(id)) {
    focus = page_.isTranslation(otherLanguage(page_.keyLanguage())) ? otherLanguage(page_.keyLanguage())
                                                                    : page_.keyLanguage();
}

bool OpenPage::isInProject() const {
    return pool_.workspace.project().pages.of(page_.id()) != nullptr;
}

void OpenPage::refresh() {
    const Project& project = pool_.workspace.project();
    const Page before = page_;
    for (const DocumentId& id : {origin_, before.own(Language::Chinese), before.own(Language::English)}) {
        if (const Page* page = project.pages.of(id)) {
            page_ = *page;
            break;
        }
    }
    // A file that vanished stays open while it holds unsaved text.
    for (const Language language : bothLanguages) {
        const auto editor = editors_.value(before.own(language));
        const bool hasMoved =
            before.files[language] == page_.files[otherLanguage(language)] || before.parts[language];
        if (editor && editor->source().buffer().isModified() && !hasMoved && page_.kind != Page::Catalogue)
            page_.files[language] = before.files[language];
    }
    // Before the first scan, the page was only a guess from its one document.
    if (before.files != page_.files && before.id() == origin_ && before.sideWithoutFile())
        focus = turnTo(origin_);
}

void OpenPage::absorb(const OpenPage& other) {
    editors_.insert(other.editors_);
    for (const auto& buffer : other.buffers())
        pool_.ledgerOf(*buffer).handOver(&other, this);
}

void OpenPage::adopt(Language language, const QString& path) {
    // A page of a catalogue is known only after the scan.
    if (page_.kind == Page::Catalogue)
        return;
    page_.files[language] = path;
    if (page_.kind == Page::OneLanguage)
        page_.kind = Page::PairedFiles;
    turnTo(path);
}

bool OpenPage::follow(const QMap<QString, QString>& newPaths) {
    for (QString* path : {&origin_.path, &chosen_.chinese.path, &chosen_.english.path, &page_.files.chinese,
                          &page_.files.english})
        *path = newPaths.value(*path, *path);
    return !page_.key().isEmpty();
}

QList<Entry> OpenPage::entries() const {
    const DocumentEditor* editor = chineseEditor();
    const bool isLive = editor && page_.kind != Page::Catalogue && pool_.workspace.project().isScanned &&
                        !editor->source().analysis().blocks.isEmpty() &&
                        std::ranges::any_of(editor->source().analysis().entries,
                                            [](const Entry& entry) { return !entry.docstring.isEmpty(); });
    return isLive ? editor->source().analysis().entries : page_.entries;
}

Language OpenPage::turnTo(const DocumentId& id) {
    const QList<Entry> all = entries();
    const auto entry = std::ranges::find(all, id, &Entry::docstring);
    choose(entry == all.end() ? fileChoice(id) : entryChoice(*entry));
    return chosen_.chinese == id ? Language::Chinese : Language::English;
}

void OpenPage::choose(const PaneChoice& choice) {
    if (const QList<PaneChoice> chinese = documentsOn(Language::Chinese);
        std::ranges::find(chinese, choice.id, &PaneChoice::id) != chinese.end()) {
        chosen_.chinese = choice.id;
        return;
    }
    prefersDocstrings_ = !choice.entry.isEmpty();
    chosen_.english = prefersDocstrings_ ? DocumentId() : choice.id;
    const QList<Entry> all = entries();
    const auto entry = std::ranges::find(all, choice.entry, &Entry::name);
    if (entry == all.end())
        return;
    const auto chinese = page_.files.chinese.isEmpty() || page_.kind == Page::Catalogue
                             ? Failure()
                             : editorFor(page_.files.chinese);
    if (chinese && all[entryAt(all, (*chinese)->textCursor().position())].range != entry->range)
        (*chinese)->select({entry->range.begin, entry->range.begin});
    entry_ = entry - all.begin();
}

bool OpenPage::followChineseCursor() {
    const DocumentEditor* editor = chineseEditor();
    if (!editor || !editor->source().isAnalysed() || page_.kind == Page::Catalogue)
        return false;
    const QList<Entry> all = entries();
    if (all.isEmpty())
        return std::exchange(entry_, 0) != 0;
    // One line may ask for a class and all its members, and the one that was chosen among them stays.
    const Range range = all[entryAt(all, editor->textCursor().position())].range;
    const Index entry = entry_ < all.size() && all[entry_].range == range
                            ? entry_
                            : std::ranges::find(all, range, &Entry::range) - all.begin();
    return std::exchange(entry_, entry) != entry;
}

PaneChoice OpenPage::shown(Language language) const {
    const QList<PaneChoice> documents = documentsOn(language);
    const auto chosen = std::ranges::find(documents, chosen_[language], &PaneChoice::id);
    if (chosen != documents.end())
        return *chosen;
    if (language == Language::Chinese)
        return documents.value(0, fileChoice({}));
    const QList<Entry> all = entries();
    const bool isLoneStub =
        page_.files.chinese.isEmpty() && pool_.workspace.project().pages.facts.value(page_.key()).isStub;
    if (chosen_.english.isEmpty() && !all.isEmpty() &&
        (prefersDocstrings_ || isLoneStub || page_.kind == Page::ApiEntries ||
         (page_.files.english.isEmpty() && page_.kind != Page::Catalogue)))
        return entryChoice(all[std::min(entry_, all.size() - 1)]);
    return chosen_.english.isEmpty() ||
                   (page_.kind == Page::Catalogue && !isPython(formatOf(chosen_.english)))
               ? documents.value(0, fileChoice({}))
               : fileChoice(chosen_.english);
}

QList<PaneChoice> OpenPage::documentsOn(Language language) const {
    if (page_.files[language].isEmpty())
        return {};
    const Pages& pages = pool_.workspace.project().pages;
    QList<PaneChoice> list;
    for (const DocumentId& id : {page_.own(language), page_.published(language)}) {
        if (!list.isEmpty() && id == page_.own(language))
            continue;
        // A catalogue that cannot be read is there to be repaired.
        if (id.original.isEmpty() || pages.catalogues.value(id.path).content)
            list.append(fileChoice(id));
        if (!id.original.isEmpty())
            list.append({Tr::tr("%1 (whole file)").arg(fileNameOf(id.path)), id.path});
    }
    if (page_.kind == Page::Catalogue && language == page_.keyLanguage()) {
        for (const QString& included : pages.facts.value(page_.key()).includes.keys()) {
            if (isPageFile(included) && pool_.workspace.project().files.isFile(included))
                list.append(fileChoice(included));
        }
    }
    return list;
}

QList<PaneChoice> OpenPage::choices(Language language) const {
    QList<PaneChoice> list = documentsOn(language);
    if (language == Language::Chinese)
        return list;
    std::ranges::transform(entries(), std::back_inserter(list), entryChoice);
    const PaneChoice current = shown(language);
    const QString path = current.id.path;
    if (formatOf(path) == Format::Python && page_.own(Language::English) != path)
        list.append({Tr::tr("%1 (whole file)").arg(fileNameOf(path)), path});
    return list;
}

Result<DocumentEditor*> OpenPage::editorFor(const DocumentId& id) {
    const auto editor = pool_.editorFor(id);
    if (!editor)
        return editor.failure();
    editors_.insert(id, *editor);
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
