#pragma once

#include <QObject>
#include <QTemporaryDir>

#include <functional>

namespace diglot::test {

bool registerSuite(const QString& file, const std::function<QObject*()>& create);
/// Runs the suite named by the first argument. The others go to QtTest.
int runSuite(QStringList arguments);

/// Keeps settings, caches and git's configuration of the person who runs the tests out of them.
class PrivateHome {
public:
    PrivateHome();

private:
    QTemporaryDir folder_;
};

} // namespace diglot::test

/// Registers a test class under its file's name, less `_test.cpp`.
#define DIGLOT_SUITE(Class)                                                                                  \
    static const bool registered##Class = diglot::test::registerSuite(__FILE__, [] { return new Class; });
