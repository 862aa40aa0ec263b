#include "features/projects/settings_dialog.h"

#include "page/prompts.h"
#include "project/settings/permissions.h"
#include "text/paths.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace diglot {
namespace {

QString shown(QStringList paths) {
    std::ranges::replace(paths, QString(), u"."_s);
    return paths.join(u'\n');
}

QString foundHint(QStringList paths) {
    std::ranges::replace(paths, QString(), Tr::tr("the project's folder"));
    return Tr::tr("Found: %1").arg(paths.join(", "));
}

QPlainTextEdit* listField(const char* name, const QStringList& paths, const QString& placeholder) {
    auto* field = new QPlainTextEdit(shown(paths));
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    field->setFixedHeight(field->fontMetrics().lineSpacing() * 5);
    return field;
}

std::optional<QStringList> pathsIn(const QPlainTextEdit* field) {
    QStringList paths;
    for (const QString& line : field->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            paths.append(joinPath({}, line.trimmed()));
    }
    return paths.isEmpty() ? std::nullopt : std::optional(paths);
}

} // namespace

SettingsDialog::SettingsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), dialect_(new QComboBox) {
    setWindowTitle(Tr::tr("Project Settings"));
    const Config& config = workspace.project().settings.config;
    const Config found = workspace.project().foundConfig();
    docs_ = listField("docs", config.docs.value_or(QStringList()),
                      config.docs ? QString() : foundHint(*found.docs));
    sources_ = listField("sources", config.sources.value_or(QStringList()),
                         config.sources ? QString() : foundHint(*found.sources));
    exclude_ = listField("exclude", config.exclude, Tr::tr("For example: docs/drafts, *.old.md"));
    dialect_->addItem(config.dialect.isEmpty() ? Tr::tr("Automatic (%1)").arg(found.dialect)
                                               : Tr::tr("Automatic"),
                      QString());
    for (const QString& name : Dialect::presetNames())
        dialect_->addItem(name, name);
    dialect_->setCurrentIndex(std::max(dialect_->findData(config.dialect), 0));

    auto* advice = new QLabel(Tr::tr(
        "One path to a line, relative to the project. What you leave empty is found by itself. The settings are saved in diglot.toml, to be shared with your team."));
    advice->setWordWrap(true);
    auto* browse = new QPushButton(Tr::tr("Add Python Source Folder…"));
    browse->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(advice);
    form->addRow(Tr::tr("&Docs folders:"), docs_);
    form->addRow(Tr::tr("&Python sources:"), sources_);
    form->addRow({}, browse);
    form->addRow(Tr::tr("&Leave out:"), exclude_);
    form->addRow(Tr::tr("Chinese &API style:"), dialect_);
    form->addRow(buttons);
    resize(560, sizeHint().height());
    connect(browse, &QPushButton::clicked, this, &SettingsDialog::chooseSource);
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SettingsDialog::chooseSource() {
    const Project& project = workspace_.project();
    const QString folder = QFileDialog::getExistingDirectory(
        this, Tr::tr("Choose a Folder of Python Packages"), folderOf(project.files.root()));
    if (!folder.isEmpty())
        sources_->setPlainText(shown(pathsIn(sources_).value_or(*project.foundConfig().sources)
                                     << project.files.relative(QFileInfo(folder).canonicalFilePath())));
}

void SettingsDialog::accept() {
    const Project& project = workspace_.project();
    Config config = project.settings.config;
    config.docs = pathsIn(docs_);
    config.sources = pathsIn(sources_);
    config.exclude = pathsIn(exclude_).value_or(QStringList());
    config.dialect = dialect_->currentData().toString();
    // A folder that the writer added here is one that they permit; one that the repository named is not.
    for (const QString& source : config.sources.value_or(QStringList())) {
        if (!project.sources.withheld.contains(source) && !project.files.locate(source))
            permitFolder(project.files.root(), project.files.absolute(source));
    }
    if (const auto saved = workspace_.saveConfig(config); !saved)
        return showFailure(this, Tr::tr("Could not save the settings."), saved.failure());
    QDialog::accept();
}

} // namespace diglot
