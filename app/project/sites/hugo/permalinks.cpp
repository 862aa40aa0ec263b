#include "project/sites/hugo/permalinks.h"

#include "project/sites/web_addresses.h"
#include "text/paths.h"

#include <QDate>
#include <QLocale>

namespace diglot::hugo {
namespace {

// What Hugo keeps of a title or a name in an address.
QString urlized(QString text) {
    static const QRegularExpression dropped(R"([^\p{L}\p{Nd}\p{M}\s./\\_#+~@-])");
    static const QRegularExpression gap(R"(\s++)");
    static const QRegularExpression besideHyphen(R"((?<=-)\s++|(?<!\s)\s++(?=-))");
    return text.remove(dropped).trimmed().remove(besideHyphen).replace(gap, "-");
}

// As in `:sections[1:]` or `:sections[last]`.
QString sliceOf(const QStringList& names, const QString& range) {
    const auto indexOf = [&names](const QString& written, Index fallback) {
        return written.isEmpty() ? fallback : written == u"last" ? names.size() - 1 : Index(written.toInt());
    };
    const Index begin = std::clamp<Index>(indexOf(range.section(u':', 0, 0), 0), 0, names.size());
    const Index end =
        range.isEmpty() || range.contains(u':') ? indexOf(range.section(u':', 1), names.size()) : begin + 1;
    return names.mid(begin, std::max<Index>(end - begin, 0)).join(u'/');
}

QString filled(const QString& pattern, const Layout& layout, const Source& source, const Data& frontMatter) {
    static const QRegularExpression token(R"(:([a-z]+)(?:\[([^\]]*)\])?)");
    const QDate written = QDate::fromString(dateOf(frontMatter).left(10), Qt::ISODate);
    const QDate date = written.isValid() ? written : QDate(1, 1, 1);
    const QString name = fileNameOf(source.path());
    const QString title = frontMatter["title"].text;
    const Data& slug = frontMatter["slug"];
    const QStringList sections = layout.sectionOf(source).split(u'/');
    const QHash<QString, QString> values{
        {"year", QString::number(date.year())},
        {"month", date.toString("MM")},
        {"monthname", QLocale::c().monthName(date.month())},
        {"day", date.toString("dd")},
        {"weekday", QString::number(date.dayOfWeek() % 7)},
        {"weekdayname", QLocale::c().dayName(date.dayOfWeek())},
        {"yearday", QString::number(date.dayOfYear())},
        {"section", sections.first()},
        {"title", title},
        {"slug", slug.textOr(title)},
        {"filename", source.kind == Source::Branch ? QString() : name},
        {"contentbasename", name},
        {"slugorfilename", slug.textOr(source.kind == Source::Branch ? QString() : name)},
        {"slugorcontentbasename", slug.textOr(name)}};
    QString result;
    Index copied = 0;
    for (const auto& match : token.globalMatch(pattern)) {
        result += pattern.mid(copied, match.capturedStart() - copied) +
                  (match.captured(1).startsWith(u"sections") && match.captured(1) != u"sectionslug"
                       ? sliceOf(sections, match.captured(2))
                       : urlized(values.value(match.captured(1), sections.first())));
        copied = match.capturedEnd();
    }
    return result + pattern.mid(copied);
}

QString patternFor(const Layout& layout, const Source& source) {
    const Data& patterns = layout.setting(*source.language, "permalinks");
    const bool isSection = source.kind == Source::Branch;
    const QString section = layout.sectionOf(source).section(u'/', 0, 0).toLower();
    const QString key = section.isEmpty() ? u"/"_s : section;
    if (isSection)
        return section.isEmpty() ? QString() : patterns["section"][key].text;
    return patterns["page"][key].textOr(patterns[key].text);
}

} // namespace

QString dateOf(const Data& frontMatter) {
    return frontMatter["date"].textOr(frontMatter["publishdate"].textOr(frontMatter["lastmod"].text));
}

bool isPublished(const Layout& layout, const Source& source, const Data& frontMatter) {
    const Data& render = (frontMatter["build"] ? frontMatter["build"] : frontMatter["_build"])["render"];
    return !layout.isResource(source) && !frontMatter["headless"].truthOr(false) && render.truthOr(true) &&
           render.text != u"never" &&
           (!frontMatter["draft"].truthOr(false) || layout.settings.all["builddrafts"].truthOr(false));
}

QString permalinkOf(const Layout& layout, const Source& source, const Data& frontMatter) {
    const QString& prefix = source.language->prefix;
    if (const QString& url = frontMatter["url"].text; !url.isEmpty())
        return addressOf({url.startsWith(u'/') && !layout.isMultihost ? QString() : prefix,
                          filled(url, layout, source, frontMatter)});
    QString path = source.path();
    if (const QString pattern = patternFor(layout, source); !pattern.isEmpty())
        path = filled(pattern, layout, source, frontMatter);
    else if (const QString& slug = frontMatter["slug"].text; !slug.isEmpty() && source.kind != Source::Branch)
        path = folderOf(path) + u'/' + slug;
    path = addressOf({urlized(path)});
    const Data& ugly = layout.setting(*source.language, "uglyurls");
    if (source.kind != Source::Branch &&
        ugly[layout.sectionOf(source).section(u'/', 0, 0)].truthOr(ugly.truthOr(false)))
        path += u".html";
    return addressOf(
        {prefix, layout.settings.all["disablepathtolower"].truthOr(false) ? path : path.toLower()});
}

QStringList aliasesOf(const Source& source, const Data& frontMatter, const QString& permalink) {
    QStringList addresses;
    for (const QString& alias : frontMatter["aliases"].texts()) {
        addresses.append(addressFrom(folderOf(permalink), alias));
        // Newer versions put the language before it.
        if (alias.startsWith(u'/') && !isWithin(source.language->prefix, addresses.last()))
            addresses.append(addressOf({source.language->prefix, alias}));
    }
    return addresses;
}

} // namespace diglot::hugo
