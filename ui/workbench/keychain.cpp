#include "workbench/keychain.h"

#include "text/tr.h"

#include <QEventLoop>
#include <qt6keychain/keychain.h>

namespace diglot {
namespace {

const QString keychainService = QStringLiteral("Diglot");

// The keychain may ask for its password, so the window must go on painting.
Result<> runKeychainJob(QKeychain::Job& job, const QString& name) {
    QEventLoop loop;
    job.setAutoDelete(false);
    job.setKey(name);
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    job.start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.error() == QKeychain::NoError || job.error() == QKeychain::EntryNotFound)
        return {};
    return Failure{{},
                   Tr::tr("The system has no keychain, or it did not answer (%1).").arg(job.errorString())};
}

Result<QString> readFromKeychain(const QString& name) {
    QKeychain::ReadPasswordJob job(keychainService);
    const auto done = runKeychainJob(job, name);
    return done ? Result(job.textData()) : done.failure();
}

Result<> writeToKeychain(const QString& name, const QString& secret) {
    if (secret.isEmpty()) {
        QKeychain::DeletePasswordJob job(keychainService);
        return runKeychainJob(job, name);
    }
    QKeychain::WritePasswordJob job(keychainService);
    job.setTextData(secret);
    return runKeychainJob(job, name);
}

} // namespace

Keychain& Keychain::current() {
    static Keychain keychain{readFromKeychain, writeToKeychain};
    return keychain;
}

} // namespace diglot
