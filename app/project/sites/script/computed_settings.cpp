#include "project/sites/script/computed_settings.h"

#include "project/sites/script/script_data.h"
#include "storage/project_files.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot::script {

bool ComputedSettings::note(const QString& name, const Data& value) {
    if (value.type != Data::Computed)
        return false;
    if (!first_)
        first_ = value;
    if (!names_.contains(name))
        names_.append(name);
    return true;
}

bool ComputedSettings::noteWithin(const QString& name, const Data& value) {
    const Data* computed = firstComputed(value);
    return computed && note(name, *computed);
}

QList<Failure> ComputedSettings::notices(const ProjectFiles& files, const QString& configuration) const {
    if (names_.isEmpty())
        return {};
    const QString path = first_.tag.isEmpty() ? configuration : first_.tag;
    const auto text = files.text(path);
    return {{path,
             Tr::tr("Diglot does not run the configuration, and goes by the folders where it is computed: %1")
                 .arg(names_.join(", ")),
             text ? LineIndex(*text).lineOf(first_.range.begin) + 1 : 0}};
}

} // namespace diglot::script
