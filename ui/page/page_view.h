#pragma once

#include "page/open_page.h"
#include "preview/preview_view.h"
#include "workspace/page_examiner.h"

class QSplitter;

namespace diglot {

class CounterpartLink;
class RowAligner;
class SpellingMarks;
class PreviewLink;
class PreviewProfile;

enum class PageLayout : quint8 { EditorsOverPreviews, EditorsOnly, OneLanguage, PreviewsOnly };

/// Two editors and two previews, which show whichever tab is current. Previews are costly, so tabs share
/// them.
class PageView : public QWidget {
    Q_OBJECT
public:
    explicit PageView(QWidget* parent = nullptr);
    ~PageView() override;

    /// Null shows nothing. Call it again when the project or the page has changed.
    void present(OpenPage* page, const Workspace* workspace);
    void setPageLayout(PageLayout layout);
    PageLayout pageLayout() const { return layout_; }
    void setWrapsLines(bool wraps);
    void focusLanguage(Language language);
    void switchLanguage();
    void jumpToCounterpart();
    /// Whether the editors scroll together and the previews line up.
    void setKeepsLevel(bool keepsLevel);
    /// In the preview that has the focus, else in the active editor, where it may be empty.
    void findSelection(const std::function<void(const Document&, Range)>& use);
    void showAnchor(Language language, const QString& anchor);

    EditorPane& pane(Language language) const { return *panes_[language]; }
    PreviewView& preview(Language language) const { return *previews_[language]; }
    PreviewProfile& previewProfile() const { return *profile_; }
    /// The side that the writer last worked in.
    EditorPane& activePane() const { return pane(page_ ? page_->focus : Language::Chinese); }
    const PageExaminer& examiner() const { return *examiner_; }
    /// Calls `act` once the report is of the open page's text as it is then, unless the writer has left the
    /// page.
    void whenExamined(const std::function<void(const PageReport&)>& act) { examiner_->whenCurrent(act); }
    SpellingMarks& spelling() const { return *spelling_; }
    /// It lies in the examiner's report. None while that is out of date.
    BlockAt blockAtCursor() const;

    /// The owner carries these out.
    QAction* const createCounterpart;
    QAction* const addSource;
    QAction* const newChinesePage;

signals:
    /// Only while the report is of the text as it is.
    void cursorMoved();
    /// The cursor has moved, or gone to the other side.
    void placeChanged();
    void menuRequested(QPoint place);
    void previewMenuRequested(diglot::PreviewView& preview, QPoint place);
    void changeClicked();
    void pageRequested(const DocumentId& id, const QString& anchor);

private:
    void addSide(Language language);
    void showSide(Language language);
    void showMissing(Language language, const PaneChoice& shown);
    void attach(Language language, DocumentEditor* editor);
    void followEntry();
    void arrange();
    void examine();
    void showHeading(Language language);
    void showReports();

    OpenPage* page_ = nullptr;
    const Workspace* workspace_ = nullptr;
    PageLayout layout_ = PageLayout::EditorsOverPreviews;
    bool wrapsLines_ = true;
    bool keepsLevel_ = true;
    PageExaminer* examiner_;
    CounterpartLink* counterparts_;
    SpellingMarks* spelling_;
    RowAligner* rowAligner_ = nullptr;
    std::unique_ptr<PreviewProfile> profile_;
    QSplitter* rows_;
    QSplitter* editorRow_;
    QSplitter* previewRow_;
    PerLanguage<EditorPane*> panes_;
    PerLanguage<PreviewView*> previews_;
    PerLanguage<PreviewLink*> links_;
};

} // namespace diglot
