#include "shell/export_dialog.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace diglot {

ExportDialog::ExportDialog(const Workspace& workspace, const QList<Page>& selection, const QString& openPage,
                           QWidget* parent)
    : QDialog(parent), workspace_(workspace), folder_(new QLineEdit), format_(new QComboBox),
      pages_(new QComboBox), language_(new QComboBox),
      isFacing_(new QCheckBox(Tr::tr("Put the languages in facing &columns"))),
      includesUnapproved_(new QCheckBox(Tr::tr("&Include pages that are not approved"))),
      progress_(new QProgressBar), outcome_(new QLabel), details_(new QPlainTextEdit),
      job_(BackgroundJob::Urgency::Project, [this] { return prepare(); }) {
    setWindowTitle(Tr::tr("Export"));
    format_->addItems({Tr::tr("Site"), Tr::tr("PDF"), Tr::tr("Source files")});
    language_->addItems({Tr::tr("Both"), nativeName(Language::Chinese), nativeName(Language::English)});
    QStringList keys;
    std::ranges::transform(selection, std::back_inserter(keys), &Page::key);
    if (!keys.isEmpty())
        pages_->addItem(Tr::tr("The chosen pages (%1)").arg(keys.size()), keys);
    pages_->addItem(Tr::tr("Whole project"));
    if (workspace.project().pageOf(openPage))
        pages_->addItem(Tr::tr("This page"), QStringList{openPage});
    const auto offerFacing = [this] {
        isFacing_->setEnabled(ExportFormat(format_->currentIndex()) == ExportFormat::Pdf &&
                              language_->currentIndex() == 0);
    };
    connect(format_, &QComboBox::currentIndexChanged, this, offerFacing);
    connect(language_, &QComboBox::currentIndexChanged, this, offerFacing);
    offerFacing();
    folder_->setText(QSettings().value(settingsKey(), workspace.project().files.root() + "-site").toString());
    auto* browse = new QPushButton(Tr::tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder_);
    folderRow->addWidget(browse);
    const auto approved =
        std::ranges::count(workspace.project().pages, ReviewState::Approved,
                           [&workspace](const Page& page) { return workspace.statusOf(page).review; });
    outcome_->setText(Tr::tr("Approved pages: %1").arg(approved));
    outcome_->setObjectName("exportOutcome");
    outcome_->setTextFormat(Qt::PlainText);
    outcome_->setWordWrap(true);
    details_->setReadOnly(true);
    details_->setLineWrapMode(QPlainTextEdit::NoWrap);
    details_->setAccessibleName(Tr::tr("What was left out"));
    folder_->setAccessibleName(Tr::tr("Folder:"));
    details_->setPlaceholderText(Tr::tr("What is left out, and why, will be listed here."));
    progress_->hide();
    auto* buttons = new QDialogButtonBox;
    start_ = buttons->addButton(Tr::tr("&Export"), QDialogButtonBox::AcceptRole);
    openSite_ = buttons->addButton(Tr::tr("&Open the Result"), QDialogButtonBox::ActionRole);
    close_ = buttons->addButton(Tr::tr("Close"), QDialogButtonBox::RejectRole);
    start_->setDefault(true);
    openSite_->setEnabled(false);

    auto* form = new QFormLayout(this);
    form->addRow(Tr::tr("Folder:"), folderRow);
    form->addRow(Tr::tr("&Format:"), format_);
    form->addRow(Tr::tr("&Pages:"), pages_);
    form->addRow(Tr::tr("&Languages:"), language_);
    for (QWidget* widget : std::initializer_list<QWidget*>{includesUnapproved_, isFacing_, progress_,
                                                           outcome_, details_, buttons})
        form->addRow(widget);
    resize(720, 520);
    folder_->setFocus();
    folder_->selectAll();

    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), folder_->text());
            !folder.isEmpty())
            folder_->setText(folder);
    });
    connect(folder_, &QLineEdit::textChanged, this, [this](const QString& text) {
        start_->setEnabled(!text.trimmed().isEmpty() && !job_.isRunning());
    });
    connect(start_, &QPushButton::clicked, this, &ExportDialog::start);
    connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(openSite_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(indexFile_)); });
    connect(&job_, &BackgroundJob::progressed, this, [this](int done, int total) {
        progress_->setMaximum(total);
        progress_->setValue(done);
    });
}

QString ExportDialog::settingsKey() const {
    return "exportFolders/" + QString::fromLatin1(QUrl::toPercentEncoding(workspace_.project().files.root()));
}

void ExportDialog::start() {
    start_->setEnabled(false);
    openSite_->setEnabled(false);
    close_->setText(Tr::tr("Cancel"));
    progress_->setRange(0, 0);
    progress_->show();
    outcome_->clear();
    details_->clear();
    job_.request();
}

BackgroundJob::Work ExportDialog::prepare() {
    QString folder = folder_->text().trimmed();
    if (folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    const ExportOptions options{workspace_.project().files.absolute(folder),
                                includesUnapproved_->isChecked(),
                                ExportFormat(format_->currentIndex()),
                                pages_->currentData().toStringList(),
                                language_->currentIndex() == 0
                                    ? std::nullopt
                                    : std::optional(bothLanguages[language_->currentIndex() - 1]),
                                isFacing_->isChecked()};
    return [this, project = workspace_.project(), options](const Progress& progress) {
        return [this, report = exportProject(project.scanned(), options, progress)] { finish(report); };
    };
}

void ExportDialog::finish(const Result<ExportReport>& report) {
    progress_->hide();
    start_->setEnabled(true);
    close_->setText(Tr::tr("Close"));
    outcome_->setText(report ? report->summary()
                             : Tr::tr("Nothing was exported.") + u' ' + report.failure().message());
    if (!report)
        return;
    QSettings().setValue(settingsKey(), folder_->text());
    indexFile_ = report->indexFile;
    openSite_->setEnabled(true);
    QStringList lines;
    std::ranges::transform(report->notes, std::back_inserter(lines), &Failure::message);
    for (const Failure& page : report->leftOut)
        lines.append(Tr::tr("skipped %1: %2").arg(page.path, page.cause));
    details_->setPlaceholderText(Tr::tr("Nothing was left out."));
    details_->setPlainText(lines.join(u'\n'));
}

void ExportDialog::reject() {
    if (job_.isRunning())
        job_.cancel();
    else
        QDialog::reject();
}

} // namespace diglot
