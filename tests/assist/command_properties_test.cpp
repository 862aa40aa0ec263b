// Runs every command at random places, and judges the results without the verification that they use.
// DIGLOT_PAGES may name a project whose pages are tried too.

#include "assist/copying/counterpart_text.h"
#include "assist/editing/image_insertion.h"
#include "assist/editing/inline_marks.h"
#include "assist/editing/line_editing.h"
#include "assist/editing/list_editing.h"
#include "assist/editing/rewrapping.h"
#include "assist/editing/table_editing.h"
#include "assist/editing/table_pasting.h"
#include "assist/editing/title_editing.h"
#include "assist/random_page.h"
#include "assist/renaming/name_uses.h"
#include "assist/renaming/renaming.h"
#include "assist/snippets/section_snippets.h"
#include "project/unfinished_marks.h"
#include "resolve/documents.h"
#include "support/folder.h"
#include "support/suite.h"
#include "workspace/workspace.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

namespace {

/// A piece of text in a tree, with the names of the elements around it.
struct Leaf {
    QString path, text;
    bool operator==(const Leaf&) const = default;
};
using Leaves = QList<Leaf>;

// Prose counts without its spaces, and code exactly.
void collect(const Node& node, const QString& path, Leaves& leaves) {
    const QString own =
        path + '/' + (node.has("level") ? "h" + node.get("level") : QString(elementName(node.kind)));
    const bool isCode = node.kind == Kind::LiteralBlock || node.kind == Kind::DoctestBlock;
    if (const QString text = isCode ? node.text : node.text.simplified().remove(' ');
        !text.isEmpty() && node.kind != Kind::SystemMessage)
        leaves.append({own, text});
    for (const Node& child : node.children)
        collect(child, own, leaves);
}

Leaves leavesOf(const ParsedDocument& document, const char* ignoredSteps = "^$") {
    Leaves leaves;
    collect(document.tree.root, {}, leaves);
    const QRegularExpression ignored(ignoredSteps);
    for (Leaf& leaf : leaves)
        leaf.path.remove(ignored);
    return leaves;
}

// Each character with its path, so that text may be cut into other nodes.
Leaves lettersOf(const Leaves& leaves) {
    Leaves letters;
    for (const Leaf& leaf : leaves) {
        for (const QChar letter : leaf.text)
            letters.append({leaf.path, letter});
    }
    return letters;
}

bool isWithin(const Leaves& part, const Leaves& whole) {
    auto next = whole.begin();
    return std::ranges::all_of(part, [&](const Leaf& leaf) {
        return (next = std::find(next, whole.end(), leaf)) != whole.end() && (++next, true);
    });
}

bool addsControlCharacter(const QString& before, const QString& after) {
    const auto count = [](const QString& text) {
        return std::ranges::count_if(text, [](QChar each) {
            return each.category() == QChar::Other_Control && each != '\n' && each != '\t';
        });
    };
    return count(after) > count(before) || (before.isValidUtf16() && !after.isValidUtf16());
}

using Judge = std::function<bool(const ParsedDocument& before, const ParsedDocument& after)>;

Judge sameBut(const char* steps) {
    return [steps](const auto& before, const auto& after) {
        return lettersOf(leavesOf(before, steps)) == lettersOf(leavesOf(after, steps));
    };
}

bool onlyAdds(const ParsedDocument& before, const ParsedDocument& after) {
    return isWithin(lettersOf(leavesOf(before)), lettersOf(leavesOf(after)));
}

bool onlyRemovesCells(const ParsedDocument& before, const ParsedDocument& after) {
    const auto outsideTables = [](Leaves leaves) {
        leaves.removeIf([](const Leaf& leaf) { return leaf.path.contains("/table"); });
        return leaves;
    };
    return onlyAdds(after, before) && outsideTables(leavesOf(before)) == outsideTables(leavesOf(after));
}

bool keepsLines(const ParsedDocument& before, const ParsedDocument& after) {
    const auto lines = [](const QString& text) {
        const QStringList all = text.split('\n');
        return QSet<QString>(all.begin(), all.end());
    };
    return lines(before.text) == lines(after.text);
}

bool keepsWords(const ParsedDocument& before, const ParsedDocument& after) {
    const auto letters = [](QString text) {
        return text.removeIf([](QChar each) { return !each.isLetterOrNumber(); });
    };
    return letters(before.text) == letters(after.text);
}

bool keepsSource(const ParsedDocument& before, const ParsedDocument& after) {
    return difference(before.text, after.text).range.of(before.text).trimmed().isEmpty();
}

struct Command {
    const char* name;
    std::function<MaybeRewrite(const TextSite&)> run;
    Judge isRight;
    /// The nodes in which it is tried half of the time.
    Kind home = Kind::Text;
};

QList<Command> allCommands() {
    const auto with = [](auto function, auto argument) {
        return [=](const TextSite& site) { return function(site, argument); };
    };
    const Judge levels = sameBut("/section|/h\\d"), nesting = sameBut("/(bullet|enumerated)_list/list_item");
    const Judge marks = [](const auto& before, const auto& after) {
        const auto plain = [](const ParsedDocument& document) {
            Leaves letters =
                lettersOf(leavesOf(document, "/(strong|emphasis|literal(?!_)|reference|#text|problematic)"));
            letters.removeIf([](const Leaf& each) { return !each.text[0].isLetterOrNumber(); });
            return letters;
        };
        return plain(before) == plain(after);
    };
    const auto marking = [](InlineMark mark) {
        return [mark](const TextSite& site) {
            return site.text.mid(site.selection.begin, site.selection.size()).trimmed().isEmpty()
                       ? MaybeRewrite()
                       : toggledMark(site, mark);
        };
    };
    return {{"promote", with(shiftedSection, false), levels},
            {"demote", with(shiftedSection, true), levels},
            {"wrap", with(rewrappedParagraph, 30), sameBut("^$")},
            {"item in", with(shiftedItem, true), nesting, Kind::ListItem},
            {"item out", with(shiftedItem, false), nesting, Kind::ListItem},
            {"next cell", with(editedTable, TableStep::NextCell), sameBut("^$"), Kind::Cell},
            {"previous cell", with(editedTable, TableStep::PreviousCell), sameBut("^$"), Kind::Cell},
            {"add row", with(editedTable, TableStep::AddRow), sameBut("^$"), Kind::Cell},
            {"add column", with(editedTable, TableStep::AddColumn), sameBut("^$"), Kind::Cell},
            {"remove row", with(editedTable, TableStep::RemoveRow), onlyRemovesCells, Kind::Cell},
            {"remove column", with(editedTable, TableStep::RemoveColumn), onlyRemovesCells, Kind::Cell},
            {"paste cells", with(pastedTable, QString("a\tb\nc\td")), onlyAdds, Kind::Document},
            {"paste image", with(insertedImage, QString("p.png")), keepsSource},
            {"bold", marking(InlineMark::Bold), marks},
            {"italic", marking(InlineMark::Italic), marks},
            {"code", marking(InlineMark::Code), marks},
            {"link", marking(InlineMark::Link), marks},
            {"enter", continuedBlock, keepsSource},
            {"move lines", with(movedLines, true), keepsLines},
            {"duplicate lines", duplicatedLines, keepsLines},
            {"join lines", joinedLines, keepsSource},
            {"comment", toggledComment, keepsWords}};
}

Range randomPlace(QRandomGenerator& random, const ParsedDocument& document, const Command& command) {
    QList<Range> homes;
    visit(document.tree.root, [&](const Node& node) {
        if (node.kind == command.home && node.place.document == 0)
            homes.append(node.place.range);
    });
    const Range home = homes.isEmpty() || random.bounded(2) ? Range{0, document.text.size()}
                                                            : homes[random.bounded(homes.size())];
    const auto whole = [&document](Index at) {
        return at < document.text.size() && document.text[at].isLowSurrogate() ? at - 1 : at;
    };
    const Index begin =
        whole(home.begin +
              (command.home == Kind::ListItem && home.begin > 0 ? 0 : random.bounded(home.size() + 1)));
    if (const Index blank = document.text.indexOf("\n\n", begin) + 1;
        command.home == Kind::Document && blank > 0)
        return {blank, blank};
    const bool selects = QStringList{"bold", "italic", "code", "link"}.contains(command.name);
    return {begin, selects ? whole(std::min(begin + 1 + random.bounded(4), document.text.size())) : begin};
}

Project projectAt(const QString& folder) {
    return Project::open(folder).scanned();
}

QList<Project> realProjects() {
    QList<Project> projects{projectAt(qEnvironmentVariable("DIGLOT_CHECKOUT") + "/resources/sample")};
    if (qEnvironmentVariableIsSet("DIGLOT_PAGES"))
        projects.append(projectAt(qEnvironmentVariable("DIGLOT_PAGES")));
    return projects;
}

QList<Revision> pagesToTry() {
    QList<Revision> pages;
    for (quint32 seed = 0; seed < 24; ++seed)
        pages.emplace_back(seed % 2 ? "a.md" : "a.rst", test::randomPage(seed, seed % 2));
    for (const char* name :
         {"tests/conformance/fixtures/blocks.rst", "tests/conformance/fixtures/directives.rst",
          "docs/review.md", "docs/snippets.md"})
        pages.emplace_back(name, *ProjectFiles(qEnvironmentVariable("DIGLOT_CHECKOUT")).text(name));
    for (const Project& project : realProjects()) {
        forEachDocument(project, project.pages.all,
                        [&](const Reading& each) { pages.emplace_back(each.id, each.text, each.reader); },
                        {});
    }
    return pages;
}

QString whereIn(const DocumentId& id, const QString& text, Index offset) {
    return id.spelling() + ':' + QString::number(text.left(offset).count('\n') + 1);
}

void report(int done, const QMap<QString, QStringList>& refusals) {
    if (!qEnvironmentVariableIsSet("DIGLOT_PAGES"))
        return;
    qInfo() << "done:" << done;
    for (const auto& [reason, places] : refusals.asKeyValueRange())
        qInfo().noquote() << places.size() << places.last() << reason;
}

QByteArray told(const QString& what, const QString& before, const QString& after) {
    return QString(what + '\n' + unifiedDiff({"page", before, after})).toUtf8();
}

// Applies the edit in a workspace, saves, undoes and saves again.
bool isUndoneExactly(const test::Folder& folder, const WorkspaceEdit& edit) {
    const auto bytes = [&] {
        QList<QByteArray> all;
        for (const FileChange& change : edit)
            all.append(folder.read(change.path));
        return all;
    };
    Workspace workspace(folder.path());
    const auto isSaved = [&workspace] {
        return std::ranges::all_of(workspace.modifiedBuffers(),
                                   [](const auto& buffer) { return bool(buffer->save()); });
    };
    const QList<QByteArray> before = bytes();
    return workspace.apply(edit) && isSaved() && bytes() != before &&
           *workspace.undoOrRedo(ChangeHistory::Direction::Undo, nullptr) && isSaved() && bytes() == before;
}

QByteArray asSavedOnWindows(const QString& text) {
    return "\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n");
}

} // namespace

class CommandPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { pages_ = pagesToTry(); }

    void onlyWhatIsMeantDiffers_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; number < allCommands().size(); ++number)
            QTest::newRow(allCommands()[number].name) << number;
    }
    void onlyWhatIsMeantDiffers() {
        QFETCH(int, number);
        const Command command = allCommands()[number];
        QRandomGenerator random(number);
        int done = 0;
        QMap<QString, QStringList> refusals;
        for (const Revision& page : std::as_const(pages_)) {
            for (int round = 0; round < (page.id.path.startsWith("a.") ? 12 : 4); ++round) {
                const Range place = randomPlace(random, page.parsed(), command);
                const MaybeRewrite rewrite = command.run({page, place});
                const QString where = whereIn(page.id, page.text, place.begin);
                if (!rewrite.refusal.isEmpty())
                    refusals[rewrite.refusal].append(where);
                if (!rewrite)
                    continue;
                const ParsedDocument after = page.parsed().edited(rewrite->edits);
                QVERIFY2(!addsControlCharacter(page.text, after.text), told(where, page.text, after.text));
                QVERIFY2(command.isRight(page.parsed(), after), told(where, page.text, after.text));
                QVERIFY2((Range{0, after.text.size()}.contains(rewrite->selection)), qPrintable(where));
                if (after.text != page.text && ++done % 25 == 1) {
                    const test::Folder folder;
                    folder.write("a.txt", asSavedOnWindows(page.text));
                    QVERIFY2(isUndoneExactly(folder, {{"a.txt", page.text, after.text}}), qPrintable(where));
                }
            }
        }
        report(done, refusals);
        // A command that always refused would pass all the rest.
        QCOMPARE_GT(done, 3);
    }

    void aSnippetCutsNoBlockInTwo() {
        const test::Folder folder;
        const Project project = projectAt(folder.path());
        QRandomGenerator random(1);
        for (const Revision& page : pages_.first(24)) {
            const auto offer =
                offerSection({page, project, Language::English, random.bounded(page.text.size())}, "note");
            const ParsedDocument after = page.parsed().edited({{offer->replaced, offer->snippet.text}});
            QVERIFY2(isWithin(leavesOf(page.parsed(), ".*"), leavesOf(after, ".*")),
                     told(page.id.path, page.text, after.text));
        }
    }

    void aCopyPutsBackWhatWasLeftOut() {
        int done = 0;
        for (quint32 seed = 0; seed < 160; ++seed) {
            const bool fromMarkdown = seed & 1, toMarkdown = seed & 2;
            const QString target = toMarkdown ? "a_cn.md" : "a_cn.rst";
            const test::Folder folder("//- conf.py\n");
            folder.write(fromMarkdown ? "a_en.md" : "a_en.rst",
                         test::randomPage(seed, fromMarkdown).toUtf8());
            folder.write(target, asSavedOnWindows(test::randomPage(seed, toMarkdown, int(seed / 4 % 7))));
            const Project project = projectAt(folder.path());
            python::Library library = project.library();
            const PageReading page = PageReading::of(project, library, project.pages.all.first());
            const AlignedPart part = alignPage(project, page).first();
            const auto words = [&part](Language language, Index block) {
                return part.blocks[language][block].node.plainText();
            };
            Index lone = 0;
            while (lone < part.blocks.chinese.size() &&
                   words(Language::English, lone) == words(Language::Chinese, lone))
                ++lone;
            // The alignment may take the block for part of its neighbour, and then there is nothing to copy.
            if (lone == part.blocks.english.size() || part.linkNumbers.english.count(-1) != 1 ||
                part.linkOf(Language::English, lone))
                continue;
            const auto changes = insertedCounterpart(project, page, {&part, Language::English, lone});
            QVERIFY2(changes,
                     changes ? "" : qPrintable(QString::number(seed) + ' ' + changes.failure().cause));
            const ParsedDocument after = page.files.chinese.edited(changes->value(target));
            Leaves found = lettersOf(leavesOf(after));
            found.removeIf(
                [](const Leaf& each) { return untranslatedMark(Language::Chinese).contains(each.text); });
            Leaves expected =
                lettersOf(leavesOf(ParsedDocument::of(target, test::randomPage(seed, toMarkdown))));
            expected.removeIf(
                [](const Leaf& each) { return untranslatedMark(Language::Chinese).contains(each.text); });
            QVERIFY2(found == expected,
                     told(QString::number(seed), test::randomPage(seed, toMarkdown), after.text));
            QVERIFY(!addsControlCharacter({}, after.text));
            QVERIFY(++done % 10 != 1 || isUndoneExactly(folder, *workspaceEditOf(project, *changes)));
        }
        QCOMPARE_GT(done, 80);
    }

    void aCopyInRealPagesOnlyAdds() {
        int done = 0;
        QMap<QString, QStringList> refusals;
        for (const Project& project : realProjects()) {
            python::Library library = project.library();
            for (const Page& each : project.pages.all) {
                const PageReading page = PageReading::of(project, library, each);
                for (const AlignedPart& part : alignPage(project, page)) {
                    for (const Language language : bothLanguages) {
                        for (Index block = 0, tried = 0; block < part.blocks[language].size() && tried < 8;
                             ++block) {
                            if (!part.lacksCounterpart(language, block) ||
                                part.blocks[language][block].type == Block::Parameter)
                                continue;
                            ++tried;
                            const auto changes = insertedCounterpart(project, page, {&part, language, block});
                            if (!changes) {
                                refusals[changes.failure().cause].append(
                                    whereIn(part.documents[language], part.texts[language],
                                            part.blocks[language][block].range.begin));
                                continue;
                            }
                            const Language other = otherLanguage(language);
                            const ParsedDocument before =
                                parseInProject(project, part.documents[other], part.texts[other]);
                            const ParsedDocument after = before.edited(changes->first());
                            const char* sections = "/section|/h\\d";
                            QVERIFY2(isWithin(leavesOf(before, sections), leavesOf(after, sections)) &&
                                         !addsControlCharacter(before.text, after.text),
                                     told(before.id.spelling(), before.text, after.text));
                            ++done;
                        }
                    }
                }
            }
        }
        report(done, refusals);
        QCOMPARE_GT(done, 0);
    }

    void renamingChangesReferencesAndNothingElse() {
        for (quint32 seed = 0; seed < 12; ++seed) {
            const test::Folder folder;
            folder.write("a_cn.rst", asSavedOnWindows(test::randomPage(seed, false)));
            folder.write("a_en.md", test::randomPage(seed, true).toUtf8());
            folder.write("index.rst", ".. toctree::\n\n   a_cn\n   a_en");
            const Project project = projectAt(folder.path());
            const QString name = QString("lantern-of-the-hall").left(1 + seed * 3 / 2);
            const auto edit = renamedLabel(project, "lamp", name);
            QVERIFY2(edit, edit ? "" : qPrintable(edit.failure().message()));
            QCOMPARE(edit->size(), 2);
            for (const FileChange& change : *edit) {
                Leaves expected = leavesOf(ParsedDocument::of(change.path, *change.before));
                for (Leaf& leaf : expected)
                    leaf.text = leaf.path.endsWith("pending_xref") ? name : leaf.text;
                QVERIFY2(leavesOf(ParsedDocument::of(change.path, *change.after)) == expected,
                         told(name, *change.before, *change.after));
                QVERIFY(!addsControlCharacter({}, *change.after));
            }
            QVERIFY(isUndoneExactly(folder, *edit));
            QVERIFY(isUndoneExactly(
                folder, *renamedPage(project, project.pageFor("a_cn.rst"), name, {"新标题", "New title"})));
        }
    }

private:
    QList<Revision> pages_;
};

DIGLOT_SUITE(CommandPropertiesTest)
#include "command_properties_test.moc"
