#include "features/trusted_runs/sphinx_dialog.h"

#include "text/tr.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QUrl>

namespace diglot {

SphinxDialog::SphinxDialog(const Project& project, const QString& page, QWidget* parent)
    : QDialog(parent), log_(new QPlainTextEdit), close_(new QPushButton(Tr::tr("Cancel"))),
      job_(BackgroundJob::Urgency::Project, [this, project, page] {
          // The dialog cannot close while the build runs, so the worker may post to it.
          const auto log = [this](QString more) {
              QMetaObject::invokeMethod(log_, [this, text = more.replace(u'\r', u'\n')] {
                  log_->moveCursor(QTextCursor::End);
                  log_->insertPlainText(text);
              });
          };
          return [this, project, page, log](const Progress& progress) {
              return [this, build = SphinxBuild::run(project, page, log, progress)] { finish(build); };
          };
      }) {
    setWindowTitle(Tr::tr("Build with Sphinx"));
    log_->setReadOnly(true);
    log_->setMaximumBlockCount(20'000);
    log_->setAccessibleName(windowTitle());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(log_);
    layout->addWidget(close_, 0, Qt::AlignRight);
    resize(900, 520);
    connect(close_, &QPushButton::clicked, this, &SphinxDialog::reject);
    job_.request();
}

void SphinxDialog::finish(const Result<SphinxBuild>& build) {
    close_->setText(Tr::tr("Close"));
    log_->appendPlainText(!build ? build.failure().message()
                          : build->hasSucceeded
                              ? Tr::tr("The build has finished. Its warnings are in the Problems panel.")
                              : Tr::tr("The build failed."));
    if (build)
        emit built(build->problems);
    if (build && !build->result.isEmpty())
        QDesktopServices::openUrl(QUrl::fromLocalFile(build->result));
}

void SphinxDialog::reject() {
    if (job_.isRunning())
        job_.cancel();
    else
        QDialog::reject();
}

} // namespace diglot
