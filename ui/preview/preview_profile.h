#pragma once

#include "storage/project_files.h"

#include <QObject>

class QWebEngineProfile;

namespace diglot {

/// Call before the application object exists.
void prepareWebEngine();

/// The browser profile that previews share. It stores nothing, blocks every request to the network,
/// and serves the preview's own files and the project's images under the scheme `diglot`.
class PreviewProfile : public QObject {
    Q_OBJECT
public:
    explicit PreviewProfile(QObject* parent = nullptr);

    QWebEngineProfile* profile() const { return profile_; }
    void setFiles(const ProjectFiles& files) { files_ = files; }

private:
    QWebEngineProfile* profile_;
    ProjectFiles files_;
};

} // namespace diglot
