#include "publish/coverage.h"

#include "bilingual/page_reading.h"
#include "publish/public_api.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

bool lacksParameters(const EntryReading& entry) {
    return std::ranges::any_of(entry.code->parameters, [&entry](const python::Parameter& parameter) {
        const ListedParameter* listed = entry.described.english.parameter(parameter.name);
        return !parameter.isMarker() && !parameter.name.startsWith(u'*') &&
               (!listed || (listed->type.isEmpty() && parameter.annotation.isEmpty()));
    });
}

// For each thing that is asked of the object, whether it is lacking.
QMap<Gap, bool> findings(const Project& project, python::Library& library, const PublicObject& object,
                         bool isBilingual) {
    const EntryReading entry = EntryReading::of(project, library, {object.name}, object.symbol);
    const bool isComputed = entry.origin == python::Documentation::Computed;
    QMap<Gap, bool> found{{Gap::Docstring, entry.docstring.text.isEmpty() && !isComputed}};
    if (entry.code && !entry.code->parameters.isEmpty() && !isComputed)
        found[Gap::Parameters] = lacksParameters(entry);
    if (!object.isMember && !isComputed)
        found[Gap::Example] = std::ranges::none_of(
            entry.docstring.blocks, [](const Block& block) { return block.type == Block::Code; });
    if (isBilingual)
        found[Gap::ChinesePage] = object.pages.chinese.isEmpty();
    if (!object.isMember)
        found[Gap::Site] = object.pages == PerLanguage<QString>();
    return found;
}

} // namespace

QString gapKey(Gap gap) {
    return std::array{"no-docstring", "incomplete-parameters", "no-example", "no-chinese-page",
                      "not-on-site"}[int(gap)];
}

QString gapLabel(Gap gap) {
    return std::array{Tr::tr("no docstring"), Tr::tr("incomplete parameters or types"), Tr::tr("no example"),
                      Tr::tr("no Chinese page"), Tr::tr("on no page of the site")}[int(gap)];
}

Coverage Coverage::of(const Project& project) {
    python::Library library = project.library();
    const bool isBilingual = std::ranges::any_of(
        project.pages.all, [](const Page& page) { return !page.files.chinese.isEmpty(); });
    Coverage coverage;
    std::map<QString, LineIndex> lines;
    const auto lineOf = [&lines](const python::Symbol& symbol) {
        const auto index = lines.try_emplace(symbol.module->path, symbol.module->text).first;
        return index->second.lineOf(symbol.definition->extent.begin) + 1;
    };
    for (const PublicObject& object : publicApiOf(project, library)) {
        if (coverage.modules.isEmpty() || coverage.modules.last().name != object.module)
            coverage.modules.append({object.module});
        const QMap<Gap, bool> found = findings(project, library, object, isBilingual);
        const QList<Gap> gaps = found.keys(true);
        for (CoverageCount* count : {&coverage.count, &coverage.modules.last().count})
            *count = {count->objects + 1, count->asked + found.size(), count->lacking + gaps.size()};
        const python::Symbol& symbol = object.symbol;
        if (!gaps.isEmpty())
            coverage.modules.last().objects.append({object.name,
                                                    library.documentationOf(symbol).holder.docstringId(),
                                                    symbol.module->path, lineOf(symbol), gaps});
    }
    return coverage;
}

} // namespace diglot
