#include "page/progress_dialog.h"

#include "text/tr.h"
#include "workspace/background_job.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace diglot {

bool runWithProgress(QWidget* parent, const QString& label,
                     const std::function<void(const Progress&)>& work) {
    constexpr int quietMilliseconds = 500;
    QEventLoop loop;
    BackgroundJob job(BackgroundJob::Urgency::Project, [&] {
        return [&](const Progress& progress) {
            work(progress);
            return [&loop] { loop.quit(); };
        };
    });
    job.request();
    QTimer quiet;
    quiet.setSingleShot(true);
    quiet.callOnTimeout(&loop, &QEventLoop::quit);
    quiet.start(quietMilliseconds);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!job.isRunning())
        return true;
    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Diglot");
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    // Cancelling hides the dialog, and nothing else may happen until the work has stopped.
    QObject::connect(&dialog, &QProgressDialog::canceled, &job, [&] {
        job.cancel();
        loop.quit();
    });
    QObject::connect(&job, &BackgroundJob::progressed, &dialog, [&dialog](int done, int total) {
        dialog.setMaximum(total);
        dialog.setValue(done);
    });
    dialog.show();
    if (job.isRunning())
        loop.exec();
    while (job.isRunning())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    return !dialog.wasCanceled();
}

} // namespace diglot
