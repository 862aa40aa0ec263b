#include "checks/lone_blocks.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

/// A cell that needs no translation: a mark for yes or no, nothing at all, or a value such as `128` or
/// `GPIO4`.
struct PlainCell {
    enum Kind : quint8 { Words, Empty, Yes, No, Value };

    static PlainCell of(const Node& cell) {
        static const QRegularExpression empty(R"(\A(?:[-–—/\\]*|n/?a|none|无)\z)");
        static const QRegularExpression yes(R"(\A(?:[√✓✔✅☑]|y|yes|supported|是|支持)\x{fe0f}?\z)");
        static const QRegularExpression no(
            R"(\A(?:[×✗✘✖❌x]|n|no|unsupported|notsupported|否|不支持)\x{fe0f}?\z)");
        static const QRegularExpression value(R"(\A[a-z_]{0,12}-?\d[\d.]*[a-z%]{0,4}\z)");
        bool hasImage = false;
        visit(cell, [&hasImage](const Node& node) {
            hasImage |= node.kind == diglot::Kind::Image || node.kind == diglot::Kind::SubstitutionReference;
        });
        const QString written = cell.plainText().simplified();
        const QString text = written.toLower().remove(u' ');
        return {hasImage                       ? Words
                : empty.match(text).hasMatch() ? Empty
                : yes.match(text).hasMatch()   ? Yes
                : no.match(text).hasMatch()    ? No
                : value.match(text).hasMatch() ? Value
                                               : Words,
                written, text};
    }

    bool contradicts(const PlainCell& other) const {
        if (kind == Value && other.kind == Value) {
            const auto without = [](QString text, bool digits) {
                return text.removeIf(
                    [digits](QChar each) { return (each.isDigit() || each == u'.') == digits; });
            };
            const QString ours = without(key, false), theirs = without(other.key, false);
            return without(key, true) == without(other.key, true) && ours != theirs &&
                   (ours.count(u'.') > 1 || ours.toDouble() != theirs.toDouble());
        }
        // Leaving a cell empty is one way to say no.
        const auto saysNo = [](Kind each) { return each == No || each == Empty; };
        return (kind == Yes && saysNo(other.kind)) || (other.kind == Yes && saysNo(kind));
    }

    Kind kind;
    QString written;
    QString key;
};

void compareRows(Check& check, const AlignedPart& part, const Node& chinese, const Node& english) {
    QList<Index> differing;
    Index alike = 0;
    for (Index column = 0; column < chinese.children.size(); ++column) {
        const PlainCell ours = PlainCell::of(chinese.children[column]);
        const PlainCell theirs = PlainCell::of(english.children[column]);
        // Rows that begin with other names or numbers are about other things.
        if (column == 0 && ours.key != theirs.key && countHan(ours.key) == 0)
            return;
        alike +=
            ours.key == theirs.key || (ours.kind == theirs.kind && ours.kind != PlainCell::Value) ? 1 : 0;
        if (ours.contradicts(theirs))
            differing.append(column);
    }
    if (differing.isEmpty() || alike < differing.size())
        return;
    const Node& cell = chinese.children[differing.first()];
    check.report(
        part.documents.chinese,
        firstLineOf(part.texts.chinese, cell.place.range.isEmpty() ? chinese.place.range : cell.place.range),
        Tr::tr("Column %1 of this row differs: “%2” in Chinese, “%3” in English.")
            .arg(QString::number(differing.first() + 1), PlainCell::of(cell).written,
                 PlainCell::of(english.children[differing.first()]).written),
        part.entry);
}

void checkParityCells(Check& check) {
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Link& link : part->links) {
            const Block& chinese = part->blocks.chinese[link.chinese.begin];
            const Block& english = part->blocks.english[link.english.begin];
            if (chinese.type == Block::Row && english.type == Block::Row && chinese.isOwn() &&
                chinese.node.children.size() == english.node.children.size())
                compareRows(check, *part, chinese.node, english.node);
        }
    }
}

} // namespace

Rule parityCells() {
    return {
        "parity-cells",
        Severity::Warning,
        checkParityCells,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A cell of a table that holds a number or a mark for yes or no differs between the languages."),
        {"//- guide_cn.md\n| 型号 | 定时 |\n|---|---|\n| K1 | √ |\n//- guide_en.md\n| Model | Timer |\n|---|---|\n| K1 | × |\n",
         "×", "√"}};
}

} // namespace diglot::rules
