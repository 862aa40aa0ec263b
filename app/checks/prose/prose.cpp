#include "checks/prose/prose.h"

#include "checks/prose/front_matter_fixes.h"

namespace diglot {
namespace {

bool isUnseen(QStringView text) {
    return std::ranges::all_of(text, [](QChar each) { return each.isSpace() || !each.isPrint(); });
}

bool staysInProse(const Edit& edit, const QString& text, const ProseMap& map, bool repairsMarkup) {
    const Range range = edit.range;
    if (range.of(text).contains(u'\n') || edit.text.contains(u'\n'))
        return false;
    if (range.isEmpty()) {
        const auto [least, most] = std::minmax({map.at(range.begin - 1), map.at(range.begin)});
        const bool isBesideElement = least == Ground::Element && most != Ground::Element;
        return least != Ground::Doubtful && most != Ground::Doubtful &&
               (isBesideElement || (least >= Ground::Markup && (most == Ground::Prose || repairsMarkup)));
    }
    const bool mayTouchMarkup = repairsMarkup || (isUnseen(range.of(text)) && isUnseen(edit.text));
    for (Index at = range.begin; at < range.end; ++at) {
        if (map.at(at) != Ground::Prose && !(map.at(at) == Ground::Markup && mayTouchMarkup))
            return false;
    }
    return true;
}

// In Python itself only the prefix that makes a string raw is safe, since it touches nothing within the
// string.
bool makesStringRaw(const DocumentId& document, const Edit& edit) {
    return formatOf(document) == Format::Python && edit.range.isEmpty() && edit.text == u"r";
}

} // namespace

QList<Prose> proseOf(const Reading& reading, const ProseMap& map) {
    QList<Prose> found;
    for (const Block& block : reading.blocks) {
        if (!block.isProse() || !block.isOwn())
            continue;
        const bool isFixable = mayChangeWidth(reading, block);
        visit(block.node, [&](const Node& node) {
            const Range range = node.place.range;
            // A cell of several lines has its neighbours in its range.
            if (node.kind != Kind::Text || node.place.document != 0 ||
                (block.type == Block::Row && range.of(reading.text) != node.text))
                return;
            for (Index begin = range.begin, end = begin; begin < range.end; begin = ++end) {
                while (end < range.end &&
                       (map.isWording(end) ||
                        (end > begin && reading.text[end].isSpace() && map.at(end) == Ground::Markup)))
                    ++end;
                if (end > begin)
                    found.append({&reading, &block, {begin, end}, isFixable});
            }
        });
    }
    return found;
}

void doubtFixesBeyondProse(Check& check, QList<Problem>& problems) {
    QHash<DocumentId, const Reading*> readings;
    for (const Reading* reading : check.documents)
        readings.insert(reading->id, reading);
    for (Problem& problem : problems) {
        const Reading* reading = readings.value(problem.document);
        problem.fixes.removeIf([&](const Fix& fix) {
            return reading && problem.rule != u"front-matter" &&
                   !keepsFrontMatter(*reading, fix.changes.value(problem.document));
        });
        for (Fix& fix : problem.fixes) {
            const auto isAllowed = [&](const Edit& edit) {
                return reading ? staysInProse(edit, reading->text, check.proseMap(*reading),
                                              ruleNamed(problem.rule)->flags & Rule::RepairsMarkup)
                               : makesStringRaw(problem.document, edit);
            };
            fix.isSafe = fix.isSafe && fix.changes.keys() == QList{problem.document} &&
                         std::ranges::all_of(fix.changes.first(), isAllowed);
        }
    }
}

} // namespace diglot
