#include "features/projects/project_notice.h"

#include <QAction>
#include <QFileInfo>

namespace diglot {

ProjectNotice::ProjectNotice(QWidget* parent)
    : KMessageWidget(parent), edit_(new QAction(Tr::tr("Edit"), this)),
      permit_(new QAction(Tr::tr("Allow"), this)) {
    setMessageType(Warning);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    permit_->setObjectName("permitSources");
    connect(edit_, &QAction::triggered, this, [this] {
        emit fileRequested(configFileName, workspace_->project().settings.failure.value_or(Failure()).line);
    });
    connect(permit_, &QAction::triggered, this, [this] { workspace_->permitWithheldSources(); });
    hide();
}

void ProjectNotice::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    connect(workspace, &Workspace::scanned, this, &ProjectNotice::refresh);
    refresh();
}

void ProjectNotice::refresh() {
    const Project& project = workspace_->project();
    QStringList folders;
    for (const QString& source : project.sources.withheld)
        folders.append(QFileInfo(project.files.absolute(source)).canonicalFilePath());
    const QString message =
        project.settings.failure ? project.settings.failure->message() + u'\n' +
                                       Tr::tr("The project is open with default settings.")
        : folders.isEmpty() ? QString()
                            : Tr::tr("This project asks to read Python sources outside its folder: %1")
                                  .arg(folders.join(", "));
    if (message == text())
        return;
    setText(message);
    clearActions();
    addAction(project.settings.failure ? edit_ : permit_);
    setVisible(!message.isEmpty());
}

} // namespace diglot
