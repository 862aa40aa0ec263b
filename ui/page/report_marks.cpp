#include "page/report_marks.h"

#include "look/tones.h"
#include "text/paths.h"

namespace diglot {
namespace {

QList<Range> draftedRanges(const PageReport& report, const DocumentId& id) {
    QList<Range> ranges;
    for (const LocatedProblem& located : report.findings.problems) {
        if (located.problem.rule != u"machine-draft" || located.problem.document != id)
            continue;
        // The problem has only the first line.
        const BlockAt at = blockAt(report.findings.parts, id, located.problem.range.begin);
        const Range block = at ? at.part->blocks[at.language][at.block].range : Range();
        ranges.append(block.contains(located.problem.range) ? block : located.problem.range);
    }
    return ranges;
}

} // namespace

void showReport(DocumentEditor& editor, const PageReport& report) {
    const Document& source = editor.source();
    const DocumentId id = source.id();
    const auto inEditor = [&source](Range range) {
        return Range{source.textOffset(range.begin), source.textOffset(range.end)};
    };
    QList<Problem> problems;
    for (const LocatedProblem& located : report.unaccepted) {
        if (located.problem.document == id)
            problems.append(located.problem);
        else if (located.path == source.id().path &&
                 source.shows({located.fileRange.begin, located.fileRange.begin}))
            problems.emplace_back(located.problem).range = inEditor(located.fileRange);
    }
    editor.setProblems(problems);

    using enum DocumentEditor::Margin;
    QMap<DocumentEditor::Margin, QList<Range>> marks;
    for (const auto& [lines, reversal] : report.uncommitted.value(source.id().path)) {
        if (source.shows(lines))
            marks[Uncommitted].append(inEditor(lines));
    }
    for (const AlignedPart& part : report.findings.parts) {
        for (const Language language : bothLanguages) {
            for (Index block = 0; part.documents[language] == id && block < part.blocks[language].size();
                 ++block) {
                if (part.lacksCounterpart(language, block))
                    marks[Alone].append(part.blocks[language][block].range);
            }
        }
    }
    for (const Lag& lag : report.findings.staleness.lags) {
        if (const AlignedPart& part = report.findings.parts[lag.part];
            part.documents[lag.behind] == id && !lag.blocks[lag.behind].isEmpty())
            marks[Behind].append(part.rangeOf(lag.behind, lag.blocks[lag.behind]));
    }
    editor.setMargins(marks);

    // In a catalogue a draft is a fuzzy message, and is marked with those.
    if (id.original.isEmpty()) {
        QTextCharFormat wash;
        wash.setBackground(washOf(Tone::Caution));
        editor.setLayer(DocumentEditor::Layer::Fuzzy, draftedRanges(report, id), wash);
    }

    QList<Range> commented;
    for (const CommentThread& thread : report.threads) {
        if (thread.document == id && thread.place && !thread.isResolved)
            commented.append(thread.place->range);
    }
    QTextCharFormat format;
    format.setBackground(washOf(Tone::Caution));
    editor.setLayer(DocumentEditor::Layer::Comments, commented, format);
}

QString docstringHeading(const PageReport& report, const DocumentId& id, const QString& entryName) {
    const QList<EntryReading>& entries = report.reading.entries;
    const auto entry = std::ranges::find_if(entries, [&](const EntryReading& each) {
        return each.docstring.id == id && (entryName.isEmpty() || each.entry.name == entryName);
    });
    if (id.isEmpty() || entry == entries.end())
        return {};
    const QString name = entry->entry.name.section(u'.', -1);
    const DocumentId holder = id;
    const QString place = fileNameOf(holder.path) + " › " + holder.part.value_or(QString());
    const std::array notes{
        QString(),
        Tr::tr("This text is borrowed from %1, and is edited there.").arg(place),
        Tr::tr("This text is assigned in %1, and is edited there.").arg(fileNameOf(holder.path)),
        Tr::tr("This text is in the stub %1, and is edited there.").arg(fileNameOf(holder.path)),
        Tr::tr("This text is inherited from %1, and is edited there.").arg(place),
        Tr::tr("This text is computed when the package runs, so Diglot cannot show all of it.")};
    const python::Signature signature = entry->code.value_or(entry->symbol.definition->signature);
    return (name + (entry->symbol.definition->isCalled() ? signature.toString() : QString()) + u'\n' +
            notes[entry->origin])
        .trimmed();
}

} // namespace diglot
