#include "support/folder.h"
#include "support/suite.h"
#include "workspace/edit_ledger.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

namespace {

/// Two owners who edit one buffer.
struct Shared {
    explicit Shared(const QString& text)
        : folder("//- a.txt\n" + text), buffer(*Buffer::open(ProjectFiles(folder.path()), "a.txt")),
          ledger(new EditLedger(*buffer, [this](Range) { return editing; })) {}

    void edit(int who, const Edit& edit) {
        editing = &owners[who];
        buffer->apply(edit, buffer.get());
    }
    QString discard(int who) {
        ledger->discard(&owners[who]);
        return buffer->text();
    }

    test::Folder folder;
    std::shared_ptr<Buffer> buffer;
    EditLedger* ledger;
    std::array<char, 2> owners{};
    EditLedger::Owner editing = nullptr;
};

} // namespace

class EditLedgerTest : public QObject {
    Q_OBJECT
private slots:
    void randomEditsOfOneOwnerGoAndTheOthersStay() {
        QRandomGenerator random(3);
        for (int round = 0; round < 100; ++round) {
            const QStringList saved{"first\nhalf 甲", "second\nhalf 乙"};
            QStringList halves = saved;
            Shared shared(halves.join(u'|'));
            for (int step = 0; step < 30; ++step) {
                const int who = random.bounded(2);
                const Index at = random.bounded(halves[who].size() + 1);
                const Edit edit{{at, std::min(at + random.bounded(3), halves[who].size())},
                                u"ab\n文"_s.mid(random.bounded(5), 2)};
                shared.edit(who, edit.shifted(who == 0 ? 0 : halves[0].size() + 1));
                edit.applyTo(halves[who]);
            }
            const int first = round % 2;
            halves[first] = saved[first];
            QCOMPARE(shared.discard(first), halves.join(u'|'));
            QCOMPARE(shared.discard(1 - first), saved.join(u'|'));
        }
    }

    void editsThatOverlapAtRandomAllGoInTheEnd() {
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            Shared shared("0123456789");
            for (int step = 0; step < 8; ++step) {
                const Index size = shared.buffer->text().size();
                const Index at = random.bounded(size + 1);
                shared.edit(random.bounded(2),
                            {{at, std::min(at + random.bounded(3), size)}, u"xy"_s.mid(random.bounded(3))});
            }
            shared.discard(0);
            QCOMPARE(shared.discard(1), "0123456789");
        }
    }

    void aChangeThatAnotherHasEditedStaysUntilBothDropIt() {
        Shared shared("one two");
        shared.edit(0, {{3, 3}, " and"});
        shared.edit(1, {{5, 6}, "N"});
        QVERIFY(!shared.ledger->hasChangesOf(&shared.owners[0]));
        QCOMPARE(shared.discard(0), "one aNd two");
        QCOMPARE(shared.discard(1), "one two");
    }

    void whatWasSavedOrMergedInIsNotTakenBack() {
        Shared shared("a\n\nb\n\nc\n\nd\n");
        shared.edit(0, {{0, 0}, "saved "});
        QVERIFY(shared.buffer->save());
        shared.edit(0, {{9, 9}, "mine "});
        shared.folder.write("a.txt", "top\nsaved a\n\nb\n\nc\n\nend\n");
        QVERIFY(shared.buffer->mergeDiskVersion());
        QCOMPARE(shared.discard(0), "top\nsaved a\n\nb\n\nc\n\nend\n");
    }
};

DIGLOT_SUITE(EditLedgerTest)
#include "edit_ledger_test.moc"
