#include "support/suite.h"

#include <QFileInfo>
#include <QMap>
#include <QTest>

namespace diglot::test {
namespace {

QMap<QString, std::function<QObject*()>>& suites() {
    static QMap<QString, std::function<QObject*()>> all;
    return all;
}

} // namespace

bool registerSuite(const QString& file, const std::function<QObject*()>& create) {
    suites().insert(QFileInfo(file).fileName().remove("_test.cpp"), create);
    return true;
}

int runSuite(QStringList arguments) {
    const auto create = suites().value(arguments.value(1));
    if (!create) {
        qWarning("Name a suite: %s", qPrintable(suites().keys().join(", ")));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> suite(create());
    return QTest::qExec(suite.get(), arguments);
}

PrivateHome::PrivateHome() {
    qputenv("HOME", folder_.path().toUtf8());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
        qputenv(name, folder_.filePath(name).toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
}

} // namespace diglot::test
