#pragma once

#include "bilingual/blocks.h"

#include <optional>

namespace diglot {

/// The start of a bullet such as `- **low** (float，可选) - …`, however loosely it is written.
struct ParameterHead {
    QStringList names; ///< Without stars.
    Range nameRange;
    Range typeRange;
    /// Where the description begins.
    Index end = 0;
};
std::optional<ParameterHead> readParameterHead(QStringView item);

/// Whether the items of a part with this role each begin with a name.
bool listsNames(const QString& role);

struct StatedDefault {
    QString value; ///< Without its markup.
    Range range;
    /// The whole remark, from "Default" on.
    Range remark;
};

/// One parameter as a description lists it. Its ranges mean nothing if it came from an included file.
struct ListedParameter {
    QString name;
    Range nameRange;
    QString type; ///< Without "optional".
    Range typeRange;
    bool saysOptional = false;
    QList<StatedDefault> defaults;
    Range whole;
    Range description;
    QString role;
    bool isIncluded = false;
};

/// Those of the blocks that stand under Args or Keyword Args. An item with two names gives two.
QList<ListedParameter> listedParameters(const Blocks& blocks, const QString& text);

} // namespace diglot
