#pragma once

#include "workspace/document.h"

#include <KMessageWidget>
#include <QPointer>

namespace diglot {

/// The bar above an editor that asks what to do when its file changes or vanishes on disk, or is not UTF-8.
class DiskNotice : public KMessageWidget {
    Q_OBJECT
public:
    explicit DiskNotice(QWidget* parent = nullptr);

    void setDocument(Document* document);

private:
    void refresh();
    void compare();
    void chooseEncoding();
    void report(const QString& heading, const Result<>& outcome);

    QPointer<Document> document_;
    QList<QAction*> conflictActions_;
    QAction* reopen_;
    QAction* convert_;
};

} // namespace diglot
