#include "features/projects/start_view.h"

#include "features/projects/project_commands.h"
#include "look/controls.h"
#include "panels/pages_panel.h"
#include "text/paths.h"
#include "workbench/applying.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace diglot {

StartView::StartView(Workbench& window)
    : window_(window), title_(new QLabel("Diglot")),
      advice_(newNote(Tr::tr("Open a documentation repository, or drop its folder here."))),
      buttons_(new QWidget), overview_(new QWidget) {
    constexpr int columnWidth = 680;
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/diglot.svg").pixmap(48));
    QFont large = title_->font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    title_->setFont(large);
    title_->setTextFormat(Qt::PlainText);
    title_->setIndent(panelMargin);
    buttons_->setLayout(newRow({}));
    overview_->setObjectName("overview");
    auto* grid = new QGridLayout(overview_);
    grid->setContentsMargins({});
    grid->setSpacing(panelMargin + smallGap);
    grid->setColumnStretch(1, 1);
    auto* column = new QWidget;
    column->setMaximumWidth(columnWidth);
    auto* lines = new QVBoxLayout(column);
    lines->setSpacing(2 * panelMargin);
    lines->addStretch(2);
    lines->addLayout(newRow({logo, title_}, 1));
    lines->addWidget(overview_);
    lines->addWidget(advice_);
    lines->addWidget(buttons_, 0, Qt::AlignLeft);
    lines->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addWidget(column, columnWidth);
    layout->addStretch(1);
    overview_->hide();
}

void StartView::offer(QAction* action) {
    auto* button = new QPushButton(plainTitleOf(*action));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons_->layout()->addWidget(button);
}

void StartView::followWorkspace() {
    title_->setText(fileNameOf(window_.workspace()->project().files.root()));
    advice_->setText(Tr::tr("Choose a page on the left, or press Ctrl+P and type its name."));
    buttons_->hide();
    overview_->hide();
    connect(window_.workspace(), &Workspace::scanned, this, &StartView::showOverview);
}

void StartView::showEvent(QShowEvent*) {
    showOverview();
}

void StartView::showOverview() {
    if (!isVisible() || !window_.workspace() || !window_.workspace()->project().isScanned)
        return;
    overview_->show();
    if (const QList<OverviewLine> lines = overviewOf(window_.workspace()->project());
        std::exchange(lines_, lines) == lines)
        return;
    auto* grid = static_cast<QGridLayout*>(overview_->layout());
    // One of the buttons may be waiting for its dialog to close.
    while (const QLayoutItem* item = grid->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (int row = 0; row < lines_.size(); ++row) {
        const OverviewLine& line = lines_[row];
        auto* sign = new QLabel;
        sign->setPixmap((line.isLack ? iconOf(Icon::Note, Tone::Caution) : iconOf(Icon::Approved, Tone::Good))
                            .pixmap(18));
        QLabel* text = newNote(line.text);
        text->setForegroundRole(QPalette::WindowText);
        grid->addWidget(sign, row, 0);
        grid->addWidget(text, row, 1);
        if (line.remedy == OverviewLine::None)
            continue;
        auto* button = new QPushButton(
            std::array{QString(), Tr::tr("Choose Folders…"), Tr::tr("Add Python Source Folder…"),
                       Tr::tr("Show the Missing"), Tr::tr("Edit the Settings")}[line.remedy]);
        connect(
            button, &QPushButton::clicked, this, [this, chosen = line.remedy] { remedy(chosen); },
            Qt::QueuedConnection);
        grid->addWidget(button, row, 2);
    }
}

void StartView::remedy(OverviewLine::Remedy remedy) {
    if (remedy == OverviewLine::ChooseFolders) {
        showSettings(window_);
    } else if (remedy == OverviewLine::AddPythonSource) {
        chooseSourceFolder(window_);
    } else if (remedy == OverviewLine::ShowMissing) {
        window_.showPanel("pages");
        window_.panel<PagesPanel>().showOnlyMissing();
    } else {
        editSettingsFile(window_);
    }
}

} // namespace diglot
