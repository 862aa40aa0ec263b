#pragma once

#include "workspace/buffer.h"

namespace diglot {

/// Remembers who made each unsaved change in a buffer, so that one owner's changes can be dropped alone.
class EditLedger : public QObject {
    Q_OBJECT
public:
    /// Null is nobody, whose changes always stay.
    using Owner = const void*;
    /// Names the owner of a change, by the range that it now has in the buffer.
    using OwnerFinder = std::function<Owner(Range)>;

    /// It becomes a child of the buffer.
    EditLedger(Buffer& buffer, OwnerFinder findOwner);

    /// Whether `discard` would change the text.
    bool hasChangesOf(Owner owner) const;
    /// Takes back the owner's changes. One that another has since edited stays, and becomes the other's.
    void discard(Owner owner);
    void handOver(Owner from, Owner to);

private:
    struct Change {
        /// What takes it back.
        Edit undoing;
        QSet<Owner> owners;
    };

    void follow(const Edit& edit, const QObject* author);
    void record(const Edit& edit, Owner owner);

    Buffer& buffer_;
    OwnerFinder findOwner_;
    /// The buffer's text and saved text before the edit that is being announced.
    QString text_, savedText_;
    /// In the order of the text, and never overlapping.
    QList<Change> changes_;
};

} // namespace diglot
