#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

// Each file decides something that `resultsOf` shows. Eight spaces stand where a tab may.
const QMap<QString, QString> cleanFiles{
    {"diglot.toml",
     "version = 1\nglossary = \"术语.csv\"\nexclude = [\n        \"草稿\",\n]\n\n[rules]\n"
     "trailing-whitespace = \"off\"\ntab-character = \"off\"\ninvisible-character = \"off\"\nterm-banned = \"error\"\n"},
    {"术语.csv", "english,chinese,avoid\nlearning rate,学习率,学习速率\n"},
    {"草稿/a.rst", "*unclosed\n"},
    {"pkg/__init__.py",
     "def clip(x, low=0.5):\n        \"\"\"\n        Limit a value.\n\n        Args:\n"
     "                x (int): The input.\n                low (float): The bound.\n        \"\"\"\n"},
    {"接口/clip_cn.rst",
     "pkg.clip\n========\n\n.. py:function:: pkg.clip(x, low=0.5)\n\n        限制学习速率。\n\n"
     "        参数：\n                - **x** (int) - 输入。\n"},
    {"指南_cn.md", "# 指南\n\n- 甲 *a* $x$\n        乙\n\n| 丙 | 丁 |\n|---|---|\n| 1 | 2 |\n"}};

QByteArray savedAs(const QString& form, const QString& name, QString text) {
    if (form.contains("tabs"))
        text.replace("        ", "\t");
    if (form.contains("trailing spaces"))
        text.replace("\n", " \n");
    // TOML and Python allow no other spaces than ASCII's, and in Markdown they are text.
    if (form.contains("odd spaces") && name.endsWith(".csv"))
        text.replace(" ", "\u00A0").replace(",", "\u3000,\u00A0");
    if (form.contains("odd spaces") && name.endsWith(".rst"))
        text.replace("\n", "\u00A0\u3000\n");
    if (form.contains("no last line end"))
        text.chop(1);
    if (form.contains("CR"))
        text.replace("\n", form.contains("CR LF") ? "\r\n" : "\r");
    if (form.contains("BOM"))
        text.prepend(QChar::ByteOrderMark);
    return QStringEncoder(form.contains("UTF-16LE")   ? QStringEncoder::Utf16LE
                          : form.contains("UTF-16BE") ? QStringEncoder::Utf16BE
                                                      : QStringEncoder::Utf8)
        .encode(text);
}

QString resultsOf(const QString& form) {
    const Folder folder;
    for (const auto& [name, text] : cleanFiles.asKeyValueRange())
        folder.write(name, savedAs(form, name, text));
    const auto cli = [&](const QStringList& arguments) {
        const QStringList locale = form.contains("C locale")    ? QStringList{"LC_ALL=C"}
                                   : form.contains("no locale") ? QStringList{"-u", "LC_ALL", "-u", "LANG"}
                                                                : QStringList();
        const auto outcome = test::run(
            "env", locale + QStringList{QCoreApplication::applicationDirPath() + "/diglot-cli"} + arguments);
        return outcome.output + outcome.errors + QString::number(outcome.status);
    };
    // A tab is one column.
    QString results =
        cli({"check", folder.path(), "--format", "json"}).remove(QRegularExpression("\"column\": *\\d+")) +
        cli({"status", folder.path(), "--format", "json"});
    for (const char* document : {"接口/clip_cn.rst", "指南_cn.md", "pkg/__init__.py::clip"})
        results += cli({"render", folder.path(document)}).section("<body>", 1);
    return results;
}

} // namespace

class SavedFormsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        clean_ = resultsOf({});
        for (const char* expected :
             {"term-banned", "parameter-names", "pkg/__init__.py::clip", "The bound.", "<td"})
            QVERIFY2(clean_.contains(expected), expected);
        QVERIFY(!clean_.contains("草稿"));
    }

    void giveTheSameResults_data() {
        QTest::addColumn<QString>("form");
        for (const char* form :
             {"BOM", "CR LF", "CR", "UTF-16LE, BOM, CR LF", "UTF-16BE, BOM", "tabs", "trailing spaces",
              "odd spaces", "no last line end", "C locale", "no locale"})
            QTest::newRow(form) << form;
    }
    void giveTheSameResults() {
        QFETCH(QString, form);
        QCOMPARE(resultsOf(form).split('\n'), clean_.split('\n'));
    }

    void aSpaceThatTomlForbidsIsNamedByItsLine() {
        const Folder folder("//- diglot.toml\nversion = 1\ndocs\u00A0= []\n");
        const auto outcome = test::cli({"check", folder.path()});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("diglot.toml:2: This is not valid TOML"));
    }

private:
    QString clean_;
};

DIGLOT_SUITE(SavedFormsTest)
#include "saved_forms_test.moc"
