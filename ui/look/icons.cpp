#include "look/icons.h"

#include <QIconEngine>
#include <QPainter>

namespace diglot {
namespace {

// Strokes on a grid of 20 by 20, parted by semicolons. Three numbers are a circle, and more are the corners
// of a line.
const char* strokesOf(Icon icon) {
    switch (icon) {
    case Icon::Pages:
        return "4 2 12 2 16 6 16 18 4 18 4 2;12 2 12 6 16 6;7 10 13 10;7 14 13 14";
    case Icon::Search:
        return "8.5 8.5 5.5;12.5 12.5 17.5 17.5";
    case Icon::Changes:
        return "6 4 2;6 16 2;15 6 2;6 6 6 14;15 8 15 9 13 11 8 11 6 13";
    case Icon::Problems:
        return "10 2.5 18.5 17 1.5 17 10 2.5;10 8 10 12;10 14.5 10 14.6";
    case Icon::Coverage:
        return "3 3 3 17 17 17;7 14 7 10;11 14 11 5;15 14 15 8";
    case Icon::Back:
        return "12 5 7 10 12 15";
    case Icon::Forward:
        return "8 5 13 10 8 15";
    case Icon::Up:
        return "5 12 10 7 15 12";
    case Icon::Down:
        return "5 8 10 13 15 8";
    case Icon::Close:
        return "6 6 14 14;14 6 6 14";
    case Icon::Options:
        return "3 6 11 6;15 6 17 6;13 6 2;3 14 5 14;9 14 17 14;7 14 2";
    case Icon::EditorsOverPreviews:
        return "2 3 18 3 18 17 2 17 2 3;10 3 10 17;2 11 18 11";
    case Icon::EditorsOnly:
        return "7 6 3 10 7 14;13 6 17 10 13 14;11 5 9 15";
    case Icon::OneLanguage:
        return "2 3 18 3 18 17 2 17 2 3;10 3 10 17;4.5 7 7.5 7;4.5 10 7.5 10;4.5 13 7.5 13";
    case Icon::PreviewsOnly:
        return "1.5 10 5 6 10 4.5 15 6 18.5 10 15 14 10 15.5 5 14 1.5 10;10 10 2.5";
    case Icon::Note:
        return "10 10 7.5;10 9.5 10 14;10 6.4 10 6.5";
    case Icon::Error:
        return "10 10 7.5;7 7 13 13;13 7 7 13";
    case Icon::Comment:
        return "3 4 17 4 17 14 9 14 5 17.5 5 14 3 14 3 4";
    case Icon::Behind:
        return "3 7 17 7 13.5 3.5;17 13 3 13 6.5 16.5";
    case Icon::Pull:
        return "10 3 10 13;6 9 10 13 14 9;4 17 16 17";
    case Icon::Push:
        return "10 17 10 7;6 11 10 7 14 11;4 3 16 3";
    case Icon::Locked:
        return "5 9 15 9 15 17 5 17 5 9;7 9 7 5.5 8.5 3.5 11.5 3.5 13 5.5 13 9";
    case Icon::Draft:
        return "10 10 4.5";
    case Icon::InReview:
        return "10 10 7.5;10 5.5 10 10 13 12";
    case Icon::Approved:
        return "10 10 7.5;6.5 10.3 9 12.8 13.6 7.5";
    case Icon::Outdated:
        return "10 10 7.5;10 6 10 10.5;10 13.5 10 13.6";
    }
    Q_UNREACHABLE();
}

class StrokeEngine : public QIconEngine {
public:
    StrokeEngine(Icon icon, Tone tone) : icon_(icon), tone_(tone) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        constexpr double grid = 20;
        const double size = std::min(area.width(), area.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(area).center() - QPointF(size, size) / 2);
        painter->scale(size / grid, size / grid);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(QPen(colourOf(state == QIcon::On && tone_ == Tone::Muted ? Tone::Accent : tone_), 1.5,
                             Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QByteArray& stroke : QByteArray(strokesOf(icon_)).split(';')) {
            const QList<QByteArray> numbers = stroke.split(' ');
            QPolygonF points;
            for (Index at = 0; at + 1 < numbers.size(); at += 2)
                points.append({numbers[at].toDouble(), numbers[at + 1].toDouble()});
            if (numbers.size() == 3)
                painter->drawEllipse(points.first(), numbers[2].toDouble(), numbers[2].toDouble());
            else
                painter->drawPolyline(points);
        }
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State state, qreal scale) override {
        QPixmap drawn(size * scale);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        painter.end();
        drawn.setDevicePixelRatio(scale);
        return drawn;
    }

    QIconEngine* clone() const override { return new StrokeEngine(icon_, tone_); }

private:
    Icon icon_;
    Tone tone_;
};

} // namespace

QIcon iconOf(Icon icon, Tone tone) {
    return QIcon(new StrokeEngine(icon, tone));
}

Tone toneOf(Severity severity) {
    return std::array{Tone::Muted, Tone::Caution, Tone::Danger}[size_t(severity)];
}

QIcon iconOf(Severity severity) {
    return iconOf(std::array{Icon::Note, Icon::Problems, Icon::Error}[size_t(severity)], toneOf(severity));
}

} // namespace diglot
