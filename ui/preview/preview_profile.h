#pragma once

#include "storage/project_files.h"

#include <QObject>

class QWebEngineProfile;

namespace diglot {

class RemoteImages;

/// Call before the application object exists.
void prepareWebEngine();

/// The browser profile that previews share. It stores nothing, blocks every request to the network,
/// and serves the preview's own files and the project's images under the scheme `diglot`.
class PreviewProfile : public QObject {
    Q_OBJECT
public:
    explicit PreviewProfile(QObject* parent = nullptr);

    QWebEngineProfile* profile() const { return profile_; }
    RemoteImages& remoteImages() const { return *remoteImages_; }
    /// Leave to load remote images does not pass to another project.
    void setFiles(const ProjectFiles& files);

private:
    QWebEngineProfile* profile_;
    RemoteImages* remoteImages_;
    ProjectFiles files_;
};

} // namespace diglot
