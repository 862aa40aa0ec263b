#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <future>

using namespace diglot;
using test::Folder;

namespace {

const char* const manual = R"(
//- docs/conf.py
project = 'Kettle'
//- docs/guide_en.rst
Kettle
======

Fill it with 10 cups of water.

.. include:: shared.txt

Wait for 20 seconds, and call ``pour()``.

Keep it 30 cm from the wall.
//- docs/guide_cn.rst
水壶
====

倒入 10 杯水。

等待 20 秒，再调用 ``pour()``。

离墙 30 厘米。
//- docs/shared.txt
The lid weighs 40 grams.
//- docs/kettle.boil.rst
kettle.boil
===========

.. py:function:: kettle.boil(heat)

    把水加热到 50 度。

    参数：
        - **heat** (int) - 火力，最大为 60。
//- kettle/__init__.py
def boil(heat):
    """Heat the water to 50 degrees.

    Args:
        heat (int): The power, 60 at most.
    """
)";

QString resultsWith(const QString& cache, const Folder& folder) {
    QString results;
    for (const QStringList& command :
         {QStringList{"status", folder.path()}, {"check", folder.path("docs")}, {"check", folder.path()}}) {
        const test::Outcome outcome =
            test::run("env", QStringList{"XDG_CACHE_HOME=" + cache,
                                         QCoreApplication::applicationDirPath() + "/diglot-cli"} +
                                 command);
        results += outcome.output + outcome.errors + QString::number(outcome.status);
    }
    return results;
}

QString freshResults(const Folder& folder) {
    return resultsWith(Folder().path(), folder);
}

void changeSomething(const Folder& folder, QRandomGenerator& random) {
    static const QStringList texts{"docs/guide_en.rst", "docs/guide_cn.rst", "docs/shared.txt",
                                   "docs/kettle.boil.rst", "kettle/__init__.py"};
    const QString path = texts[random.bounded(texts.size())];
    QByteArray text = folder.read(path);
    const QByteArray number = QByteArray::number(random.bounded(100, 999));
    switch (random.bounded(9)) {
    case 0:
        return folder.write("docs/guide_en.rst",
                            folder.read("docs/guide_en.rst") + "\nNever use it for " + number + " hours.\n");
    case 1:
        test::cli({"review", "approve", folder.path("docs/guide_cn.rst"), "--as", "Reviewer", "--tick", "all",
                   "--reason", "Trial"});
        return;
    case 2:
        return folder.write("docs/conf.py",
                            "default_role = " + QByteArray(number < "5" ? "'math'" : "'any'") +
                                "\nrst_epilog = 'Sold " + number + " times.'\n");
    case 3:
        if (folder.git({"rev-list", "--count", "HEAD"}).toInt() > 2)
            folder.git({"reset", "--hard", "HEAD~"});
        return;
    default:
        const auto digits = QRegularExpression(R"( \d{2,3}\b)").globalMatch(QString::fromUtf8(text));
        QStringList found;
        for (const auto& match : digits)
            found.append(match.captured());
        folder.write(path, text.replace(found[random.bounded(found.size())].toUtf8(), ' ' + number));
    }
}

} // namespace

class CachedRunsTest : public QObject {
    Q_OBJECT
private slots:
    void afterAnyChangeTheCachedResultIsTheFreshOne() {
        const Folder folder(manual), cache;
        // Only the versions of a long page are kept one by one.
        for (const char* page : {"docs/guide_en.rst", "docs/guide_cn.rst", "docs/kettle.boil.rst"})
            folder.write(page, folder.read(page) + "\n.. " + QByteArray(4000, 'x') + '\n');
        folder.commitAll();
        QRandomGenerator random(21);
        QSet<QString> seen;
        for (int round = 0; round < 24; ++round) {
            changeSomething(folder, random);
            if (random.bounded(3) > 0) {
                folder.write("log.txt", QByteArray::number(round));
                folder.commitAll();
            }
            const QString fresh = freshResults(folder);
            QCOMPARE(resultsWith(cache.path(), folder), fresh);
            seen.insert(fresh);
        }
        QCOMPARE_GE(seen.size(), 12);
        QVERIFY(!seen.values().filter("[stale-translation]").isEmpty());
        QVERIFY(!seen.values().filter("approved").isEmpty());
        QCOMPARE(QDir(cache.path("diglot/results")).entryList(QDir::Files).size(), 4);
    }

    void aLaterCommitDoesNotMoveTheBlame() {
        const Folder folder(manual), cache;
        folder.commitAll();
        folder.write("docs/guide_en.rst", folder.read("docs/guide_en.rst").replace("20", "25"));
        folder.git({"commit", "-am", "Wait longer"});
        const QString first = resultsWith(cache.path(), folder);
        QVERIFY(first.contains(folder.git({"rev-parse", "--short=7", "HEAD"}).trimmed()));
        folder.git({"commit", "--allow-empty", "-m", "Nothing"});
        QCOMPARE(resultsWith(cache.path(), folder), first);
    }

    void aCloneThatGetsItsHistoryLaterIsJudgedAnew_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QStringList>("fetch");
        QTest::newRow("shallow") << "--depth=1" << QStringList{"fetch", "--unshallow"};
        QTest::newRow("no blobs") << "--filter=blob:none" << QStringList{"fetch", "--refetch", "--no-filter"};
        QTest::newRow("no trees") << "--filter=tree:0" << QStringList{"fetch", "--refetch", "--no-filter"};
    }
    void aCloneThatGetsItsHistoryLaterIsJudgedAnew() {
        QFETCH(const QString, option);
        QFETCH(const QStringList, fetch);
        const Folder origin(manual), clone, cache;
        origin.commitAll();
        origin.write("docs/guide_en.rst", origin.read("docs/guide_en.rst").replace("20", "25"));
        origin.commitAll();
        origin.git({"config", "uploadpack.allowFilter", "true"});
        clone.git({"clone", "--no-local", option, origin.path(), "."});
        QVERIFY(!resultsWith(cache.path(), clone).contains("[stale-translation]"));
        clone.git(fetch);
        QVERIFY(resultsWith(cache.path(), clone).contains("[stale-translation]"));
    }

    void anUnwritableCacheAndRivalProcessesChangeNothing() {
        const Folder folder(manual), cache("//- file\n");
        folder.commitAll();
        folder.write("docs/guide_en.rst", folder.read("docs/guide_en.rst").replace("20", "25"));
        const QString fresh = freshResults(folder);
        QCOMPARE(resultsWith(cache.path("file"), folder), fresh);
        std::vector<std::future<QString>> rivals(3);
        for (auto& rival : rivals)
            rival = std::async(std::launch::async, [&] { return resultsWith(cache.path(), folder); });
        for (auto& rival : rivals)
            QCOMPARE(rival.get(), fresh);
        QCOMPARE(folder.git({"status", "--short", "--ignored"}).trimmed(), "M docs/guide_en.rst");
    }
};

DIGLOT_SUITE(CachedRunsTest)
#include "cached_runs_test.moc"
