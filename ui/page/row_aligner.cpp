#include "page/row_aligner.h"

#include "preview/preview_view.h"

#include <QPointer>

namespace diglot {

RowAligner::RowAligner(const PerLanguage<PreviewView*>& previews, QObject* parent)
    : QObject(parent), previews_(previews) {
    for (const Language language : bothLanguages) {
        connect(previews[language], &PreviewView::patched, this, &RowAligner::measure);
        connect(previews[language], &PreviewView::resized, this, &RowAligner::measure);
        connect(previews[language], &PreviewView::opened, this, [this, language](int row) {
            previews_[otherLanguage(language)]->openRow(rows_.chinese.isEmpty() ? -1 : row);
            measure();
        });
        connect(previews[language], &PreviewView::moved, this,
                [this, language](double top, bool isByReader) { follow(language, top, isByReader); });
    }
}

void RowAligner::setPart(const AlignedPart* part) {
    const bool hadRows = !std::exchange(rows_, {}).chinese.isEmpty();
    texts_ = part ? part->texts : PerLanguage<QString>();
    // A docstring's preview begins with its signature, which its text does not have.
    if (part && !part->entry.isEmpty() && !part->blocks.chinese.isEmpty())
        rows_ = {{part->blocks.chinese.first().range.begin}, {-1}};
    QList<Index> order;
    for (const Link& link : part ? part->links : QList<Link>())
        order.append(link.english.begin);
    for (const Index number : longestRisingRun(order)) {
        const Block& chinese = part->blocks.chinese[part->links[number].chinese.begin];
        const Block& english = part->blocks.english[part->links[number].english.begin];
        if (chinese.isOwn() && english.isOwn() && chinese.type != Block::Row) {
            rows_.chinese.append(chinese.node.place.range.begin);
            rows_.english.append(english.node.place.range.begin);
        }
    }
    if (hadRows && rows_.chinese.isEmpty()) {
        ++round_;
        for (const Language language : bothLanguages)
            previews_[language]->spreadRows({}, 0);
    }
    measure();
}

void RowAligner::measure() {
    if (rows_.chinese.isEmpty() || previews_.chinese->text() != texts_.chinese ||
        previews_.english->text() != texts_.english)
        return;
    const auto tops = std::make_shared<PerLanguage<QVariantList>>();
    ++round_;
    for (const Language language : bothLanguages) {
        previews_[language]->measureRows(rows_[language], [self = QPointer(this), tops, language,
                                                           round = round_](const QVariantList& found) {
            (*tops)[language] = found;
            if (self && round == self->round_ && tops->chinese.size() == tops->english.size())
                self->spread(*tops);
        });
    }
}

// The last of each list is the height of the whole page.
void RowAligner::spread(const PerLanguage<QVariantList>& tops) {
    PerLanguage<QList<double>> gaps;
    PerLanguage<double> added;
    PerLanguage<double> last{-1, -1};
    for (Index row = 0; row < tops.chinese.size(); ++row) {
        const PerLanguage<double> top{tops.chinese[row].toDouble(), tops.english[row].toDouble()};
        const bool isUsable = top.chinese > last.chinese && top.english > last.english;
        const double lower = isUsable ? top.chinese + added.chinese - top.english - added.english : 0;
        last = isUsable ? top : last;
        for (const Language language : bothLanguages)
            added[language] +=
                gaps[language].emplace_back(std::max(language == Language::Chinese ? -lower : lower, 0.0));
    }
    for (const Language language : bothLanguages)
        previews_[language]->spreadRows(gaps[language], gaps[language].value(gaps[language].size() - 1));
    previews_[leader_]->reportPosition();
    emit aligned();
}

void RowAligner::follow(Language language, double top, bool isByReader) {
    if (rows_.chinese.isEmpty())
        return;
    leader_ = isByReader ? language : leader_;
    top_ = language == leader_ ? top : top_;
    previews_[otherLanguage(leader_)]->scrollToTop(top_);
}

} // namespace diglot
