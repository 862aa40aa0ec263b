#pragma once

#include "publish/export_job.h"
#include "render/html.h"

namespace diglot {

/// The languages of one page as a site or a book shows them.
struct RenderedPage {
    /// `link` gives the address of a place in another page's language, or nothing if that is not exported.
    /// `file` gives the address of an image or a download.
    using Linker =
        std::function<QString(Language from, const Page& page, Language language, const QString& anchor)>;
    static RenderedPage of(ExportJob& job, python::Library& library, const ExportedPage& exported,
                           const Linker& link, const std::function<QString(Language, const QString&)>& file);

    PerLanguage<Tree> trees;
    PerLanguage<QList<HtmlBlock>> blocks;
    /// The numbers of the blocks that say the same, in the order of the Chinese.
    QList<PerLanguage<Index>> counterparts;
    /// Those that both languages have in one order, and so begin a row when the languages face each other.
    QList<PerLanguage<Index>> rows;
    /// Whether a language has not followed a change in the other.
    PerLanguage<bool> isBehind;
    /// The project paths of the images and downloads.
    QStringList files;
};

/// A page's title, known before it is rendered.
QString titleIn(const Pages& pages, const Page& page, Language language);
QString assetPath(const QString& path);
/// Hands over the styles, scripts and fonts, and the images and downloads among `files`, by their paths in a
/// site.
void copyAssets(ExportJob& job, const QStringList& resources, const std::set<QString>& files,
                const std::function<void(const QString&, const QByteArray&)>& write);

} // namespace diglot
