#pragma once

#include "page/page_tabs.h"

#include <QSplitter>

namespace diglot {

enum class Mode : quint8 { Write, Translate, Review };

/// The open pages, and the tools of the mode that the writer is in. Each mode remembers its own layout.
class WorkArea : public QSplitter {
    Q_OBJECT
public:
    explicit WorkArea(PageTabs* tabs);

    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    void setPageLayout(PageLayout layout);

signals:
    /// The mode or its layout.
    void changed();

private:
    PageTabs* tabs_;
    QWidget* translation_;
    QWidget* reviewColumn_;
    Mode mode_ = Mode::Write;
};

} // namespace diglot
