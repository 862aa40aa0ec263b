#include "workspace/overview.h"

#include "text/paths.h"
#include "text/tr.h"

namespace diglot {
namespace {

QString listOf(QStringList folders) {
    constexpr Index mostNamed = 4;
    for (QString& folder : folders)
        folder = folder.isEmpty() ? Tr::tr("the top folder") : folder;
    return folders.mid(0, mostNamed).join(", ") + (folders.size() > mostNamed ? ", …" : "");
}

QStringList siteNamesOf(const Project& project) {
    QStringList names;
    for (const auto& site : project.sites.configured)
        names.append(site->generator.isEmpty() ? site->folder
                                               : u"%1 (%2)"_s.arg(listOf({site->folder}), site->generator));
    return names;
}

struct Census {
    Index pairs = 0;
    /// Chinese API pages whose code was not found.
    Index withoutCode = 0;
    PerLanguage<QStringList> alone;
};

// Where there are sites, the READMEs beside the code say little about how the manuals pair.
Census censusOf(const Project& project) {
    Census census;
    QStringList roots = project.sites.docsRoots;
    for (const auto& site : project.sites.configured)
        roots += site->generator.isEmpty() ? QStringList() : QStringList{site->folder};
    for (const Page& page : project.pages.all) {
        if (!page.isEditable())
            continue;
        if (page.hasBothLanguages())
            ++census.pairs;
        else if (!page.entries.isEmpty())
            ++census.withoutCode;
        else if (roots.isEmpty() ||
                 std::ranges::any_of(roots, [&](const QString& root) { return isWithin(root, page.key()); }))
            census.alone[page.keyLanguage()].append(page.key());
    }
    return census;
}

std::optional<OverviewLine> whyFewPair(const Census& census) {
    const auto& [chinese, english] = census.alone;
    if (census.pairs >= chinese.size() + english.size())
        return {};
    const Language more = chinese.size() > english.size() ? Language::Chinese : Language::English;
    if (4 * census.alone[otherLanguage(more)].size() < census.alone[more].size())
        return OverviewLine{
            Tr::tr("Few pages pair, because most are written in %1 only.").arg(nativeName(more)), true,
            OverviewLine::ShowMissing};
    return OverviewLine{
        Tr::tr(
            "Few pages pair, because the paths differ by more than a mark of the language, as %1 and %2 do. Name the folders that belong together under “pairs” in the settings.")
            .arg(chinese.first(), english.first()),
        true, OverviewLine::EditSettings};
}

} // namespace

QList<OverviewLine> overviewOf(const Project& project) {
    if (project.pages.all.isEmpty())
        return {{Tr::tr("This folder has no reStructuredText or Markdown pages."), true,
                 OverviewLine::ChooseFolders}};
    QList<OverviewLine> lines;
    if (project.sites.configured.isEmpty())
        lines.append(
            {Tr::tr("No site generator's configuration was found, so the pages are read as plain files."),
             true, OverviewLine::ChooseFolders});
    else
        lines.append({Tr::tr("Sites: %1").arg(listOf(siteNamesOf(project)))});
    const Census census = censusOf(project);
    const Index paired = census.pairs;
    const auto aloneIn = [&project](Language language) {
        return std::ranges::count_if(project.pages.all, [language](const Page& page) {
            return page.isEditable() && !page.hasBothLanguages() && page.keyLanguage() == language;
        });
    };
    const Index chinese = aloneIn(Language::Chinese);
    const Index english = aloneIn(Language::English);
    lines.append({Tr::tr("Pages in both languages: %1. Only in Chinese: %2. Only in English: %3.")
                      .arg(paired)
                      .arg(chinese)
                      .arg(english),
                  false, chinese + english > 0 ? OverviewLine::ShowMissing : OverviewLine::None});
    if (const auto why = whyFewPair(census))
        lines.append(*why);
    if (census.withoutCode > 0)
        lines.append(
            {Tr::tr(
                 "Chinese API pages whose Python code was not found: %1. Their English is in its docstrings.")
                 .arg(census.withoutCode),
             true, OverviewLine::AddPythonSource});
    if (!project.sources.inUse.isEmpty())
        lines.append({Tr::tr("Python packages are read from: %1").arg(listOf(project.sources.inUse))});
    else if (census.withoutCode == 0)
        lines.append({Tr::tr("No Python package was found, so there are no docstrings to compare."), true,
                      OverviewLine::AddPythonSource});
    // Each language's configuration usually gives the same notice.
    QStringList said;
    for (const Failure& notice : project.notices()) {
        constexpr Index mostNotices = 3;
        if (!said.contains(notice.cause) && said.size() < mostNotices) {
            said.append(notice.cause);
            lines.append({notice.message(), true, OverviewLine::EditSettings});
        }
    }
    return lines;
}

} // namespace diglot
