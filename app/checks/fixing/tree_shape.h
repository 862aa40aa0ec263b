#pragma once

#include "project/project.h"
#include "text/changes.h"

namespace diglot {

/// A document's tree in a form that shows whether edits changed more than they are about.
/// It is for edits that leave every line on its number.
class TreeShape {
public:
    TreeShape(const Project& project, DocumentId id, QString text);

    /// Reads the result. Only the words directly in the edited nodes may differ. A repair of markup may also
    /// make and unmake nodes on its own lines, but no code, formula or link.
    bool survives(const QList<Edit>& edits, bool areRepairs) const;

private:
    struct Part {
        Kind kind;
        int depth;
        /// The numbers of its lines. Empty in an included file.
        Range lines;
        QString attributes;
        /// Without that of the elements in it.
        QString text;
    };
    QList<Part> partsOf(const QString& text) const;

    const Project& project_;
    const DocumentId id_;
    const QString text_;
    const QList<Part> parts_;
};

} // namespace diglot
