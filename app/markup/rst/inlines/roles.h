#pragma once

#include "markup/rst/context.h"

namespace diglot::rst {

struct RoleCall {
    QString name; ///< Empty for the default role.
    QStringView marked;
    Place place;
};

Result<Nodes> applyRole(Context& context, RoleCall call);
bool isKnownRole(const Context& context, const QString& name);

QStringList sphinxRoleNames();
/// Nothing if Sphinx has no such role.
std::optional<Node> applySphinxRole(const Context& context, const RoleCall& call);

} // namespace diglot::rst
