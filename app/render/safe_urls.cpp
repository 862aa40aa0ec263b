#include "render/safe_urls.h"

#include "resolve/notebook_pictures.h"
#include "resolve/project_links.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {

bool isWebUrl(const QString& url) {
    static const QRegularExpression scheme(R"(\A(https?://|ftp://|mailto:))",
                                           QRegularExpression::CaseInsensitiveOption);
    return scheme.match(url).hasMatch();
}

bool isRemoteImage(const QString& url) {
    return url.startsWith(u"https://") || url.startsWith(u"http://");
}

bool isImageFile(const QString& path) {
    static const QStringList extensions{"png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "avif", "ico"};
    return extensions.contains(extensionOf(path));
}

QString SafeUrls::place(const QString& document, const QString& anchor) const {
    return document.isEmpty() || document == ownDocument_ ? u'#' + urlEncoded(anchor)
                                                          : links_.page(document, anchor);
}

QString SafeUrls::embeddedImage(const QString& url) const {
    static const QRegularExpression raster(R"(\Adata:image/(png|jpeg|gif|webp);base64,)");
    if (!isNotebook(ownDocument_))
        return raster.match(url).hasMatch() ? url : QString();
    if (const QString path = url.mid(storedPictureScheme.size()); url.startsWith(storedPictureScheme))
        return folderOf(path) == ownDocument_ && isImageFile(path) ? links_.file(path) : QString();
    // In an image, a drawing runs no script and loads nothing.
    return url.startsWith(u"data:image/svg+xml;base64,") || raster.match(url.left(30)).hasMatch() ? url
                                                                                                  : QString();
}

QString SafeUrls::link(const Node& reference) const {
    if (reference.has("download"))
        return links_.file(reference.get("download"));
    if (reference.has("refid"))
        return place(reference.get("refdoc"), reference.get("refid"));
    return isWebUrl(reference.get("refuri")) ? reference.get("refuri") : QString();
}

QString SafeUrls::image(const Node& image) const {
    return isImageFile(image.get("path")) ? links_.file(image.get("path")) : embeddedImage(image.get("uri"));
}

QString SafeUrls::authored(const QString& url, bool isImage, const QString& document) const {
    const Destination destination = Destination::of(
        project_, url.trimmed(), document, isImage ? Destination::AuthoredImage : Destination::AuthoredLink);
    if (destination.isExternal)
        return isImage ? embeddedImage(url) : isWebUrl(url) ? url : QString();
    if (!isImage)
        return place(destination.path, destination.anchor);
    return isImageFile(destination.path) && project_.files.isFile(destination.path)
               ? links_.file(destination.path)
               : QString();
}

} // namespace diglot
