#include "workspace/application.h"

#include "storage/operating_system.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace diglot {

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
