#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

namespace {

const char* const wrongDefault = R"(
//- diglot.toml
version = 1
//- pkg/__init__.py
def clip(x, low=0.5):
    """Limit a value."""
//- docs/clip_cn.rst
clip
====

.. py:function:: pkg.clip(x, low=1)

    限制数值。
)";

QStringList found(const Folder& folder, const QString& rule, const QStringList& more = {}) {
    const auto outcome = cli(QStringList{"check", folder.path(), "--format", "json"} + more);
    QStringList places;
    if (!outcome.output.startsWith('['))
        places.append(outcome.errors);
    for (const auto& each : QJsonDocument::fromJson(outcome.output.toUtf8()).array()) {
        const QJsonObject problem = each.toObject();
        if (problem["rule"] == rule)
            places.append(problem["path"].toString() + ':' + QString::number(problem["line"].toInt()));
    }
    return places;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT
private slots:
    void eachFormatNamesThePlaceAndTheRule() {
        const Folder folder(wrongDefault);
        QCOMPARE(found(folder, "parameter-default"), QStringList{"docs/clip_cn.rst:4"});
        QVERIFY(cli({"check", folder.path()}).output.startsWith("docs/clip_cn.rst:4:"));
        QVERIFY(cli({"check", folder.path(), "--format", "github"})
                    .output.contains("file=docs/clip_cn.rst,line=4"));
        const auto sarif =
            QJsonDocument::fromJson(cli({"check", folder.path(), "--format", "sarif"}).output.toUtf8());
        QCOMPARE(sarif["runs"][0]["results"][0]["ruleId"], "parameter-default");
        QCOMPARE(sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"]["startLine"],
                 4);
    }

    void aDefaultIsNeverFixedUnasked() {
        const Folder folder(wrongDefault);
        cli({"check", folder.path(), "--fix"});
        QVERIFY(folder.read("docs/clip_cn.rst").contains("low=1"));
    }

    void aFixChangesOnlyItsBytes() {
        const Folder folder;
        folder.write("a_cn.rst", "\xEF\xBB\xBF标题\r\n====\r\n\r\n这是**重点**内容。");
        QVERIFY(cli({"check", folder.path(), "--diff"}).output.contains("+这是"));
        QVERIFY(folder.read("a_cn.rst").contains("这是**重点**内容"));
        QCOMPARE(cli({"check", folder.path(), "--fix"}).status, 0);
        QCOMPARE(folder.read("a_cn.rst"), "\xEF\xBB\xBF标题\r\n====\r\n\r\n这是 **重点** 内容。");
    }

    void rulesAreSilencedInPlaceAndInTheSettings() {
        const Folder folder(wrongDefault);
        const QByteArray page = folder.read("docs/clip_cn.rst");
        folder.write("docs/clip_cn.rst",
                     QByteArray(page).replace(".. py:", ".. diglot: ignore parameter-default\n\n.. py:"));
        QCOMPARE(found(folder, "parameter-default"), QStringList());
        folder.write("docs/clip_cn.rst", page);
        folder.write("diglot.toml", "[rules]\nparameter-default = 'error'");
        QCOMPARE(cli({"check", folder.path()}).status, 1);
        folder.write("diglot.toml", "[rules]\nparameter-default = 'off'");
        QCOMPARE(found(folder, "parameter-default"), QStringList());
    }

    void anOldRepositoryHearsOnlyOfNewProblems() {
        const Folder folder(wrongDefault);
        folder.commitAll();
        const QByteArray page = folder.read("docs/clip_cn.rst");
        const auto addOne = [&] {
            folder.write("docs/clip_cn.rst", "\n\n" + page);
            folder.write("docs/other_cn.rst", QByteArray(page).replace("low=1", "low=2"));
        };
        QCOMPARE(cli({"check", folder.path(), "--write-baseline"}).status, 0);
        addOne();
        const QStringList fresh{"docs/other_cn.rst:4"};
        QCOMPARE(found(folder, "parameter-default"), fresh);
        QCOMPARE(found(folder, "parameter-default", {"--no-baseline"}).size(), 2);
        QCOMPARE(found(folder, "parameter-default", {"--no-baseline", "--since", "HEAD"}), fresh);
        QCOMPARE(cli({"check", folder.path(), "--since", "--output=x"}).status, 2);
    }

    void aGlossaryIsReadAsSpreadsheetsSaveIt() {
        const Folder folder("//- a_cn.md\n汇聚操作。\n//- a_en.md\nAn English operation.\n");
        for (const char* saved :
             {"pooling,池化,汇聚\n", "Terms, revised\n\nenglish,chinese,avoid\npooling,池化,汇聚\n",
              "sep=;\r\n中文;英文;禁用\r\n池化;pooling;\"汇聚;汇合\"\r\n",
              "english\tchinese\tavoid\npooling\t池化\t汇聚, 汇合"}) {
            folder.write("glossary.csv", saved);
            QCOMPARE(found(folder, "term-banned"), QStringList{"a_cn.md:1"});
            QCOMPARE(found(folder, "term-translation"), QStringList());
        }
    }

    void aChangeInOneLanguageLeavesTheOtherBehind() {
        const Folder folder(
            "//- a_cn.md\n# 缓存\n\n默认启用缓存。\n//- a_en.md\n# Cache\n\nThe cache is on by default.\n");
        QCOMPARE(cli({"review", "in-step", folder.path("a_cn.md"), "--as", "R"}).status, 0);
        folder.write("a_en.md", "# Cache\n\nThe cache is\non by default.\n");
        QCOMPARE(found(folder, "stale-translation"), QStringList());
        folder.write("a_en.md", "# Cache\n\nThe cache is off by default.\n");
        QCOMPARE(found(folder, "stale-translation"), QStringList{"a_cn.md:3"});
    }
};

DIGLOT_SUITE(CheckTest)
#include "check_test.moc"
