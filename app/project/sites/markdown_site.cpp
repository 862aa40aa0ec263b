#include "project/sites/markdown_site.h"

#include "project/project.h"

namespace diglot {

QString MarkdownSite::pageAt(const Project& project, const QString& address) const {
    return project.index.addresses.value(folder).value(address);
}

} // namespace diglot
