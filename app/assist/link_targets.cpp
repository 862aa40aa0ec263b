#include "assist/link_targets.h"

#include "project/toctrees.h"
#include "text/line_index.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

const QRegularExpression roleUse(R"([:{](?:py:)?([a-z]+)[:}]`(?:[^`<]*<)?[~.]?([^`<>]+?)(?:\(\))?>?`)");

QRegularExpressionMatch matchAround(const QRegularExpression& pattern, const QString& text, Index cursor) {
    const Range line = lineAt(text, cursor);
    for (const auto& match : pattern.globalMatch(line.of(text).toString())) {
        if (Range{match.capturedStart(), match.capturedEnd()}.touches(cursor - line.begin))
            return match;
    }
    return {};
}

Index definitionOffset(const Project& project, const ReferenceIndex::Target& target) {
    const QString name = QRegularExpression::escape(target.referent.type == Referent::Object
                                                        ? target.referent.name.section(u'.', -1)
                                                        : target.referent.name);
    const QRegularExpression definition(
        uR"(^\s*\K(?:\.\. _%1:|\(%1\)=|\.\. [\w:]+:: +(?:[\w.]*\.)?%1\b|%1(?:\(|$)))"_s.arg(name),
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    const auto text = project.files.text(target.document);
    return text ? std::max<Index>(definition.match(*text).capturedStart(), 0) : 0;
}

std::optional<LinkTarget> fileTarget(const SnippetSite& site, const QString& written) {
    const Project& project = site.project;
    const QString from = Address::parse(site.address).path;
    const QString path = targetPath(written, from, project.docsRootOf(from));
    const QString page = pageNamed(project, path);
    if (written.isEmpty() ||
        (page.isEmpty() && (formatOf(path) == Format::Other || !project.files.isFile(path))))
        return {};
    return LinkTarget{page.isEmpty() ? path : page, project.facts.value(page).title};
}

} // namespace

std::optional<Referent::Type> referentTypeOf(const QString& role) {
    if (role == u"ref" || role == u"numref")
        return Referent::Label;
    if (role == u"term")
        return Referent::Term;
    if (QStringList{"func", "class", "meth", "attr", "obj", "mod", "exc", "data"}.contains(role))
        return Referent::Object;
    return {};
}

std::optional<LinkTarget> linkTargetAt(const SnippetSite& site) {
    static const QRegularExpression file(
        R"((?|\[[^\]]*\]\(([^)#\s]+)[^)]*\)|.*include:: +(.+)|\A\s+(?:.*<)?([^\s<>]+)>?\z))");
    const auto use = matchAround(roleUse, site.text, site.cursor);
    const auto type = referentTypeOf(use.captured(1));
    if (!type)
        return fileTarget(site, use.hasMatch()
                                    ? use.captured(2)
                                    : QUrl::fromPercentEncoding(
                                          matchAround(file, site.text, site.cursor).captured(1).toUtf8()));
    const bool isObject = type == Referent::Object;
    const QString name = isObject ? use.captured(2) : normalizedName(use.captured(2));
    if (const auto* target = site.project.index.find(*type, name, site.address, site.language, isObject))
        return LinkTarget{target->document,
                          target->referent.title.isEmpty() ? target->referent.name : target->referent.title,
                          definitionOffset(site.project, *target)};
    python::Library library = site.project.library();
    if (const python::Symbol symbol = isObject ? library.find(name) : python::Symbol())
        return LinkTarget{symbol.address(), name};
    return {};
}

QString labelAt(const QString& text, Index cursor) {
    static const QRegularExpression definition(R"(\A\s*(?|\.\. _([^:`]+):|\(([^()]+)\)=)\s*\z)");
    const auto use = matchAround(roleUse, text, cursor);
    return referentTypeOf(use.captured(1)) == Referent::Label
               ? use.captured(2)
               : matchAround(definition, text, cursor).captured(1);
}

QString usesOfLabel(const QString& label) {
    return uR"(^\s*\.\. _\K%1(?=:\s*$)|^\(\K%1(?=\)=)|^\s*:name: +\K%1$|[:{](?:num)?ref[:}]`(?:[^`<]*<)?\K%1(?=>?`)|\]\(#?\K%1(?=\))|(?<![\w`.-])(?:`\K%1(?=`_(?!\w))|\K%1(?=_(?:>`_|(?![\w`>])))))"_s
        .arg(QRegularExpression::escape(label));
}

} // namespace diglot
