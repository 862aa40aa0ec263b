#include "features/export/export_dialog.h"

#include "page/prompts.h"
#include "publish/earlier_export.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace diglot {
namespace {

// In the order of the lists, and in the words of the command line.
const QStringList formatKeys{"html", "pdf", "source"};
const QStringList languageKeys{"both", "zh", "en"};

} // namespace

ExportDialog::ExportDialog(const Workspace& workspace, const QList<Page>& selection, const QString& openPage,
                           QWidget* parent)
    : QDialog(parent), workspace_(workspace), folder_(new QLineEdit), replaced_(new QLabel),
      format_(new QComboBox), pages_(new QComboBox), language_(new QComboBox),
      isFacing_(new QCheckBox(Tr::tr("Put the languages in facing &columns"))),
      includesUnapproved_(new QCheckBox(Tr::tr("&Include pages that are not approved"))),
      minutes_(new QSpinBox), progress_(new QProgressBar), outcome_(new QLabel), details_(new QPlainTextEdit),
      job_(BackgroundJob::Urgency::Project, [this] { return prepare(); }) {
    setWindowTitle(Tr::tr("Export"));
    format_->addItems({Tr::tr("Site"), Tr::tr("PDF"), Tr::tr("Source files")});
    language_->addItems({Tr::tr("Both"), nativeName(Language::Chinese), nativeName(Language::English)});
    QStringList keys;
    std::ranges::transform(selection, std::back_inserter(keys), &Page::key);
    if (!keys.isEmpty())
        pages_->addItem(Tr::tr("The chosen pages (%1)").arg(keys.size()), keys);
    pages_->addItem(Tr::tr("Whole project"));
    if (workspace.project().pages.of(openPage))
        pages_->addItem(Tr::tr("This page"), QStringList{openPage});
    minutes_->setRange(1, 600);
    minutes_->setSuffix(Tr::tr(" minutes for each PDF"));
    replaced_->setObjectName("exportReplaces");
    replaced_->setTextFormat(Qt::PlainText);
    replaced_->setWordWrap(true);
    restoreChoices();
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(language_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    followFormat();
    auto* browse = new QPushButton(Tr::tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder_);
    folderRow->addWidget(browse);
    const auto approved =
        std::ranges::count(workspace.project().pages.all, ReviewState::Approved,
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
    form->addRow(replaced_);
    form->addRow(Tr::tr("&Format:"), format_);
    form->addRow(Tr::tr("&Pages:"), pages_);
    form->addRow(Tr::tr("&Languages:"), language_);
    form->addRow(Tr::tr("&Time limit:"), minutes_);
    for (QWidget* widget : std::initializer_list<QWidget*>{includesUnapproved_, isFacing_, progress_,
                                                           outcome_, details_, buttons})
        form->addRow(widget);
    showWhatWouldGo();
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
        showWhatWouldGo();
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

ExportFormat ExportDialog::format() const {
    return ExportFormat(format_->currentIndex());
}

QString ExportDialog::absolute(QString folder) const {
    folder = folder.trimmed();
    if (folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    return workspace_.project().files.absolute(folder);
}

QString ExportDialog::settingsKey(const char* group) const {
    return QLatin1StringView(group) + u'/' +
           QString::fromLatin1(QUrl::toPercentEncoding(workspace_.project().files.root()));
}

QString ExportDialog::folderKey(ExportFormat format) const {
    return settingsKey(std::array{"exportFolders", "pdfFolders", "sourceFolders"}[int(format)]);
}

// Which pages to export follows from how the dialog was opened, so that is not kept.
void ExportDialog::storeChoices() const {
    QSettings settings;
    settings.beginGroup(settingsKey("exportChoices"));
    settings.setValue("version", 1);
    settings.setValue("format", formatKeys[format_->currentIndex()]);
    settings.setValue("language", languageKeys[language_->currentIndex()]);
    settings.setValue("facing", isFacing_->isChecked());
    settings.setValue("unapproved", includesUnapproved_->isChecked());
    settings.setValue("minutes", minutes_->value());
}

void ExportDialog::restoreChoices() {
    QSettings settings;
    settings.beginGroup(settingsKey("exportChoices"));
    format_->setCurrentIndex(std::max(int(formatKeys.indexOf(settings.value("format").toString())), 0));
    language_->setCurrentIndex(std::max(int(languageKeys.indexOf(settings.value("language").toString())), 0));
    isFacing_->setChecked(settings.value("facing").toBool());
    includesUnapproved_->setChecked(settings.value("unapproved").toBool());
    minutes_->setValue(settings.value("minutes", ExportOptions().secondsPerBook / 60).toInt());
}

// The folder that this format last went to, or else one beside the project. Never one with another format.
QString ExportDialog::suggestedFolder() const {
    const QString beside =
        workspace_.project().files.root() + std::array{"-site", "-pdf", "-sources"}[int(format())];
    QString folder = QSettings().value(folderKey(format()), beside).toString();
    for (int number = 1;; ++number) {
        if (const auto earlier = EarlierExport::in(absolute(folder)); !earlier || earlier->format == format())
            return folder;
        folder = number == 1 ? beside : beside + u'-' + QString::number(number);
    }
}

void ExportDialog::followFormat() {
    isFacing_->setEnabled(format() == ExportFormat::Pdf && language_->currentIndex() == 0);
    minutes_->setEnabled(format() == ExportFormat::Pdf);
    // A folder that the writer has just chosen stays.
    if (folder_->text() == suggestion_)
        folder_->setText(suggestion_ = suggestedFolder());
}

void ExportDialog::showWhatWouldGo() {
    const auto earlier = EarlierExport::in(absolute(folder_->text()));
    replaced_->setText(earlier ? earlier->warning() : QString());
    replaced_->setVisible(earlier.has_value());
}

void ExportDialog::start() {
    const QString folder = absolute(folder_->text());
    if (const auto earlier = EarlierExport::in(folder);
        earlier && !confirmReplacing(this, folder + "\n\n" + earlier->warning()))
        return;
    storeChoices();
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
    const ExportOptions options{absolute(folder_->text()),
                                includesUnapproved_->isChecked(),
                                format(),
                                pages_->currentData().toStringList(),
                                language_->currentIndex() == 0
                                    ? std::nullopt
                                    : std::optional(bothLanguages[language_->currentIndex() - 1]),
                                isFacing_->isChecked(),
                                60 * minutes_->value()};
    const auto announce = [bar = QPointer(progress_)](const QString& stage) {
        QMetaObject::invokeMethod(qApp, [bar, stage] { bar ? bar->setFormat(stage + " %p%") : void(); });
    };
    return [this, project = workspace_.project(), options, announce](const Progress& progress) {
        // The bar never goes back, so the scan may be cancelled but is not counted.
        const Project scanned = project.scanned([&progress](Index, Index) { return progress(0, 0); });
        return [this, options, report = exportProject(scanned, options, progress, announce)] {
            finish(report, options);
        };
    };
}

void ExportDialog::finish(const Result<ExportReport>& report, const ExportOptions& options) {
    progress_->hide();
    start_->setEnabled(true);
    close_->setText(Tr::tr("Close"));
    outcome_->setText(report ? report->summary()
                             : Tr::tr("Nothing was exported.") + u' ' + report.failure().message());
    if (!report)
        return;
    QSettings().setValue(folderKey(options.format), options.folder);
    // The folder now holds this format, so another format goes elsewhere.
    suggestion_ = folder_->text();
    showWhatWouldGo();
    indexFile_ = report->indexFile;
    openSite_->setEnabled(true);
    openSite_->setFocus();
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
