#include "project/settings/export_settings.h"

#include "project/settings/config.h"
#include "storage/toml_document.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

bool isText(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

bool readTitle(const QVariant& value, PerLanguage<QString>& title) {
    QVariantMap each = isText(value) ? QVariantMap{{"zh", value}, {"en", value}} : value.toMap();
    const bool isRight = !each.isEmpty() && std::ranges::all_of(std::as_const(each), isText);
    for (const Language language : bothLanguages)
        title[language] = each.take(languageCode(language)).toString();
    return isRight && each.isEmpty();
}

} // namespace

Result<ExportSettings> ExportSettings::of(const TomlDocument& document) {
    static const QRegularExpression colour(R"(\A#[0-9a-fA-F]{6}\z)");
    const QVariant table = document.values.value("export", QVariantMap());
    const auto failure = [&document](const QString& cause) { return document.failure("export", cause); };
    if (table.typeId() != QMetaType::QVariantMap)
        return failure(Tr::tr("“export” must be a table: write [export] on a line above its settings."));
    ExportSettings settings;
    for (const auto& [key, value] : table.toMap().toStdMap()) {
        QString text = value.toString();
        if (key == u"accent") {
            if (!colour.match(text).hasMatch())
                return failure(Tr::tr("Under [export], “accent” must be a colour such as \"#1c64c8\"."));
            settings.accent = text;
        } else if (key == u"address") {
            const QUrl url(text.endsWith(u'/') ? text : text + u'/');
            if (!url.isValid() || url.host().isEmpty() || url.hasQuery() || url.hasFragment() ||
                (url.scheme() != u"https" && url.scheme() != u"http"))
                return failure(Tr::tr(
                    "Under [export], “address” must be a web address such as \"https://example.org/docs/\"."));
            settings.address = url.toString(QUrl::FullyEncoded);
        } else if (key == u"logo" && isText(value)) {
            settings.logo = joinPath({}, text.replace(u'\\', u'/'));
        } else if (key != u"title" || !readTitle(value, settings.title)) {
            return failure(
                Tr::tr("Under [export], “%1” is not a setting, or has the wrong kind of value.").arg(key));
        }
    }
    return settings;
}

ExportSettings readExportSettings(const ProjectFiles& files) {
    const auto text = files.isFile(configFileName) ? files.text(configFileName) : Failure();
    const auto document =
        text ? TomlDocument::parse(*text, configFileName, std::numeric_limits<int>::max()) : Failure();
    const auto settings = document ? ExportSettings::of(*document) : Failure();
    return settings ? *settings : ExportSettings();
}

} // namespace diglot
