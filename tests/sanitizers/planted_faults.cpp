// Commits the fault that its argument names. A sanitizer, set up as for the tests, must report it.

#include "workspace/background_job.h"

#include <QCoreApplication>
#include <QtConcurrentMap>

#include <latch>

using namespace diglot;

int main(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    const QString fault = QCoreApplication::arguments().value(1);
    int shared = 0;
    if (fault == u"overflow") {
        const auto pair = std::make_unique<int[]>(2);
        shared = pair[argc];
    } else if (fault == u"undefined") {
        shared = std::numeric_limits<int>::max();
        shared += argc;
    } else if (fault == u"race_in_map") {
        std::latch bothRun(2);
        QThreadPool::globalInstance()->setMaxThreadCount(2);
        QtConcurrent::blockingMapped(QList{1, 2}, [&](int item) {
            bothRun.arrive_and_wait();
            return shared += item;
        });
    } else if (fault == u"race_with_job") {
        BackgroundJob job(
            BackgroundJob::Urgency::Project,
            [&]() -> BackgroundJob::Work {
                return [&](const Progress&) -> BackgroundJob::Delivery {
                    ++shared;
                    return QCoreApplication::quit;
                };
            },
            nullptr);
        job.request();
        ++shared;
        QCoreApplication::exec();
    }
    return shared == 0 ? 0 : 1;
}
