#pragma once

#include "render/html.h"

namespace diglot {

/// Turns what a page links to or shows into an address that is safe to write. Empty means there is none.
class SafeUrls {
public:
    SafeUrls(const Project& project, const LinkPolicy& links, QString ownDocument)
        : project_(project), links_(links), ownDocument_(std::move(ownDocument)) {}

    QString link(const Node& reference) const;
    QString image(const Node& image) const;
    /// For an address in authored HTML.
    QString authored(const QString& url, bool isImage, const QString& document) const;

private:
    QString place(const QString& document, const QString& anchor) const;
    /// For a picture that the document holds itself.
    QString embeddedImage(const QString& url) const;

    const Project& project_;
    const LinkPolicy& links_;
    QString ownDocument_;
};

/// Whether a link may leave the project by this address: the web and mail, but no script or local file.
bool isWebUrl(const QString& url);
/// Whether the preview can load an image from this address, should the writer ask.
bool isRemoteImage(const QString& url);
bool isImageFile(const QString& path);

} // namespace diglot
