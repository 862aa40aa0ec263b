#pragma once

#include <QLabel>
#include <QStylePainter>

namespace diglot {

/// Plain text that never widens its parent. A line that does not fit gives way to an ellipsis.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode mode) : mode_(mode) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QString shownText() const {
        QStringList lines = text().split(u'\n');
        for (QString& line : lines)
            line = fontMetrics().elidedText(line, mode_, contentsRect().width());
        return lines.join(u'\n');
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QStylePainter(this).drawItemText(contentsRect(), int(alignment()), palette(), isEnabled(),
                                         shownText(), foregroundRole());
    }

private:
    Qt::TextElideMode mode_;
};

} // namespace diglot
