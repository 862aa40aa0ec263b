#pragma once

#include "bilingual/aligned_page.h"

#include <QObject>

namespace diglot {

class PreviewView;

/// Spaces the two previews so that what says the same stands at the same height, and scrolls them as one.
class RowAligner : public QObject {
    Q_OBJECT
public:
    RowAligner(const PerLanguage<PreviewView*>& previews, QObject* parent);

    /// The part that the previews show, or null to let them go their own ways.
    void setPart(const AlignedPart* part);
    void setLeader(Language language) { leader_ = language; }

signals:
    void aligned();

private:
    void measure();
    void spread(const PerLanguage<QVariantList>& tops);
    void follow(Language language, double top, bool isByReader);

    const PerLanguage<PreviewView*> previews_;
    PerLanguage<QString> texts_;
    /// Where each row begins in each document.
    PerLanguage<QList<Index>> rows_;
    Language leader_ = Language::Chinese;
    double top_ = 0;
    int round_ = 0;
};

} // namespace diglot
