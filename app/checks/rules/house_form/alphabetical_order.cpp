#include "bilingual/alignment.h"
#include "checks/check.h"

namespace diglot::rules {
namespace {

struct NameInOrder {
    QString name;
    Range range;
};

// The fewest names that would have to move are reported. Projects differ on whether case counts.
void checkOrderOf(Check& check, const DocumentId& document, const QList<NameInOrder>& names,
                  const char* habit) {
    QList<Index> kept;
    for (const auto sensitivity : {Qt::CaseInsensitive, Qt::CaseSensitive}) {
        QStringList sorted;
        std::ranges::transform(names, std::back_inserter(sorted), &NameInOrder::name);
        sorted.sort(sensitivity);
        QList<Index> ranks;
        for (const NameInOrder& each : names)
            ranks.append(std::ranges::lower_bound(sorted, each.name,
                                                  [sensitivity](const QString& a, const QString& b) {
                                                      return a.compare(b, sensitivity) < 0;
                                                  }) -
                         sorted.begin());
        if (const QList<Index> run = longestRisingRun(ranks); run.size() > kept.size())
            kept = run;
    }
    // A short list is in order by chance too often to say anything about the habit.
    if (names.size() >= 4)
        check.otherwiseUsual(habit, kept.size() * 10 >= names.size() * 8 ? "alphabetical" : "free");
    // A long list with one name astray shows its own habit.
    const bool isKeptInOrder = check.project.settings.habits.settled(habit) == u"alphabetical" ||
                               (names.size() >= 8 && kept.size() == names.size() - 1 &&
                                !check.project.settings.habits.declared.contains(habit));
    for (Index at = 0; at < names.size() && isKeptInOrder; ++at) {
        if (!std::ranges::binary_search(kept, at))
            check.report(document, names[at].range,
                         Tr::tr("“%1” is out of alphabetical order.").arg(names[at].name));
    }
}

void checkAlphabeticalOrder(Check& check) {
    QMap<QString, QList<NameInOrder>> membersByClass;
    for (const EntryReading& entry : check.page.entries) {
        if (const Blocks& blocks = entry.described.chinese.blocks;
            !blocks.isEmpty() && &entry != &check.page.entries.first() && !entry.entry.name.endsWith(u"__"))
            membersByClass[entry.entry.name.section(u'.', 0, -2)].append(
                {entry.entry.name.section(u'.', -1), blocks.first().range});
    }
    for (const QList<NameInOrder>& members : std::as_const(membersByClass))
        checkOrderOf(check, check.page.files.chinese.id, members, "member-order");
    for (const Language language : bothLanguages) {
        for (const Block& block : check.page.files[language].blocks) {
            QList<NameInOrder> names;
            for (const Node& line :
                 block.node.kind == Kind::Autosummary && block.isOwn() ? block.node.children : Nodes())
                names.append({line.get("target").section(u'.', -1), line.place.range});
            if (!names.isEmpty())
                checkOrderOf(check, check.page.files[language].id, names, "list-order");
        }
    }
}

} // namespace

Rule alphabeticalOrder() {
    return {
        "alphabetical-order",
        Severity::Info,
        checkAlphabeticalOrder,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A method or a listed name is out of alphabetical order, in a project that keeps them in order."),
        {"//- diglot.toml\n[habits]\nlist-order = \"alphabetical\"\n//- api.rst\n.. autosummary::\n\n    pkg.clip\n    pkg.add\n",
         "clip\n    pkg.add", "add\n    pkg.clip"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
