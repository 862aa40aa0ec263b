#include "containers/notebooks/notebooks.h"

#include "text/tr.h"

namespace diglot {

const Container notebooks{
    [](const QString&, const QString&) { return QStringList(); },
    [](const DocumentId& id, const QString&, const Surroundings&) -> Result<std::unique_ptr<ContainedText>> {
        return Failure{id.path, Tr::tr("Diglot cannot read this kind of page.")};
    },
    true};

} // namespace diglot
