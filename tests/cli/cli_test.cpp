#include "support/folder.h"
#include "support/process.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

namespace {

QJsonArray pagesOf(const QString& project, const QStringList& more = {}) {
    return QJsonDocument::fromJson(
               cli(QStringList{"status", project, "--format", "json"} + more).output.toUtf8())["pages"]
        .toArray();
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT
private slots:
    void jsonHoldsAnyCharacter() {
        const Folder folder("//- m.py\ndef f():\n    'é中\\U0001F600\\ud800\\x01\\\\\\n\"'\n");
        const QString output = cli({"symbols", folder.path("m.py"), "--format", "json"}).output;
        QVERIFY2(output.contains(": \"é中\\ud83d\\ude00\\ud800\\u0001\\\\\\n\\\"\"}"),
                 qUtf8Printable(output));
    }

    void statusKeepsItsContract() {
        const Folder folder(test::apiProject);
        const QJsonArray pages = pagesOf(folder.path());
        QCOMPARE(pages.size(), 4);
        QCOMPARE(
            QJsonDocument(pages[1].toObject()).toJson(QJsonDocument::Compact),
            R"({"en":"pkg/core.py::clip","entries":[{"docstring":"pkg/core.py::clip","name":"pkg.clip"}],)"
            R"("review":"draft","translation":"unknown","zh":"docs/api/pkg.clip.rst"})");
        QVERIFY(pages[3]["en"].isNull());
        QCOMPARE(pages[3]["translation"], "missing");
        QVERIFY(cli({"status", folder.path()}).errors.contains("skipped docs/demo.adoc"));
    }

    void reviewThenExport() {
        const Folder folder(test::apiProject);
        const Folder site;
        QCOMPARE(cli({"review", "approve", folder.path("pkg/core.py::clip"), "--as", "R"}).status, 0);
        QCOMPARE(pagesOf(folder.path()).at(1)["review"], "approved");
        const auto exported = cli({"export", folder.path(), "--out", site.path()});
        QCOMPARE(exported.status, 0);
        QVERIFY(exported.errors.contains("Pages exported: 1. Left out: 4."));
        QVERIFY(site.read("en/docs/api/pkg.clip.html").contains("Limit a value."));
    }

    void filesAsPeopleSaveThemRenderAlike() {
        const QString text = "标题\n====\n\n-       甲 *a*\n        乙\n";
        const Folder folder("//- clean/a.rst\n" + text);
        const QString expected = cli({"render", folder.path("clean/a.rst")}).output;
        QVERIFY(expected.contains("<li><p>甲 <em>a</em>\n乙</p></li>"));
        const QString windows =
            QChar(QChar::ByteOrderMark) + text.trimmed().replace("\n", "\r\n").replace("        ", "\t");
        for (const QByteArray& bytes :
             {windows.toUtf8(), QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(windows))}) {
            folder.write("saved/a.rst", bytes);
            QCOMPARE(cli({"render", folder.path("saved/a.rst")}).output, expected);
        }
    }

    void initWritesWhatWasFoundOnce() {
        const Folder folder(
            "//- code/pkg/__init__.py\ndef f(): 'Doc.'\n//- site/docs/f_cn.rst\n.. py:function:: pkg.f()\n");
        const QJsonArray withSource = pagesOf(folder.path("site"), {"--source", folder.path("code")});
        QCOMPARE(withSource[0]["en"], "../code/pkg/__init__.py::f");
        QCOMPARE(cli({"init", folder.path("site"), "--source", folder.path("code")}).status, 0);
        const QByteArray written = folder.read("site/diglot.toml");
        QVERIFY(written.contains("version = 1\n") && written.contains("docs = [\"docs\"]\n"));
        QCOMPARE(pagesOf(folder.path("site")), withSource);
        QCOMPARE(cli({"init", folder.path("site")}).status, 2);
        QCOMPARE(folder.read("site/diglot.toml"), written);
    }

    void badInputNamesTheFileAndTheCause() {
        const Folder folder(test::apiProject);
        folder.write("docs/gbk.rst", "ok\n\xD6\xD0");
        const std::pair<QStringList, const char*> cases[] = {
            {{"status", folder.path("none")}, "none: There is no such file"},
            {{"render", folder.path("docs/gbk.rst")}, "docs/gbk.rst:2: The file is not valid UTF-8"},
            {{"review", "approve", folder.path("docs/gbk.rst")}, "docs/gbk.rst:2: "},
            {{"render", folder.path("pkg/core.py::nope")}, "does not define “nope”"},
            {{"review", "approve", folder.path("docs/demo.adoc")}, "cannot be reviewed"},
            {{"status", folder.path(), "--format", "yaml"}, "text, json"},
            {{"export", folder.path(), "--out", folder.path("docs")}, "did not write"},
            {{"render"}, "diglot-cli render DOCUMENT"}};
        for (const auto& [arguments, message] : cases) {
            const auto outcome = cli(arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
        }
        QCOMPARE(cli({"status", folder.path()}).status, 0);
        folder.write("diglot.toml", "\ndocs = [");
        QCOMPARE(pagesOf(folder.path()).size(), 5);
        QVERIFY(
            cli({"export", folder.path(), "--out", folder.path("out")}).errors.contains("diglot.toml:2: "));
        QVERIFY(!folder.has("out"));
    }

    void speaksChineseWhereTheSystemDoes() {
        qputenv("LANGUAGE", "zh_CN");
        const QString errors = cli({"status", "/no/such/path"}).errors;
        qunsetenv("LANGUAGE");
        QVERIFY2(errors.contains("没有这个文件或文件夹"), qPrintable(errors));
    }
};

DIGLOT_SUITE(CliTest)
#include "cli_test.moc"
