#include "checks/checked_folder.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace diglot;

namespace {

QString filesWith(const QString& docstring, const QString& page = {}, const QString& plugins = {}) {
    return "//- mkdocs.yml\nsite_name: Geo\nplugins: [mkdocstrings" + plugins +
           "]\n//- docs/index.md\n# Geo\n\n::: geo.clip\n\n" + page +
           "\n//- geo/__init__.py\ndef clip(x: int, low: int = 0):\n    \"\"\"" +
           QString(docstring).replace(QRegularExpression("\n(?!\n)"), "\n    ") +
           "\n    \"\"\"\n\ndef unshown(y):\n    \"\"\"B.\n\n    Args:\n        z (int): C.\n    \"\"\"\n";
}

QString warningsIn(const QString& files) {
    QStringList rules;
    for (const LocatedProblem& located : test::problemsIn(test::Folder(files))) {
        if (located.problem.severity != Severity::Info)
            rules.append(located.problem.rule);
    }
    return rules.join(u' ');
}

} // namespace

class MarkdownDocstringsTest : public QObject {
    Q_OBJECT
private slots:
    void markdownIsNoMistake() {
        QCOMPARE(warningsIn(filesWith(
                     "Clips `x`s, as [this](https://example.org) says of add_ and |x|\n    and *more.\n\n"
                     "## Use\n\n```python\nclip(1)\n```")),
                 "");
    }

    void parametersAreChecked() {
        QCOMPARE(warningsIn(filesWith("A.\n\nArgs:\n    x: B.\n    low: C. Defaults to `0`.")), "");
        QCOMPARE(warningsIn(filesWith("A.\n\nArgs:\n    x: B.\n    lo: C.")), "parameter-names");
        QCOMPARE(warningsIn(filesWith("A.\n\nArgs:\n    x: B.\n    low: C. Defaults to `1`.")),
                 "parameter-default");
        QCOMPARE(warningsIn(filesWith("A.\n\nParameters\n----------\nx : str\n    B.\nlow : int\n    C.")),
                 "parameter-type");
        QCOMPARE(warningsIn(filesWith("A.\n\n:param x: B.")), "parameter-names");
    }

    void whatMkdocstringsOverlooksIsOneFinding() {
        QCOMPARE(warningsIn(filesWith("A.\nArgs:\n    x: B.\n    low: C.")), "docstring-section");
        QCOMPARE(warningsIn(filesWith("A.\n\nArgs:\n\n    x: B.\n    low: C.")), "docstring-section");
        QCOMPARE(warningsIn(filesWith("A.\n\nArgs:\n    x: B\n    and more.\n    low: C.")),
                 "docstring-section");
    }

    void aReferenceIsBrokenOnlyWhereThatIsCertain() {
        QCOMPARE(warningsIn(filesWith("A.", "[a][geo.clip], [b][pathlib.Path] and m[i][j].")), "");
        QCOMPARE(warningsIn(filesWith("A.", "[a][geo.clamp]")), "broken-reference");
        QCOMPARE(warningsIn(filesWith("See [a][geo.unshown].")), "broken-reference");
        QCOMPARE(warningsIn(filesWith("See [a][geo.unshown].", {}, ", gen-files")), "");
        QCOMPARE(warningsIn(filesWith("A.", "::: geo.clamp")), "missing-object");
    }
};

DIGLOT_SUITE(MarkdownDocstringsTest)
#include "markdown_docstrings_test.moc"
