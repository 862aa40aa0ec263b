#include "checks/silencing.h"

#include "text/document_id.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

struct Silence {
    DocumentId document;
    Range range;
    QList<QRegularExpression> rules; ///< Empty for all.
};

constexpr Range everywhere{0, std::numeric_limits<Index>::max()};

// The range is left empty unless the comment speaks of the whole file.
std::optional<Silence> silenceIn(QStringView comment, const DocumentId& document) {
    static const QRegularExpression form(R"(diglot: *ignore(-file)?((?:[ ,]+[a-z*][a-z*-]*)*))");
    const auto match = comment.contains(u"diglot:") ? form.matchView(comment) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return {};
    Silence silence{document, match.hasCaptured(1) ? everywhere : Range()};
    for (const QString& name : match.captured(2).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
        silence.rules.append(pathPattern(name));
    return silence;
}

// A comment covers its own line and the element after it: a paragraph, a whole list, a directive or a title.
void addSilences(const Reading& reading, QList<Silence>& silences) {
    QList<Silence> waiting;
    visit(reading.tree.root, [&](const Node& node) {
        if (node.place.document != 0 || node.kind == Kind::Section)
            return;
        if (auto silence = node.kind == Kind::Comment || node.kind == Kind::Raw
                               ? silenceIn(node.text, reading.id)
                               : std::nullopt) {
            const Range line = lineAt(reading.text, node.place.range.begin);
            const bool followsText =
                !Range{line.begin, node.place.range.begin}.of(reading.text).trimmed().isEmpty();
            const bool isWaiting = silence->range.isEmpty() && !followsText;
            silence->range = silence->range.isEmpty() ? line : silence->range;
            return (isWaiting ? waiting : silences).append(*silence);
        }
        const Index end = lineAt(reading.text, node.place.range.end).end;
        for (const Silence& silence : std::exchange(waiting, {}))
            silences.emplace_back(silence).range.end =
                node.kind == Kind::Title ? lineAt(reading.text, std::min(end + 1, reading.text.size())).end
                                         : end;
    });
}

// In Python, a comment on the line of `def`, or after the closing quotes, covers the docstring.
void addSilences(const EntryReading& entry, QList<Silence>& silences) {
    const QString& source = entry.symbol.module->text;
    const python::Definition& definition = *entry.symbol.definition;
    for (const Range& part :
         {Range{definition.decoratorsBegin, definition.docstring.begin},
          Range{definition.docstring.end, lineAt(source, definition.docstring.end).end}}) {
        if (const auto silence = silenceIn(part.of(source), entry.docstring.id)) {
            silences.emplace_back(*silence).range = everywhere;
            silences.append({entry.symbol.module->path, definition.docstring, silence->rules});
        }
    }
}

} // namespace

void dropSilenced(QList<Problem>& problems, const PageReading& page) {
    QList<Silence> silences;
    for (const Reading* reading : page.documents()) {
        if (reading->text.contains(u"diglot:"))
            addSilences(*reading, silences);
    }
    for (const EntryReading& entry : page.entries) {
        if (entry.symbol)
            addSilences(entry, silences);
    }
    problems.removeIf([&silences](const Problem& problem) {
        return std::ranges::any_of(silences, [&problem](const Silence& silence) {
            return silence.document == problem.document && silence.range.touches(problem.range.begin) &&
                   (silence.rules.isEmpty() ||
                    std::ranges::any_of(silence.rules, [&problem](const QRegularExpression& each) {
                        return each.match(problem.rule).hasMatch();
                    }));
        });
    });
}

} // namespace diglot
