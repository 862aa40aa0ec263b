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

const QString guide = "docs/guide_cn.md";

test::Outcome review(const Folder& folder, const QString& action, const QStringList& more = {},
                     const QString& page = guide) {
    return cli(QStringList{"review", action, folder.path(page)} + more);
}

QJsonDocument shown(const Folder& folder, const QString& page = guide) {
    return QJsonDocument::fromJson(review(folder, "show", {"--format", "json"}, page).output.toUtf8());
}

void replace(const Folder& folder, const QString& name, const QByteArray& before, const QByteArray& after) {
    folder.write(name, folder.read(name).replace(before, after));
}

void pull(const Folder& into, const Folder& from) {
    into.git({"pull", "-q", "--no-rebase", "--no-edit", from.path()});
}

} // namespace

class TeamTest : public QObject {
    Q_OBJECT
private slots:
    void twoClonesGoFromSubmissionToLapse() {
        const Folder writer(test::apiProject);
        const Folder reviewer;
        const Folder site;
        QCOMPARE(review(writer, "submit", {"--as", "Writer"}).status, 0);
        writer.commitAll();
        reviewer.git({"clone", "-q", writer.path(), "."});
        QCOMPARE(shown(reviewer)["review"], "in-review");

        const QString id =
            review(reviewer, "comment",
                   {"--as", "Reviewer", "--quote", "以及", "--suggest", "还有", "-m", "更口语"})
                .output.trimmed();
        QVERIFY(review(reviewer, "approve", {"--as", "Reviewer"}).errors.contains("comment"));
        reviewer.commitAll();
        // Meanwhile the writer moves the text, and comments too.
        replace(writer, guide, "# 指南\n", "# 指南\n\n");
        const QString own = review(writer, "comment", {"--as", "Writer", "-m", "请看公式"}).output.trimmed();
        writer.commitAll();
        pull(writer, reviewer);
        QCOMPARE(shown(writer)["comments"].toArray().size(), 2);

        QCOMPARE(review(writer, "apply", {"--as", "Writer", "--id", id}).status, 0);
        QVERIFY(writer.read(guide).contains("，还有 [量子门]"));
        QCOMPARE(review(writer, "resolve", {"--as", "Writer", "--id", own}).status, 0);
        writer.commitAll();
        pull(reviewer, writer);
        QCOMPARE(review(reviewer, "approve", {"--as", "Reviewer"}).status, 0);
        QCOMPARE(review(writer, "approve", {"--as", "Second"}).status, 0);
        reviewer.commitAll();
        writer.commitAll();
        pull(writer, reviewer);
        QCOMPARE(shown(writer)["approvers"].toArray().size(), 2);

        QCOMPARE(cli({"export", writer.path(), "--out", site.path()}).status, 0);
        QVERIFY(site.read("zh/docs/guide_cn.html").contains("还有"));
        QVERIFY(site.read("manifest.json").contains("Reviewer"));
        QVERIFY(site.read("manifest.json").contains(writer.git({"rev-parse", "HEAD"}).trimmed().toUtf8()));

        replace(writer, "docs/a.svg", "20", "30");
        QCOMPARE(shown(writer)["review"], "outdated");
        QCOMPARE(shown(writer)["changed"].toArray().size(), 1);
        QVERIFY(shown(writer)["changed"][0].toString().contains("a.svg"));
        QCOMPARE(cli({"export", writer.path(), "--out", site.path()}).status, 0);
        QVERIFY(!site.has("zh/docs/guide_cn.html"));
        QCOMPARE(test::run("grep", {"-r", "还有", site.path()}).output, "");
    }

    void aCommentOutlivesItsText() {
        const Folder folder(test::apiProject);
        QCOMPARE(review(folder, "comment", {"--quote", "公式", "-m", "哪一个？"}).status, 0);
        QCOMPARE(shown(folder)["comments"][0]["outdated"], false);
        folder.write(guide, "# 指南\n\n全新的内容。\n");
        QCOMPARE(shown(folder)["comments"][0]["outdated"], true);
        QCOMPARE(shown(folder)["comments"][0]["quote"], "公式");
    }

    void anErrorNeedsAReasonWhichIsRecorded() {
        const Folder folder("//- docs/a.rst\n.. note::\n");
        QCOMPARE(review(folder, "approve", {}, "docs/a.rst").status, 2);
        QCOMPARE(review(folder, "approve", {"--reason", "Filled in later"}, "docs/a.rst").status, 0);
        QVERIFY(review(folder, "show", {}, "docs/a.rst").output.contains("Filled in later"));
    }

    void thePolicyIsKept() {
        const Folder folder(test::apiProject);
        folder.write("diglot.toml",
                     "[review]\napprovals = 2\nallow_own_approval = false\nrequire_checklist = true\n"
                     "checklist = ['Read aloud']");
        QCOMPARE(review(folder, "submit", {"--as", "A"}).status, 0);
        QCOMPARE(review(folder, "approve", {"--as", "A", "--tick", "all"}).status, 2);
        QVERIFY(review(folder, "approve", {"--as", "B"}).errors.contains("Read aloud"));
        for (const auto& [name, state] :
             {std::pair{"B", "in-review"}, {"B", "in-review"}, {"C", "approved"}}) {
            QCOMPARE(review(folder, "approve", {"--as", name, "--tick", "1"}).status, 0);
            QCOMPARE(shown(folder)["review"], state);
        }
    }

    void aRenamedPageKeepsItsHistory() {
        const Folder folder(test::apiProject);
        QCOMPARE(review(folder, "approve", {}, "docs/only_cn.rst").status, 0);
        folder.commitAll();
        folder.git({"mv", "docs/only_cn.rst", "docs/moved_cn.rst"});
        QCOMPARE(shown(folder, "docs/moved_cn.rst")["review"], "approved");
        folder.commitAll();
        folder.write("docs/moved_cn.rst", folder.read("docs/moved_cn.rst") + "\n新段落。\n");
        QCOMPARE(shown(folder, "docs/moved_cn.rst")["review"], "outdated");
    }

    void whatPeopleWroteStaysText() {
        const QString hostile = "<script>alert(\"x\")</script> ../../up";
        const QString page = "docs/<script>\"'_cn.md";
        const Folder folder("//- " + page + "\n# \\<script>alert(1)\\</script>\n\n正文。\n");
        const Folder outside;
        QCOMPARE(review(folder, "comment", {"--as", hostile, "-m", hostile}, page).status, 0);
        QCOMPARE(review(folder, "approve", {"--as", hostile, "--reason", hostile}, page).status, 0);
        QCOMPARE(shown(folder, page)["approvers"][0], hostile);
        const QString summary = review(folder, "show", {}, page).output;
        QVERIFY2(summary.contains("alert") && !summary.contains("<script>"), qPrintable(summary));
        QCOMPARE(cli({"export", folder.path(), "--out", outside.path("a/b/site")}).status, 0);
        QCOMPARE(test::run("grep", {"-rl", "--include=*.html", "<script>alert", outside.path()}).output, "");
        QCOMPARE(test::run("find", {outside.path(), "-type", "f", "-not", "-path", "*/a/b/site/*"}).output,
                 "");
    }
};

DIGLOT_SUITE(TeamTest)
#include "team_test.moc"
