#pragma once

#include <QWidget>

namespace diglot {

class DocumentEditor;

/// The editor's margin: the lines' numbers in the file, and a dot for each line with a problem.
class Gutter : public QWidget {
    Q_OBJECT
public:
    explicit Gutter(DocumentEditor* editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    DocumentEditor* editor_;
};

} // namespace diglot
