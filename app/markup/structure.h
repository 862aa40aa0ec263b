#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// What one node means, apart from how it is laid out in the source.
struct Element {
    Kind kind;
    /// A hash of the kinds of the nodes around it. Sections do not count, since `level` stands for them.
    size_t ancestry;
    /// From 1 for the title of a section, else 0.
    int level;
    /// Its attributes and text. Outside code, the breaking of lines makes no difference.
    QString content;
    Place place;
};

/// A tree as a flat run, so that the readings before and after an edit can be compared.
using Structure = QList<Element>;
Structure structureOf(const Tree& tree);

// Each of these fails with a reason for the writer.

/// `after` has no new mistake, and just the elements of `expected`. Those that one of `reworded` touches may
/// have other content.
Result<> requireStructure(const ParsedDocument& before, const Structure& expected,
                          const ParsedDocument& after, const QList<Edit>& reworded = {});
/// `after` has no new mistake, and all that the edits do not touch is read as it was.
Result<> requireRestKept(const ParsedDocument& before, const ParsedDocument& after, const QList<Edit>& edits);
/// All of `part`, which is from `document`, is in `whole`, in the same order.
Result<> requireContained(const ParsedDocument& document, const Structure& part, const Structure& whole);

} // namespace diglot
