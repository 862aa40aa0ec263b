#include "checks/conflicts/conflict_markers.h"

#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

// Git writes longer markers only where a repository's attributes ask for them.
constexpr Index usualMarkerSize = 7;

class MarkerScanner {
public:
    MarkerScanner(const QString& text, bool isMarkdown)
        : text_(text), lines_(text), isMarkdown_(isMarkdown) {}

    QList<Conflict> run() {
        QList<Conflict> conflicts;
        bool followsDivider = false;
        for (Index number = 0; number < lines_.count(); ++number) {
            const Range range = lines_.line(number);
            const Index size = markerSize(number, u'<');
            const Index last = size > 0 && !isAdornment(number) ? closingLine(number, size) : -1;
            // A marker that was left behind counts as well.
            const bool isStray = hasLabel(number) &&
                                 (size == usualMarkerSize || (markerSize(number, u'>') == usualMarkerSize &&
                                                              (followsDivider || !isMarkdown_)));
            followsDivider = followsDivider || markerSize(number, u'=') == usualMarkerSize;
            if (last < 0 && !isStray)
                continue;
            const Index end = last < 0 ? range.end : lines_.line(last).end;
            conflicts.append({{range.begin, std::min(end + 1, text_.size())},
                              last < 0 ? std::nullopt : sidesOf(number, last, size)});
            number = std::max(number, last);
            followsDivider = false;
        }
        return conflicts;
    }

private:
    QStringView line(Index number) const {
        return number >= 0 && number < lines_.count() ? lines_.line(number).of(text_) : QStringView();
    }
    bool isBlank(Index number) const { return line(number).trimmed().isEmpty(); }
    bool hasLabel(Index number) const { return line(number).trimmed().contains(u' '); }

    /// 0 unless the line is a marker made of `mark`.
    Index markerSize(Index number, QChar mark) const {
        const QStringView text = line(number);
        const Index size =
            std::ranges::find_if(text, [mark](QChar each) { return each != mark; }) - text.begin();
        const bool isWhole =
            size == text.size() || (text[size] == u' ' && (mark != u'=' || !hasLabel(number)));
        return size >= usualMarkerSize && isWhole ? size : 0;
    }

    bool isMarker(Index number) const {
        return std::ranges::any_of(QStringView(u"<|=>"),
                                   [&](QChar mark) { return markerSize(number, mark) > 0; });
    }

    /// Whether the line could be a title for a line of `size` characters below it.
    bool mayBeTitle(Index number, Index size) const {
        return !isBlank(number) && !isMarker(number) && (isBlank(number - 1) || isMarker(number - 1)) &&
               (isMarkdown_ || displayWidth(line(number)) <= size);
    }

    // Git labels its markers. A bare row of “<” is more often a title's line or a divider.
    bool isAdornment(Index number) const {
        return !hasLabel(number) && !isMarkdown_ &&
               ((!isBlank(number - 1) && (isBlank(number - 2) || isMarker(number - 2))) ||
                line(number + 2) == line(number) || (isBlank(number - 1) && isBlank(number + 1)));
    }

    Index closingLine(Index first, Index size) const {
        bool isDivided = hasLabel(first) && size == usualMarkerSize;
        for (Index number = first + 1; number < lines_.count(); ++number) {
            // Stopping at any other opening marker keeps the scan linear.
            if (markerSize(number, u'<') > 0 && (hasLabel(number) || !hasLabel(first)) &&
                (markerSize(number, u'<') == size || size != usualMarkerSize || !hasLabel(first)))
                break;
            isDivided = isDivided || markerSize(number, u'=') == size;
            if (isDivided && markerSize(number, u'>') == size && hasLabel(number) == hasLabel(first))
                return number;
        }
        return -1;
    }

    // A title's underline may be the same as the divider, so the line that is least like one is taken.
    int likenessToUnderline(Index number, Index size) const {
        const bool opensTitle = !isMarkdown_ && line(number + 2) == line(number) &&
                                mayBeTitle(number + 1, size) && (isBlank(number - 1) || isMarker(number - 1));
        if (opensTitle || mayBeTitle(number - 1, size))
            return isMarker(number - 1) ? 2 : 3;
        return isBlank(number - 1) || isMarker(number - 1) ? 0 : 1;
    }

    std::optional<Conflict::Sides> sidesOf(Index first, Index last, Index size) const {
        Index base = -1;
        QMap<int, QList<Index>> dividers;
        for (Index number = first + 1; number < last; ++number) {
            if (base < 0 && markerSize(number, u'|') == size && (hasLabel(number) || !hasLabel(first))) {
                base = number;
                dividers.clear();
            } else if (markerSize(number, u'=') == size) {
                dividers[likenessToUnderline(number, size)].append(number);
            }
        }
        if (dividers.isEmpty() || dividers.first().size() > 1)
            return {};
        const Index divider = dividers.first().first();
        const auto between = [this](Index above, Index below) {
            return Range{lines_.line(above + 1).begin, lines_.line(below).begin};
        };
        return Conflict::Sides{between(first, base < 0 ? divider : base), between(divider, last)};
    }

    const QString& text_;
    const LineIndex lines_;
    const bool isMarkdown_;
};

} // namespace

QList<Conflict> conflictMarkersIn(const QString& text, bool isMarkdown) {
    if (!text.contains(u"<<<<<<<") && !text.contains(u">>>>>>> "))
        return {};
    return MarkerScanner(text, isMarkdown).run();
}

} // namespace diglot
