#include "features/search/search_panel.h"

#include "features/search/match_tree.h"
#include "look/controls.h"
#include "page/progress_dialog.h"
#include "publish/checked_pages.h"
#include "resolve/documents.h"
#include "workbench/applying.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace diglot {
namespace {

QToolButton* newOption(const QString& sign, const QString& name) {
    QToolButton* button = newFlatButton(sign);
    button->setCheckable(true);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

Index countFiles(const QList<LocatedProblem>& matches) {
    QSet<QString> files;
    for (const LocatedProblem& match : matches)
        files.insert(match.path);
    return files.size();
}

Result<SearchResult> search(const Project& project, const std::optional<Page>& page, const SearchQuery& query,
                            const Progress& progress) {
    return searchPages(project, page ? QList{*page} : pagesToCheck(project, {}), query, progress);
}

} // namespace

SearchPanel::SearchPanel(Workbench& window)
    : window_(window), text_(newField(Tr::tr("Find"))), replacement_(newField(Tr::tr("Replace with"))),
      place_(newField(Tr::tr("In a folder, such as docs/api"))),
      matchesCase_(newOption("Aa", Tr::tr("Match case"))),
      isWholeWord_(newOption("[ab]", Tr::tr("Whole word"))),
      isRegex_(newOption(".*", Tr::tr("Regular expression"))),
      isProseOnly_(newOption(Tr::tr("Prose only"), Tr::tr("Leave out code, formulas, addresses and labels"))),
      scope_(new QComboBox), language_(new QComboBox), outcome_(newNote()), list_(new MatchTree),
      job_(BackgroundJob::Urgency::Project, [this] { return prepare(); }) {
    scope_->addItems({Tr::tr("Whole project"), Tr::tr("This page")});
    scope_->setAccessibleName(Tr::tr("Where to search"));
    language_->addItems(
        {Tr::tr("Both languages"), nativeName(Language::Chinese), nativeName(Language::English)});
    language_->setAccessibleName(Tr::tr("Language to search"));
    outcome_->setObjectName("searchOutcome");
    const auto add = [this](const QString& text, const char* key, Reach reach) {
        QAction* action = addAction(text, QKeySequence(key), this, [this, reach] { replace(reach); });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    replaceOne_ = add(Tr::tr("Replace"), "Ctrl+R", Reach::Match);
    replaceFile_ = add(Tr::tr("Replace in File"), "Ctrl+Alt+R", Reach::File);
    replaceAll_ = add(Tr::tr("Replace All…"), "Ctrl+Alt+Return", Reach::All);
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    arrange();
    connectControls();
    setFocusProxy(text_);
    list({});
}

void SearchPanel::arrange() {
    const QList<QWidget*> buttons{newActionButton(replaceOne_),
                                  newActionButton(replaceFile_, {}, Tr::tr("In File")),
                                  newActionButton(replaceAll_, {}, Tr::tr("All…"))};
    for (QWidget* button : buttons) {
        static_cast<QToolButton*>(button)->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    QBoxLayout* layout = newPanelLayout(this);
    layout->addWidget(text_);
    layout->addWidget(replacement_);
    QBoxLayout* options = newRow({matchesCase_, isWholeWord_, isRegex_, isProseOnly_});
    options->addStretch();
    layout->addLayout(options);
    layout->addLayout(newRow({scope_, language_}));
    layout->addWidget(place_);
    layout->addWidget(outcome_);
    layout->addWidget(list_, 1);
    layout->addLayout(newRow(buttons));
}

void SearchPanel::connectControls() {
    const auto ask = [this] {
        showsFound_ = false;
        list_->setCurrentItem(nullptr);
        searchSoon();
    };
    for (QLineEdit* field : {text_, place_})
        connect(field, &QLineEdit::textChanged, this, ask);
    for (QToolButton* option : {matchesCase_, isWholeWord_, isRegex_, isProseOnly_})
        connect(option, &QToolButton::toggled, this, ask);
    for (QComboBox* choice : {scope_, language_})
        connect(choice, &QComboBox::currentIndexChanged, this, ask);
    connect(&pause_, &QTimer::timeout, &job_, &BackgroundJob::request);
    for (QLineEdit* field : {text_, replacement_}) {
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (!list_->currentItem() && list_->topLevelItemCount() > 0)
                list_->setCurrentItem(list_->topLevelItem(0)->child(0));
            list_->setFocus();
        });
    }
    connect(list_, &QTreeWidget::itemClicked, this, [this] { showMatch(true); });
    connect(list_, &QTreeWidget::itemActivated, this, [this] { showMatch(false); });
    list_->addAction(Tr::tr("Show in the Editor"), QKeySequence("Space"), this, [this] { showMatch(true); })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(list_, &QTreeWidget::currentItemChanged, this, &SearchPanel::offerReplacing);
    connect(list_, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(list_->actions() + actions());
        menu->popup(list_->viewport()->mapToGlobal(place));
    });
    connect(&window_.tabs(), &PageTabs::currentChanged, this, [this] {
        if (const auto page = searchedPage(); page && std::exchange(lastPage_, page->id()) != page->id())
            searchSoon();
    });
}

void SearchPanel::followWorkspace() {
    text_->clear();
    list({});
    for (const auto signal : {&Workspace::edited, &Workspace::scanned})
        connect(window_.workspace(), signal, this, &SearchPanel::searchSoon);
}

void SearchPanel::open(bool inProject) {
    const DocumentEditor* editor = window_.activeEditor();
    if (const QString selected = editor ? editor->textCursor().selectedText() : QString();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        text_->setText(isRegex_->isChecked() ? QRegularExpression::escape(selected) : selected);
    scope_->setCurrentIndex(inProject ? 0 : 1);
    window_.showPanel("search");
    text_->selectAll();
}

void SearchPanel::showFound(const QString& text, const QList<LocatedProblem>& matches) {
    text_->setText(text);
    showsFound_ = true;
    pause_.stop();
    window_.showPanel("search");
    list(SearchResult{matches}, countFiles(matches));
    list_->setFocus();
}

void SearchPanel::showEvent(QShowEvent*) {
    searchSoon();
}

SearchQuery SearchPanel::query() const {
    SearchQuery query{text_->text(),
                      replacement_->text(),
                      isRegex_->isChecked(),
                      matchesCase_->isChecked(),
                      isProseOnly_->isChecked(),
                      isWholeWord_->isChecked()};
    if (language_->currentIndex() > 0)
        query.language = language_->currentIndex() == 1 ? Language::Chinese : Language::English;
    query.place = place_->text().trimmed();
    return query;
}

std::optional<Page> SearchPanel::searchedPage() const {
    const OpenPage* current = window_.tabs().current();
    return scope_->currentIndex() == 1 && current ? std::optional(current->page()) : std::nullopt;
}

void SearchPanel::searchSoon() {
    ++revision_;
    job_.cancel();
    if (text_->text().isEmpty())
        list({});
    else if (isVisible() && !showsFound_ && window_.workspace())
        pause_.start();
}

BackgroundJob::Work SearchPanel::prepare() {
    return [this, project = window_.workspace()->snapshot(), page = searchedPage(), query = query(),
            revision = revision_](const Progress& progress) {
        const auto result = query.text.isEmpty() ? SearchResult() : search(project, page, query, progress);
        return [this, revision, result, files = result ? countFiles(result->matches) : 0] {
            if (revision == revision_ && !showsFound_)
                list(result, files);
        };
    };
}

void SearchPanel::list(const Result<SearchResult>& result, Index files) {
    const QList<LocatedProblem> matches = result ? result->matches : QList<LocatedProblem>();
    list_->setMatches(matches);
    list_->setHint(!result                   ? result.failure().message()
                   : text_->text().isEmpty() ? Tr::tr("Type to search the pages and their docstrings.")
                                             : Tr::tr("Not found"));
    outcome_->setText(Tr::tr("Matches: %1. Files: %2.").arg(matches.size()).arg(files) +
                      (matches.size() > MatchTree::mostListed
                           ? u' ' + Tr::tr("The first %1 are listed.").arg(MatchTree::mostListed)
                           : QString()));
    outcome_->setVisible(!matches.isEmpty());
    offerReplacing();
}

// What was found in another way, such as a label's uses, is not what replacing its text would change.
void SearchPanel::offerReplacing() {
    replaceOne_->setEnabled(!showsFound_ && list_->currentItem() && !list_->isOnFile());
    replaceFile_->setEnabled(!showsFound_ && list_->currentItem());
    replaceAll_->setEnabled(!showsFound_ && !list_->matches().isEmpty());
}

void SearchPanel::showMatch(bool keepsFocus) {
    const auto match = list_->current();
    if (!match || list_->isOnFile())
        return;
    window_.tabs().openProblem(*match);
    if (DocumentEditor* editor = window_.activeEditor();
        editor && editor->source().id() == match->problem.document) {
        QList<Range> ranges;
        for (const LocatedProblem& each : list_->matches()) {
            if (each.problem.document == match->problem.document)
                ranges.append(each.problem.range);
        }
        QTextCharFormat format;
        format.setBackground(washOf(Tone::Caution, 80));
        editor->setLayer(DocumentEditor::Layer::Matches, ranges, format);
        editor->select(match->problem.range);
        // The marks are of this search, and go when it or the text changes.
        connect(
            &pause_, &QTimer::timeout, editor,
            [editor] { editor->setLayer(DocumentEditor::Layer::Matches, {}, {}); }, Qt::SingleShotConnection);
    }
    if (keepsFocus)
        list_->setFocus();
}

// It searches again, so that what it replaces is in the text as it is now.
void SearchPanel::replace(Reach reach) {
    const Project project = window_.workspace()->snapshot();
    const LocatedProblem current = list_->current().value_or(LocatedProblem());
    SearchQuery wanted = query();
    if (reach != Reach::All)
        wanted.place = current.path;
    if (reach == Reach::Match)
        wanted.only = {current.problem.document, current.problem.range.begin};
    Result<SearchResult> result;
    if (!isProjectRead(window_) ||
        !runWithProgress(this, Tr::tr("Searching…"), [&, page = searchedPage()](const Progress& progress) {
            result = search(project, page, wanted, progress);
        }))
        return;
    if (!result)
        return list(result);
    if (reach == Reach::All) {
        confirmAndApply(window_, workspaceEditOf(project, result->replacements), Tr::tr("Replace"));
        // In a field, Ctrl+Z would undo the typing.
        return list_->setFocus();
    }
    result->replacements.removeIf([&current](const auto& each) { return each.key().path != current.path; });
    // So that Ctrl+Z, which acts on the editor in front, takes it back.
    window_.tabs().openProblem(current);
    applyChanges(window_, result->replacements);
    list_->setFocus();
}

} // namespace diglot
