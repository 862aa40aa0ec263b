#pragma once

#include "look/tones.h"

#include <QScrollBar>

namespace diglot {

class DocumentEditor;

/// Shows where in the whole text the matches, the blocks that are behind and the problems are, each in a lane
/// of its own.
class MarkedScrollBar : public QScrollBar {
    Q_OBJECT
public:
    enum Lane : quint8 { Matches, Behind, Problems };
    struct Mark {
        Lane lane;
        Tone tone;
        QRect area;
    };

    explicit MarkedScrollBar(DocumentEditor* editor);

    QList<Mark> marks() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DocumentEditor* editor_;
};

} // namespace diglot
