#include "page/page_view.h"

#include "page/counterpart_link.h"
#include "page/message_marks.h"
#include "page/preview_link.h"
#include "page/report_marks.h"
#include "page/row_aligner.h"
#include "page/spelling_marks.h"
#include "preview/preview_profile.h"
#include "preview/preview_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace diglot {
namespace {

// Sizes far beyond the room available are shared out in proportion.
const QList<int> equalHalves{10000, 10000};

// Above its preview, the text that is being written gets the larger share.
void shareOut(QSplitter& splitter) {
    splitter.setSizes(splitter.orientation() == Qt::Vertical ? QList{12600, 7400} : equalHalves);
}

} // namespace

PageView::PageView(QWidget* parent)
    : QWidget(parent), createCounterpart(new QAction(Tr::tr("Create the Other Language"), this)),
      addSource(new QAction(Tr::tr("Add Python Source Folder…"), this)),
      newChinesePage(new QAction(Tr::tr("New Chinese Page from This Docstring"), this)),
      examiner_(new PageExaminer(this)), counterparts_(new CounterpartLink(*examiner_, this)),
      spelling_(new SpellingMarks(this)), profile_(std::make_unique<PreviewProfile>()),
      rows_(new QSplitter(Qt::Vertical)), editorRow_(new QSplitter), previewRow_(new QSplitter) {
    for (const Language language : bothLanguages)
        addSide(language);
    rowAligner_ = new RowAligner(previews_, this);
    connect(examiner_, &PageExaminer::examined, this, &PageView::showReports);
    connect(examiner_, &PageExaminer::aboutToAnswer, this, [this] {
        for (const auto& buffer : page_ ? page_->buffers() : Buffers())
            buffer->compareWithDisk();
    });
    connect(counterparts_, &CounterpartLink::led, rowAligner_, &RowAligner::setLeader);
    connect(counterparts_, &CounterpartLink::cursorMoved, this, &PageView::cursorMoved);
    rows_->addWidget(editorRow_);
    rows_->addWidget(previewRow_);
    for (QSplitter* splitter : {rows_, editorRow_, previewRow_}) {
        splitter->setChildrenCollapsible(false);
        shareOut(*splitter);
    }
    connect(editorRow_, &QSplitter::splitterMoved, this,
            [this] { previewRow_->setSizes(editorRow_->sizes()); });
    connect(previewRow_, &QSplitter::splitterMoved, this,
            [this] { editorRow_->setSizes(previewRow_->sizes()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rows_);
    createCounterpart->setEnabled(false);
    // The first page's own preview is loaded first. With no page, both are got ready for one.
    QTimer::singleShot(0, this, [this] {
        if (!page_)
            preview(Language::Chinese).prepare();
    });
}

PageView::~PageView() {
    // WebEngine requires a profile to outlive its pages.
    delete rows_;
}

void PageView::addSide(Language language) {
    editorRow_->addWidget(panes_[language] = new EditorPane(language));
    previewRow_->addWidget(previews_[language] = new PreviewView(*profile_));
    links_[language] = new PreviewLink(previews_[language], language, this);
    previews_[language]->setAccessibleName(Tr::tr("Preview: %1").arg(nativeName(language)));
    // Loading takes half a frame, which is not added to the one that paints the first page.
    connect(
        previews_[language], &PreviewView::patched, this,
        [this, language] {
            QTimer::singleShot(100, &preview(otherLanguage(language)), &PreviewView::prepare);
        },
        Qt::SingleShotConnection);
    connect(previews_[language], &PreviewView::pageRequested, this, &PageView::pageRequested);
    connect(previews_[language], &PreviewView::menuRequested, this, [this, language](QPoint place) {
        if (page_)
            page_->focus = language;
        emit previewMenuRequested(preview(language), place);
    });
    connect(links_[language], &PreviewLink::analysed, this, [this, language] {
        if (language == Language::Chinese && page_) {
            const QPointer<DocumentEditor> before = pane(Language::English).editor();
            page_->followChineseCursor();
            showSide(Language::English);
            if (pane(Language::English).editor() != before)
                examine();
        }
    });
    connect(panes_[language], &EditorPane::chosen, this, [this, language](const PaneChoice& choice) {
        const QPointer<DocumentEditor> before = pane(language).editor();
        page_->choose(choice);
        showSide(language);
        examine();
        // Widening to the whole file keeps the place.
        if (DocumentEditor* after = pane(language).editor();
            before && after && before->source().id().path == choice.id) {
            const Index offset = before->source().fileOffset(before->textCursor().position());
            after->select({offset, offset});
            after->centerCursor();
        }
        focusLanguage(language);
    });
}

void PageView::present(OpenPage* page, const Workspace* workspace) {
    if (std::exchange(page_, page) != page)
        examiner_->dropRequests();
    workspace_ = workspace;
    if (workspace)
        profile_->setFiles(workspace->project().files);
    createCounterpart->setEnabled(page && page->isInProject() && page->page().isEditable() &&
                                  !page->page().hasBothLanguages());
    for (const Language language : bothLanguages)
        showSide(language);
    arrange();
    examine();
}

void PageView::showSide(Language language) {
    const PaneChoice shown = page_ ? page_->shown(language) : PaneChoice();
    const QList<PaneChoice> choices = page_ ? page_->choices(language) : QList<PaneChoice>();
    pane(language).setChoices(choices, std::ranges::find_if(choices, [&shown](const PaneChoice& each) {
                                           return each.id == shown.id && each.entry == shown.entry;
                                       }) - choices.begin());
    if (shown.id.isEmpty() || !page_->page().isEditable()) {
        attach(language, nullptr);
        return showMissing(language, shown);
    }
    // Its process starts while the editor is made.
    preview(language).prepare();
    const auto editor = page_->editorFor(shown.id);
    attach(language, editor ? *editor : nullptr);
    if (editor)
        pane(language).showEditor(*editor);
    else
        pane(language).showNotice(editor.failure().message());
}

void PageView::showMissing(Language language, const PaneChoice& shown) {
    if (!page_)
        return pane(language).showNotice({});
    if (!workspace_->project().isScanned)
        return pane(language).showNotice(Tr::tr("Looking for the other language…"));
    if (!page_->page().isEditable())
        return pane(language).showNotice(Tr::tr("Diglot cannot edit this kind of page."));
    if (!shown.entry.isEmpty()) {
        return pane(language).showNotice(
            Tr::tr(
                "%1 was not found in the Python sources.\nIf its code is in another repository, add that folder.")
                .arg(shown.entry),
            createCounterpart->isEnabled() ? QList{addSource, createCounterpart} : QList{addSource});
    }
    if (language == Language::Chinese && page_->shown(Language::English).id.part)
        return pane(language).showNotice(Tr::tr("This docstring has no Chinese page yet."), {newChinesePage});
    if (!createCounterpart->isEnabled())
        return pane(language).showNotice({});
    const QString missing = language == Language::Chinese ? Tr::tr("This page has no Chinese version yet.")
                                                          : Tr::tr("This page has no English version yet.");
    const QString start = page_->page().kind == Page::Catalogue
                              ? Tr::tr("Its translation will be kept in the catalogue\n%1")
                              : Tr::tr("It will start as a copy to translate, in\n%1");
    pane(language).showNotice(missing + "\n\n" + start.arg(workspace_->counterpartPathOf(page_->page())),
                              {createCounterpart});
}

void PageView::attach(Language language, DocumentEditor* editor) {
    DocumentEditor* before = pane(language).editor();
    if (editor && editor == before)
        return;
    if (before)
        before->disconnect(panes_[language]);
    if (editor) {
        editor->setLineWrapMode(wrapsLines_ ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
        connect(editor, &DocumentEditor::focused, panes_[language], [this, language] {
            // As the last page goes, one side may pass the focus to the other.
            if (page_)
                page_->focus = language;
            emit placeChanged();
        });
        connect(editor, &QPlainTextEdit::cursorPositionChanged, panes_[language],
                [this] { emit placeChanged(); });
        if (!editor->source().id().original.isEmpty())
            connect(editor, &QPlainTextEdit::cursorPositionChanged, panes_[language],
                    [this, language] { showHeading(language); });
        connect(editor, &DocumentEditor::menuRequested, panes_[language],
                [this](QPoint place) { emit menuRequested(place); });
        connect(editor, &DocumentEditor::changeClicked, panes_[language], [this] { emit changeClicked(); });
        if (language == Language::Chinese)
            connect(editor, &QPlainTextEdit::cursorPositionChanged, panes_[language],
                    [this] { followEntry(); });
        pane(language).showEditor(editor);
    } else if (before) {
        pane(language).showNotice({});
    }
    links_[language]->setEditor(editor);
    counterparts_->setEditor(language, editor);
}

void PageView::followEntry() {
    if (page_ && page_->followChineseCursor()) {
        showSide(Language::English);
        examine();
    }
}

void PageView::arrange() {
    if (!page_)
        return;
    const Project& project = workspace_->project();
    const Page& page = page_->page();
    const bool hasNoChinese = std::ranges::all_of(project.pages.all, [](const Page& each) {
        return each.files.chinese.isEmpty() && each.kind != Page::Catalogue;
    });
    const bool isSingle =
        project.isScanned && (page_->isInProject() || formatOf(page.id()) == Format::Docstring
                                  ? hasNoChinese
                                  : page.sideWithoutFile().has_value());
    if (isSingle)
        page_->focus = page.keyLanguage();
    const bool showsOne = isSingle || layout_ == PageLayout::OneLanguage;
    if (const auto orientation = showsOne ? Qt::Horizontal : Qt::Vertical;
        orientation != rows_->orientation()) {
        rows_->setOrientation(orientation);
        shareOut(*rows_);
    }
    editorRow_->setVisible(layout_ != PageLayout::PreviewsOnly);
    previewRow_->setVisible(layout_ != PageLayout::EditorsOnly);
    const Language focus = page_->focus;
    for (const Language language : {focus, otherLanguage(focus)}) {
        panes_[language]->setVisible(!showsOne || language == focus);
        previews_[language]->setVisible(!showsOne || language == focus);
    }
}

void PageView::setPageLayout(PageLayout layout) {
    layout_ = layout;
    arrange();
    showReports();
    for (QSplitter* splitter : {rows_, editorRow_, previewRow_})
        shareOut(*splitter);
    if (page_)
        focusLanguage(page_->focus);
}

void PageView::setWrapsLines(bool wraps) {
    wrapsLines_ = wraps;
    for (const Language language : bothLanguages) {
        if (DocumentEditor* editor = pane(language).editor())
            editor->setLineWrapMode(wraps ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    }
}

void PageView::focusLanguage(Language language) {
    page_->focus = language;
    arrange();
    if (layout_ == PageLayout::PreviewsOnly)
        preview(page_->focus).setFocus();
    else if (DocumentEditor* editor = activePane().editor())
        editor->setFocus();
    else
        activePane().setFocus();
}

void PageView::switchLanguage() {
    if (page_)
        focusLanguage(otherLanguage(page_->focus));
}

void PageView::showAnchor(Language language, const QString& anchor) {
    links_[language]->showAnchor(anchor);
}

void PageView::setKeepsLevel(bool keepsLevel) {
    keepsLevel_ = keepsLevel;
    counterparts_->setScrollsTogether(keepsLevel);
    showReports();
}

void PageView::jumpToCounterpart() {
    counterparts_->jumpFrom(page_->focus);
    switchLanguage();
}

BlockAt PageView::blockAtCursor() const {
    return page_ ? counterparts_->blockAtCursor(page_->focus) : BlockAt();
}

void PageView::findSelection(const std::function<void(const Document&, Range)>& use) {
    const auto inEditor = [this, use] {
        if (const DocumentEditor* editor = activePane().editor())
            use(editor->source(),
                {editor->textCursor().selectionStart(), editor->textCursor().selectionEnd()});
    };
    const auto reader = std::ranges::find_if(
        bothLanguages, [this](Language each) { return preview(each).isAncestorOf(window()->focusWidget()); });
    if (reader == bothLanguages.end())
        return inEditor();
    preview(*reader).findSelection([this, use, inEditor,
                                    editor = QPointer(pane(*reader).editor())](Range range) {
        // A dialog must not open within the browser's answer.
        QTimer::singleShot(0, this,
                           [=] { editor && !range.isEmpty() ? use(editor->source(), range) : inEditor(); });
    });
}

void PageView::examine() {
    examiner_->setPage(page_ ? workspace_ : nullptr, page_ ? page_->page() : Page(),
                       page_ ? page_->shown(Language::English).id : QString());
    showReports();
}

void PageView::showHeading(Language language) {
    const PageReport& report = examiner_->report();
    const PaneChoice shown = page_ ? page_->shown(language) : PaneChoice();
    const DocumentEditor* editor = pane(language).editor();
    pane(language).setHeading(editor && !shown.id.original.isEmpty()
                                  ? messageHeading(*editor, report)
                                  : docstringHeading(report, shown.id, shown.entry));
}

void PageView::showReports() {
    const PageReport& report = examiner_->report();
    const PaneChoice english = page_ ? page_->shown(Language::English) : PaneChoice();
    for (const Language language : bothLanguages)
        showHeading(language);
    if (!examiner_->isCurrent() && !report.findings.parts.isEmpty())
        return;
    for (const Language language : bothLanguages) {
        if (DocumentEditor* editor = pane(language).editor()) {
            showReport(*editor, report);
            showMessages(*editor, report);
        }
    }
    spelling_->refresh();
    const auto part = std::ranges::find_if(report.findings.parts, [&](const AlignedPart& each) {
        return each.documents.english == english.id && each.entry == english.entry &&
               (!each.translation || each.documents.chinese == page_->shown(Language::Chinese).id);
    });
    const bool showsBoth = layout_ == PageLayout::EditorsOverPreviews || layout_ == PageLayout::PreviewsOnly;
    rowAligner_->setPart(keepsLevel_ && showsBoth && part != report.findings.parts.end() ? &*part : nullptr);
}

} // namespace diglot
