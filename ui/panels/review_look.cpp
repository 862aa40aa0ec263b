#include "panels/review_look.h"

#include "text/tr.h"

#include <QPainter>

namespace diglot {
namespace {

QIcon draw(ReviewState state) {
    const QColor colour = reviewColour(state);
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 5));
    painter.setBrush(state == ReviewState::Draft ? QBrush() : QBrush(colour));
    painter.drawEllipse(QPoint(32, 32), state == ReviewState::Draft ? 17 : 25,
                        state == ReviewState::Draft ? 17 : 25);
    painter.setPen(QPen(Qt::white, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (state == ReviewState::Approved) {
        painter.drawPolyline(QPolygon{{19, 33}, {28, 42}, {45, 23}});
    } else if (state == ReviewState::InReview) {
        painter.drawPolyline(QPolygon{{32, 17}, {32, 33}, {42, 39}});
    } else if (state == ReviewState::ChangesRequested) {
        painter.drawLines(QList<QLine>{{22, 22, 42, 42}, {22, 42, 42, 22}});
    } else if (state == ReviewState::Outdated) {
        painter.drawLines(QList<QLine>{{32, 17, 32, 35}, {32, 46, 32, 47}});
    }
    painter.end();
    return pixmap;
}

} // namespace

QColor reviewColour(ReviewState state) {
    return QColor::fromRgb(std::array{0x8C96A3, 0x2F7BE0, 0xD64545, 0x2A9D57, 0xE08A00}[int(state)]);
}

QString reviewActionLabel(ReviewAction action) {
    return std::array{Tr::tr("Submit for Review"), Tr::tr("Approve"), Tr::tr("Request Changes"),
                      Tr::tr("Reset to Draft")}[int(action)];
}

QIcon reviewIcon(ReviewState state) {
    static QMap<ReviewState, QIcon> icons;
    if (!icons.contains(state))
        icons.insert(state, draw(state));
    return icons[state];
}

} // namespace diglot
