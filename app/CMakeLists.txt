# Each library links only to those above it.
diglot_library(text LINKS Qt6::Core PRIVATE_LINKS ICU::uc PkgConfig::GIT2)
target_precompile_headers(diglot_text PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QHash> <QMap> <QRegularExpression> <QSet> <QStringList> <QUrl>
    <algorithm> <functional> <memory> <optional> <variant>)

diglot_library(storage MOC PCH diglot_text LINKS diglot_text PRIVATE_LINKS PkgConfig::GIT2)
