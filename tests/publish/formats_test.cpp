#include "support/folder.h"
#include "support/process.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QFile>
#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

class FormatsTest : public QObject {
    Q_OBJECT
private slots:
    void theSameInputGivesTheSameSite() {
        const Folder first(test::apiProject);
        const Folder second(test::apiProject);
        const Folder out;
        QCOMPARE(cli({"export", first.path(), "--all", "--out", out.path("1")}).status, 0);
        QCOMPARE(cli({"export", second.path(), "--all", "--out", out.path("2")}).status, 0);
        QVERIFY(out.has("1/zh/docs/guide_cn.html"));
        QCOMPARE(test::run("diff", {"-r", out.path("1"), out.path("2")}).output, "");
    }

    void sphinxReadsTheInventory() {
        const Folder folder(test::apiProject);
        const Folder site;
        QCOMPARE(cli({"export", folder.path(), "--all", "--out", site.path()}).status, 0);
        const auto listed =
            test::run(test::python(), {"-m", "sphinx.ext.intersphinx", site.path("zh/objects.inv")});
        QVERIFY2(listed.output.contains("docs/api/pkg.Gate.html#pkg.Gate.on"), qPrintable(listed.errors));
    }

    void sourcesAreCopiedByteForByte() {
        const Folder folder(test::apiProject);
        const Folder out;
        folder.write("docs/guide_cn.md",
                     "\xEF\xBB\xBF" + folder.read("docs/guide_cn.md").replace("\n", "\r\n"));
        QCOMPARE(cli({"review", "approve", folder.path("docs/guide_cn.md")}).status, 0);
        QCOMPARE(cli({"export", folder.path(), "--to", "source", "--out", out.path()}).status, 0);
        for (const char* name : {"docs/guide_cn.md", "docs/guide_en.md", "docs/a.svg"})
            QCOMPARE(out.read(name), folder.read(name));
        QVERIFY(!out.has("docs/only_cn.rst"));
    }

    void thePdfHoldsItsChineseAsText() {
        const Folder folder(test::apiProject);
        const Folder out;
        const auto exported =
            cli({"export", folder.path(), "--all", "--to", "pdf", "--facing", "--out", out.path()});
        QVERIFY2(exported.status == 0, qPrintable(exported.errors));
        const QString book = out.path(QDir(out.path()).entryList({"*.pdf"}).value(0));
        const QString text = test::run("pdftotext", {book, "-"}).output;
        QVERIFY2(text.contains("放置量子门") && text.contains("Place the gate."), qPrintable(text));
    }

    void aMissingPrinterIsNamed() {
        const Folder folder(test::apiProject);
        const Folder alone;
        QVERIFY(
            QFile::copy(QCoreApplication::applicationDirPath() + "/diglot-cli", alone.path("diglot-cli")));
        const auto outcome = test::run(alone.path("diglot-cli"), {"export", folder.path(), "--all", "--to",
                                                                  "pdf", "--out", alone.path("out")});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("diglot-pdf"));
        QVERIFY(!alone.has("out"));
    }
};

DIGLOT_SUITE(FormatsTest)
#include "formats_test.moc"
