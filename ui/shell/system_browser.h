#pragma once

#include <QObject>
#include <QUrl>

namespace diglot {

/// Opens links and exported files with the user's own environment, where Qt would pass on this program's.
class SystemBrowser : public QObject {
    Q_OBJECT

public:
    /// From now on, QDesktopServices opens addresses through this class.
    static void takeOverLinks();

private:
    using QObject::QObject;

    Q_INVOKABLE void open(const QUrl& url);
};

} // namespace diglot
