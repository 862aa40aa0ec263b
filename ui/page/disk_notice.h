#pragma once

#include "workspace/document.h"

#include <KMessageWidget>
#include <QPointer>

namespace diglot {

/// The bar above an editor that asks what to do when its file changes or vanishes on disk.
class DiskNotice : public KMessageWidget {
    Q_OBJECT
public:
    explicit DiskNotice(QWidget* parent = nullptr);

    void setDocument(Document* document);

private:
    void refresh();
    void compare();

    QPointer<Document> document_;
    QAction* reload_;
    QAction* keep_;
    QAction* merge_;
    QAction* compare_;
};

} // namespace diglot
