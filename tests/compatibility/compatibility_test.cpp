// Opens what Diglot 0.1.0 stored. The files in `0.1.0` were written by its programs, and are never made
// again.
#include "editor/snippet_assistant.h"
#include "features/recovery/recovery_notice.h"
#include "project/settings/permissions.h"
#include "publish/earlier_export.h"
#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"
#include "workspace/spelling.h"

#include <QTest>

using namespace diglot;
using test::cli;
using test::waitUntil;

namespace {

/// A window, and the stored files in the places where the release left them.
struct Stored : test::Writer {
    Stored() : Writer("") {
        const QDir source(test::checkoutPath("tests/compatibility/0.1.0"));
        const QString config = qEnvironmentVariable("XDG_CONFIG_HOME");
        // The folder of a project's drafts is named after its path.
        const QString drafts =
            qEnvironmentVariable("XDG_STATE_HOME") + "/diglot/drafts/" +
            QCryptographicHash::hash(project().toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
        QSettings().sync();
        using Flag = QDirListing::IteratorFlag;
        for (const auto& entry :
             QDirListing(source.path(), Flag::Recursive | Flag::FilesOnly | Flag::IncludeHidden)) {
            const QString name = source.relativeFilePath(entry.filePath());
            const QString top = name.section(u'/', 0, 0);
            // The window's settings are in a file that is named after the program.
            const QString target = name.endsWith(u"diglot.conf") ? QSettings().fileName()
                                   : top == u"config"            ? config + name.mid(top.size())
                                   : top == u"drafts"            ? drafts + name.mid(top.size())
                                                                 : folder.path(name);
            QFile::remove(target);
            if (!QFileInfo(target).dir().mkpath(".") || !QFile::copy(entry.filePath(), target))
                qFatal("cannot copy %s", qPrintable(name));
        }
        // The keys of this file are the project's path, percent-encoded twice.
        QFile permissions(config + "/diglot/permissions.ini");
        const QByteArray text = permissions.open(QIODevice::ReadWrite) ? permissions.readAll() : QByteArray();
        const QByteArray root = folder.path().toUtf8();
        permissions.resize(0);
        permissions.write(QByteArray(text)
                              .replace("@ROOT@", root)
                              .replace("@ROOT_KEY@", root.toPercentEncoding().replace("%", "%25")));
    }

    QString project(const QString& path = {}) const { return folder.path("project/" + path); }

    QJsonObject statusOf(const QString& chinese) const {
        const QJsonArray pages =
            QJsonDocument::fromJson(cli({"status", project(), "--format", "json"}).output.toUtf8())["pages"]
                .toArray();
        const auto page = std::find_if(pages.begin(), pages.end(),
                                       [&](const QJsonValue& each) { return each["zh"] == chinese; });
        return page == pages.end() ? QJsonObject() : page->toObject();
    }

    void replace(const QString& path, const QByteArray& old, const QByteArray& now) const {
        folder.write(path, folder.read(path).replace(old, now));
    }
};

} // namespace

class CompatibilityTest : public QObject {
    Q_OBJECT
private slots:
    void everythingOpensWithNoComplaint() {
        Stored stored;
        stored.openAndLoad("project");
        QVERIFY(stored.window.workspace()->failures().isEmpty());
        const auto status = cli({"status", stored.project()});
        QCOMPARE(status.status, 0);
        QVERIFY2(!status.errors.contains(".toml"), qPrintable(status.errors));
    }

    void theSettingsStillChooseThePagesAndSources() {
        const Stored stored;
        stored.folder.write("project/notes_cn.md", "# 笔记\n");
        QVERIFY(stored.statusOf("notes_cn.md").isEmpty());
        QCOMPARE(stored.statusOf("docs/api/boil_cn.rst")["entries"][0]["docstring"].toString(),
                 "../library/kettle/__init__.py::boil");
        QVERIFY(QFile::remove(stored.project("diglot.toml")));
        QVERIFY(!stored.statusOf("notes_cn.md").isEmpty());
    }

    void approvalsOfVersionOneHoldUntilTheTextChanges_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("word");
        QTest::newRow("page") << "docs/guide_cn.rst" << "project/docs/guide_en.rst" << "Fill"_ba;
        QTest::newRow("included file") << "docs/guide_cn.rst" << "project/docs/warning.txt" << "230"_ba;
        QTest::newRow("image") << "docs/guide_cn.rst" << "project/docs/kettle.svg" << "circle"_ba;
        QTest::newRow("docstring") << "docs/api/boil_cn.rst" << "library/kettle/__init__.py" << "whistle"_ba;
    }
    void approvalsOfVersionOneHoldUntilTheTextChanges() {
        QFETCH(QString, page);
        QFETCH(QString, file);
        QFETCH(QByteArray, word);
        const Stored stored;
        QCOMPARE(stored.statusOf(page)["review"].toString(), "approved");
        stored.replace(file, word, "other");
        QCOMPARE(stored.statusOf(page)["review"].toString(), "outdated");
    }

    void aSuggestionOfVersionTwoIsApplied() {
        const Stored stored;
        QVERIFY(cli({"review", "show", stored.project("docs/care_cn.md")}).output.contains("A typo."));
        QCOMPARE(
            cli({"review", "apply", stored.project("docs/care_cn.md"), "--id", "6310772d", "--as", "Writer"})
                .status,
            0);
        QVERIFY(stored.folder.read("project/docs/care_cn.md").contains("用清水冲净。"));
    }

    void aMarkOfVersionTwoStillTellsWhatIsBehind() {
        const Stored stored;
        QCOMPARE(stored.statusOf("docs/care_cn.md")["translation"].toString(), "current");
        stored.replace("project/docs/care_en.md", "once a month, and rinse well",
                       "every 2 weeks, but never in a hot kettle");
        QCOMPARE(stored.statusOf("docs/care_cn.md")["translation"].toString(), "stale");
    }

    void theBaselineStillHidesItsProblems() {
        const Stored stored;
        const auto found = [&] {
            return cli({"check", stored.project()})
                .output.count(QRegularExpression("punctuation-width|orphan-page"));
        };
        QCOMPARE(found(), 0);
        QVERIFY(QFile::remove(stored.project(".diglot/baseline.toml")));
        QCOMPARE(found(), 2);
    }

    void theWordListStillAcceptsItsWord() {
        const Stored stored;
        const auto words = acceptedWords(Project::open(stored.project()).scanned());
        QVERIFY(words && words->contains("kalkfrei"));
    }

    void aStubStillCountsAsGeneratedUntilItIsEdited() {
        for (const bool isEdited : {false, true}) {
            const Stored stored;
            if (isEdited)
                stored.replace("project/docs/api/pour_en.rst", ".. autofunction", "Mine.\n\n.. autofunction");
            stored.replace("library/kettle/__init__.py", "def pour", "def _pour");
            QCOMPARE(cli({"generate", stored.project()}).status, 0);
            QCOMPARE(stored.folder.has("project/docs/api/pour_en.rst"), isEdited);
        }
    }

    void anExportIsKnownAndReplacedByAnEqualOne() {
        const Stored stored;
        const QString out = stored.folder.path("export");
        const auto earlier = EarlierExport::in(out);
        QVERIFY(earlier && earlier->format == ExportFormat::Sources);
        QCOMPARE(earlier->pageCount, 2);
        const auto described = [&stored] {
            QVariantList values;
            const QJsonDocument manifest =
                QJsonDocument::fromJson(stored.folder.read("export/manifest.json"));
            for (const char* key : {"zh", "en", "hash", "review", "reviewers"})
                values << manifest["pages"][0][key].toVariant() << manifest["pages"][1][key].toVariant();
            return values;
        };
        const QVariantList released = described();
        QCOMPARE(cli({"export", stored.project(), "--to", "source", "--out", out}).status, 0);
        QCOMPARE(described(), released);
        QCOMPARE(cli({"export", stored.project(), "--out", out}).status, 0);
        QVERIFY(stored.folder.has("export/index.html") && !stored.folder.has("export/docs"));
    }

    void permissionsStillHold() {
        const Stored stored;
        QCOMPARE(trustedInterpreter(stored.project()), "/usr/bin/python3");
        const auto docstring = [&] {
            return stored.statusOf("docs/api/boil_cn.rst")["entries"][0]["docstring"];
        };
        QVERIFY(docstring().isString());
        QVERIFY(QFile::remove(qEnvironmentVariable("XDG_CONFIG_HOME") + "/diglot/permissions.ini"));
        QVERIFY(docstring().isNull());
    }

    void aSnippetIsStillInserted() {
        Stored stored;
        stored.openAndLoad("project/docs/care_en.md");
        stored.press("Ctrl+End");
        QVERIFY(stored.editor(Language::English).snippets().insert("unplug"));
        stored.type("filling");
        QVERIFY(stored.editor(Language::English).toPlainText().contains("Unplug the kettle before filling."));
    }

    void aChosenKeyIsStillBound() {
        const Stored stored;
        MainWindow window;
        window.show();
        window.activateWindow();
        QVERIFY(waitUntil([&] { return QApplication::activeWindow() == &window; }));
        window.openPath(stored.project("docs/care_en.md"));
        QTest::keyClicks(window.activeEditor(), "#");
        QTest::keyClick(window.activeEditor(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(stored.folder.read("project/docs/care_en.md").startsWith("# Care"));
        QTest::keyClick(window.activeEditor(), Qt::Key_F11, Qt::ControlModifier);
        QVERIFY(stored.folder.read("project/docs/care_en.md").startsWith("## Care"));
    }

    void aDraftIsRecoveredAndMergedFromItsBase() {
        Stored stored;
        stored.replace("project/docs/care_en.md", "# Care", "# Upkeep");
        stored.open("project/docs/care_en.md");
        stored.willAcceptDiff();
        stored.click("Recover…");
        QVERIFY(waitUntil([&] { return stored.window.findChild<RecoveryNotice*>()->isHidden(); }));
        QCOMPARE(stored.editor(Language::English).toPlainText(),
                 "# Upkeep\n\nUse Kalkfrei once a month, and rinse well.\nDry it.");
    }
};

DIGLOT_SUITE(CompatibilityTest)
#include "compatibility_test.moc"
