#include "project/sites/docusaurus/routes.h"

#include "project/sites/web_addresses.h"
#include "text/paths.h"

namespace diglot::docusaurus {
namespace {

QString withoutNumbers(const Content& content, const QString& path, const Data& frontMatter) {
    if (!content.readsNumberPrefixes || !frontMatter["parse_number_prefixes"].truthOr(true))
        return path;
    QStringList names = path.split(u'/');
    for (QString& name : names)
        name = NumberedName::of(name).name;
    return names.join(u'/');
}

QRegularExpressionMatch matchDated(const QString& name) {
    static const QRegularExpression dated(R"(\A(.*)(\d{4})[-/](\d\d?)[-/](\d\d?)[-/]?(.*)\z)");
    return dated.match(name);
}

QString docSlugOf(const Content& content, const QString& name, const Data& frontMatter) {
    const QString folder = withoutNumbers(content, folderOf(name), frontMatter) + u'/';
    if (const QString& slug = frontMatter["slug"].text; !slug.isEmpty())
        return slug.startsWith(u'/') ? slug : folder + slug;
    return isFolderIndex(name) ? folder : docIdOf(content, name, frontMatter);
}

QString postSlugOf(const QString& name) {
    const QString stem = withoutExtension(name);
    const QString text = stem.endsWith(u"/index") ? folderOf(stem) : stem;
    const auto match = matchDated(text);
    return !match.hasMatch() ? text
                             : QStringList{match.captured(2), match.captured(3), match.captured(4),
                                           match.captured(1) + match.captured(5)}
                                   .join(u'/');
}

} // namespace

NumberedName NumberedName::of(const QString& name) {
    // A date or a version is no such number.
    static const QRegularExpression numbered(R"(\A(\d++)(?![-_.]\d)\s*+[-_.]++\s*+(?=[^-_.]))");
    const auto match = numbered.match(name);
    return match.hasMatch() ? NumberedName{name.mid(match.capturedEnd()), match.captured(1).toDouble()}
                            : NumberedName{name};
}

bool isPartial(const QString& name) {
    return name.startsWith(u'_') || name.contains(u"/_");
}

bool isFolderIndex(const QString& name) {
    const QString stem = withoutExtension(fileNameOf(name)).toLower();
    return stem == u"index" || stem == u"readme" || stem == fileNameOf(folderOf(name)).toLower();
}

QString docIdOf(const Content& content, const QString& name, const Data& frontMatter) {
    const QString plain = withoutNumbers(content, withoutExtension(name), frontMatter);
    return joinPath(folderOf(plain), frontMatter["id"].textOr(fileNameOf(plain)));
}

QString dateInName(const QString& name) {
    const auto match = matchDated(name);
    const auto part = [&match](int number) { return match.captured(number).rightJustified(2, u'0'); };
    return match.hasMatch() ? part(2) + u'-' + part(3) + u'-' + part(4) : QString();
}

Route Route::of(const Content& content, const QString& name, const Data& frontMatter) {
    QString slug = frontMatter["slug"].text;
    if (content.kind == Content::Docs)
        slug = docSlugOf(content, name, frontMatter);
    else if (slug.isEmpty() && content.kind == Content::Blog)
        slug = postSlugOf(name);
    else if (slug.isEmpty())
        slug =
            withoutExtension(fileNameOf(name)) == u"index" ? folderOf(name) + u'/' : withoutExtension(name);
    return {addressOf({content.route, addressOf({slug})}), slug.endsWith(u'/')};
}

} // namespace diglot::docusaurus
