#include "assist/copying/counterpart_text.h"

#include "assist/copying/counterpart_insertion.h"
#include "markup/notebook/notebook_reader.h"

namespace diglot {

MarkupWriter::Markup markupOf(const Project& project, const ParsedDocument& document) {
    const MarkupSettings& settings = project.siteOf(document.id).markup;
    static const QHash<Flavour, MarkupWriter::Markup> ofSites{
        {Flavour::PythonMarkdown, MarkupWriter::PythonMarkdown},
        {Flavour::Mdx, MarkupWriter::Mdx},
        {Flavour::VitePress, MarkupWriter::VitePress},
        {Flavour::Hugo, MarkupWriter::Hugo}};
    if (document.isMarkdown() && ofSites.contains(settings.flavour))
        return ofSites[settings.flavour];
    const bool knowsMyst = isNotebook(document.id) ? notebook::usesMystNb(settings) : settings.knowsMyst;
    return !document.isMarkdown() ? MarkupWriter::Rst
           : knowsMyst            ? MarkupWriter::Myst
                                  : MarkupWriter::Markdown;
}

Result<Changes> insertedCounterpart(const Project& project, const PageReading& page, const BlockAt& lone) {
    HeadingLists headings;
    const auto insertion = Insertion::of(project, page, lone, headings);
    if (!insertion)
        return insertion.failure();
    const Reading& target = *page.find(lone.part->documents[otherLanguage(lone.language)]);
    if (const auto arrived = requireArrived(target, {*insertion}, inOrder(insertion->edits)); !arrived)
        return arrived.failure();
    return Changes{{target.id, insertion->edits}};
}

Changes offeredCounterpart(const Project& project, const PageReading& page, const BlockAt& lone) {
    HeadingLists headings;
    const auto insertion = Insertion::of(project, page, lone, headings);
    return insertion ? Changes{{lone.part->documents[otherLanguage(lone.language)], insertion->edits}}
                     : Changes();
}

} // namespace diglot
