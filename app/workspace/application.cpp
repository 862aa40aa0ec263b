#include "workspace/application.h"

#include "storage/operating_system.h"
#include "storage/process.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace diglot {
namespace {

bool isInArchive = false;

// The system's graphics drivers were built for other libraries than the archive's, and Diglot draws in
// software. WebEngine looks for a driver all the same, and would report at length that it finds none.
void doWithoutGraphicsDrivers() {
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    qputenv("VK_DRIVER_FILES", "/dev/null");
    qputenv("VK_ICD_FILENAMES", "/dev/null");
    qputenv("VK_LOADER_LAYERS_DISABLE", "~all~");
    static const QtMessageHandler print =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const auto mentions = [&message](const char* words) {
                return message.contains(QLatin1StringView(words), Qt::CaseInsensitive);
            };
            if (type != QtWarningMsg ||
                std::ranges::none_of(std::array{"GLX nor EGL", "OpenGLContext", "QRhiGles2", "Vulkan",
                                                "GPU vendor", "client buffer"},
                                     mentions))
                print(type, context, message);
        });
}

// Points the libraries at the data that an archive carries. Its launcher says where that is.
void useArchive() {
    const QByteArray runtime = qgetenv("DIGLOT_RUNTIME");
    if (runtime.isEmpty())
        return;
    isInArchive = true;
    qunsetenv("DIGLOT_RUNTIME");
    keepEnvironmentForOthers();
    // Conda and some desktops set these for a Qt and a fontconfig of their own.
    for (const char* name : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QTWEBENGINEPROCESS_PATH",
                             "QTWEBENGINE_RESOURCES_PATH", "QTWEBENGINE_LOCALES_PATH", "FONTCONFIG_FILE"})
        qunsetenv(name);
    qputenv("FONTCONFIG_PATH", runtime + "/fontconfig");
    // The dictionary and the types of files, after the system's.
    const QByteArray data = qgetenv("XDG_DATA_DIRS");
    qputenv("XDG_DATA_DIRS",
            (data.isEmpty() ? "/usr/local/share:/usr/share" : data) + ':' + runtime + "/share");
    for (const auto& [name, folder] :
         {std::pair{"XKB_CONFIG_ROOT", "/share/X11/xkb"}, std::pair{"XLOCALEDIR", "/share/X11/locale"}}) {
        if (!qEnvironmentVariableIsSet(name) && !QFileInfo::exists(QString("/usr") + folder))
            qputenv(name, runtime + folder);
    }
    doWithoutGraphicsDrivers();
}
// Before `main`, since all three programs need it before Qt starts.
Q_CONSTRUCTOR_FUNCTION(useArchive)

} // namespace

bool runsFromArchive() {
    return isInArchive;
}

QString inChinese(const char* source) {
    QTranslator translator;
    return translator.load(":/i18n/diglot_zh_CN.qm") ? translator.translate("Tr", source) : QString();
}

void setUpApplication() {
    os::surviveFileSizeLimit();
    QCoreApplication::setOrganizationName("diglot");
    QCoreApplication::setApplicationVersion(DIGLOT_VERSION);
    // Only the first choice counts: Chinese further down the list must not win over English.
    const QString chosen = QSettings().value(languageSetting).toString();
    if (QLocale(chosen.isEmpty() ? QLocale::system().uiLanguages().value(0) : chosen).language() !=
        QLocale::Chinese)
        return;
    for (const QString& catalogue :
         {QString(":/i18n/diglot_zh_CN.qm"),
          QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace diglot
