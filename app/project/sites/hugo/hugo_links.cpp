// A link of Hugo's is an address, unless `ref` or a render hook finds a page's source by it.
#include "project/project.h"
#include "project/sites/hugo/hugo_site.h"
#include "project/sites/hugo/permalinks.h"
#include "project/sites/web_addresses.h"

namespace diglot {
namespace {

constexpr auto refMark = "/@ref/"_L1;

// What a file's name leaves of its path among the content.
QString withoutFileMarks(QString path, const SiteLanguages& languages) {
    if (hugo::isMarkdown(path) || path.endsWith(u".html"))
        path = withoutExtension(path);
    if (languages.named(extensionOf(path)))
        path = withoutExtension(path);
    return fileNameOf(path) == u"index" || fileNameOf(path) == u"_index" ? folderOf(path) : path;
}

} // namespace

QString HugoSite::servedFrom(const Project& project, const QString& page) const {
    const hugo::Source source = layout_.sourceOf(page);
    if (!source)
        return {};
    const QString address =
        hugo::permalinkOf(layout_, source, hugo::withLowerKeys(frontMatterOf(project, page)));
    return address.endsWith(u".html") || layout_.isResource(source) ? folderOf(address) : address;
}

QList<const SiteLanguage*> HugoSite::shownIn(const SiteLanguage& language) const {
    QList<const SiteLanguage*> shown{&language};
    for (const hugo::Mount& mount : layout_.contents) {
        const SiteLanguage* owner = languages_.named(layout_.sourceOf(mount.source).mount->language);
        if (mount.language == language.key && owner->key != language.key)
            shown.append(owner);
    }
    return shown;
}

// One in another format, or one that the build makes.
QString HugoSite::unlistedPageAt(const Project& project, const SiteLanguage& language,
                                 const QString& path) const {
    const QString generated = generatedAt(addressOf({language.prefix, path}));
    for (const hugo::Mount& mount : layout_.contents) {
        const QString stem = mount.fileFor(path);
        if (stem.isEmpty() || (mount.language != language.key && !layout_.suffixed.contains(language.key)))
            continue;
        const QString suffix = u'.' + language.key;
        for (const QString& name : {stem + "/_index", stem + "/index", stem}) {
            for (const QString& ending : {u".html"_s, suffix + ".html", u".adoc"_s, u".org"_s, u".rst"_s}) {
                if (project.files.isFile(name + ending))
                    return path.isEmpty() ? name + ending : generated;
            }
        }
        if (!path.contains(u'/') && project.files.isFolder(stem))
            return generated;
        for (QString above = stem; above.size() >= mount.source.size() && !above.isEmpty();
             above = folderOf(above)) {
            if (project.files.isFile(above + "/_content.gotmpl"))
                return generated;
        }
    }
    const bool isUnseen = std::ranges::any_of(layout_.unseenTargets, [&path](const QString& each) {
        return isWithin(withoutExtension(each), path);
    });
    return path.isEmpty() || isUnseen ? generated : QString();
}

QString HugoSite::pageWithPath(const Project& project, const SiteLanguage& language,
                               const QString& path) const {
    const QString plain = withoutFileMarks(path, languages_);
    for (const SiteLanguage* shown : shownIn(language)) {
        if (QString page = pageAt(project, referenceTo(*shown, u'/' + plain)); !page.isEmpty())
            return page;
    }
    return unlistedPageAt(project, language, plain);
}

// From the page's folder first, then from the top, and for `ref` by the bare name at last.
QString HugoSite::pageReferredTo(const Project& project, const QString& written, const hugo::Source& from,
                                 bool isRef) const {
    QStringList starts;
    if (!written.startsWith(u'/')) {
        // A leaf bundle counts as a file in the folder above, except for the path of another file.
        if (from.kind == hugo::Source::Leaf && !(hugo::isMarkdown(written) && written.startsWith(u"../")))
            starts << folderOf(from.path());
        if (from.kind != hugo::Source::Leaf || isRef || hugo::isMarkdown(written))
            starts << folderOf(from.name);
    }
    if (!written.startsWith(u'.'))
        starts << QString();
    for (const QString& start : std::as_const(starts)) {
        if (QString page = pageWithPath(project, *from.language, addressOf({start, written}));
            !page.isEmpty())
            return page;
    }
    const QString name = withoutFileMarks(addressOf({written}), languages_);
    return isRef && !written.startsWith(u'.') && !written.startsWith(u'/') && !name.contains(u'/')
               ? pageAt(project, referenceTo(*from.language, name))
               : QString();
}

QString HugoSite::contentFileAt(const Project& project, const SiteLanguage& language, const QString& path,
                                bool isShared) const {
    if (isPageFile(path) || extensionOf(path).isEmpty())
        return {};
    const QString suffixed = withoutExtension(path) + u'.' + language.key + u'.' + extensionOf(path);
    for (const bool isOwn : {true, false}) {
        for (const hugo::Mount& mount : layout_.contents) {
            for (const QString& name : {suffixed, path}) {
                QString file = mount.fileFor(name);
                if ((isOwn ? mount.language == language.key : isShared || name == suffixed) &&
                    !file.isEmpty() && project.files.isFile(file))
                    return file;
            }
        }
    }
    return {};
}

// A file of the page's bundle in any language, or one among the assets.
QString HugoSite::resourceNamed(const Project& project, const QString& written,
                                const hugo::Source& from) const {
    const QString file =
        from.kind == hugo::Source::Single || written.startsWith(u'/')
            ? QString()
            : contentFileAt(project, *from.language, addressOf({from.path(), written}), true);
    return file.isEmpty() && !written.startsWith(u"..")
               ? fileIn(project, {joinPath(folder, layout_.settings.all["assetdir"].textOr("assets"))},
                        written)
               : file;
}

// A bundle's files are published below its page, wherever that is.
QString HugoSite::bundleFileAt(const Project& project, const QString& address) const {
    for (QString above = folderOf(address); !above.isEmpty(); above = folderOf(above)) {
        const QString page = pageAt(project, above);
        const hugo::Source bundle = page.isEmpty() ? hugo::Source() : layout_.sourceOf(page);
        if (!bundle || bundle.kind == hugo::Source::Single)
            continue;
        const bool isShared =
            layout_.hooks.copiesBundleFiles || !layout_.hooks.resolvesImages || layout_.isMultihost;
        if (QString file = contentFileAt(project, *bundle.language,
                                         joinPath(bundle.path(), relativePath(above, address)), isShared);
            !file.isEmpty())
            return file;
    }
    return {};
}

QString HugoSite::servedAt(const Project& project, const QString& address) const {
    const SiteLanguage& language = languages_.ofAddress(address);
    const auto path = addressBelow(language.prefix, address);
    const QString route = fileNameOf(address) == u"index.html" ? folderOf(address) : address;
    if (QString page = pageAt(project, route); !page.isEmpty())
        return page;
    for (const hugo::Mount& mount : layout_.statics) {
        const QString name = layout_.isMultihost ? path.value_or(address) : address;
        for (const QString& file : {mount.fileFor(name), mount.fileFor(joinPath(name, "index.html"))}) {
            if (!file.isEmpty() && project.files.isFile(file))
                return file;
        }
    }
    if (QString file = bundleFileAt(project, address); !file.isEmpty())
        return file;
    // The home page is also sent on from the top, and from the default language's code.
    if (route.isEmpty() || route == languages_.all.first().key)
        return pageWithPath(project, languages_.all.first(), {});
    static const QRegularExpression built(
        R"((?:\A|/)(?:(?:index|sitemap|feed)\.(?:xml|json)|404\.html|robots\.txt|llms[\w-]*\.txt|page/\d+)\z|(?:\A|/)_print(?:/|\z))");
    if (isLeftOut(language) || route.contains(built))
        return generatedAt(address);
    if (!path)
        return {};
    for (const SiteLanguage* shown : shownIn(language).mid(1)) {
        if (QString page = pageAt(project, addressOf({shown->prefix, relativePath(language.prefix, route)}));
            !page.isEmpty())
            return page;
    }
    if (QString file = contentFileAt(project, language, *path, false); !file.isEmpty())
        return file;
    const Data& taxonomies = layout_.setting(language, "taxonomies");
    const QString top = path->section(u'/', 0, 0);
    if (taxonomies ? std::ranges::find(taxonomies.items, top, &Data::text) != taxonomies.items.end()
                   : top == u"tags" || top == u"categories")
        return generatedAt(address);
    return unlistedPageAt(project, language, relativePath(language.prefix, route));
}

QString HugoSite::authoredLink(const Project& project, const QString& written, const QString& page) const {
    const hugo::Source from = layout_.sourceOf(page);
    if (!from)
        return missing(project, joinPath(folderOf(page), "./" + written));
    const bool isRooted = written.startsWith(u'/');
    const QString address = isRooted && layout_.isMultihost
                                ? addressOf({from.language->prefix, written})
                                : addressFrom(addressOf({layout_.base, servedFrom(project, page)}), written);
    const auto onSite = addressBelow(layout_.base, address);
    // `baseURL` is often not where the site is served, and themes put it before a path.
    for (const QString& tried : {onSite.value_or(address), address}) {
        if (QString file = onSite || isRooted ? servedAt(project, tried) : QString(); !file.isEmpty())
            return file;
    }
    if ((!onSite && !hugo::isMarkdown(written)) || (!isRooted && layout_.isResource(from)))
        return generatedAt(address);
    return missing(project, isRooted ? joinPath(folder, "static/" + onSite.value_or(address))
                                     : joinPath(folderOf(page), written));
}

QString HugoSite::linkedFile(const Project& project, const QString& written, const QString& page) const {
    const hugo::Source from = layout_.sourceOf(page);
    if (from && written.startsWith(refMark)) {
        const QString name = written.mid(refMark.size());
        const QString found = name.isEmpty() ? page : pageReferredTo(project, name, from, true);
        return !found.isEmpty()
                   ? found
                   : missing(project, joinPath(name.startsWith(u'/') ? from.mount->source : folderOf(page),
                                               "./" + name));
    }
    if (from && layout_.hooks.resolvesLinks) {
        if (QString found = pageReferredTo(project, written, from, false); !found.isEmpty())
            return found;
        if (QString file = resourceNamed(project, written, from); !file.isEmpty())
            return file;
    }
    return authoredLink(project, written, page);
}

QString HugoSite::shownFile(const Project& project, const QString& written, const QString& page,
                            bool isAuthored) const {
    const hugo::Source from = layout_.sourceOf(page);
    if (QString file = from && !isAuthored && layout_.hooks.resolvesImages
                           ? resourceNamed(project, written, from)
                           : QString();
        !file.isEmpty())
        return file;
    QString served = authoredLink(project, written, page);
    const bool mayBeBeside = !isAuthored && layout_.hooks.hasOwnForImages && !written.startsWith(u'/');
    return mayBeBeside && !project.files.isFile(served) ? joinPath(folderOf(page), written) : served;
}

QString HugoSite::linkTo(const Project& project, const QString& target, const QString& page,
                         const QString& written) const {
    const hugo::Source to = layout_.sourceOf(target);
    const hugo::Source from = layout_.sourceOf(page);
    if (!to || !from || !hugo::isMarkdown(target)) {
        for (const hugo::Mount& mount : layout_.statics) {
            if (isWithin(mount.source, target))
                return u'/' + addressOf({layout_.base, mount.target, relativePath(mount.source, target)});
        }
        return {};
    }
    const bool isRef = written.startsWith(refMark);
    const QString manner = isRef ? written.mid(refMark.size()) : written;
    const QString name = hugo::isMarkdown(manner) ? to.name + u'.' + extensionOf(target) : to.path();
    const QString mark = isRef ? QString(refMark) : QString();
    const QStringList bySource{mark + spelledLike(manner, folderOf(from.name), name), mark + u'/' + name};
    if (isRef)
        return firstArriving(project, target, page, bySource);
    const QString address =
        hugo::permalinkOf(layout_, to, hugo::withLowerKeys(frontMatterOf(project, target)));
    const bool hasSlash =
        !address.endsWith(u".html") && (written.endsWith(u'/') || hugo::isMarkdown(written));
    const QString last = hasSlash ? u"x/"_s : u"x"_s;
    const QString base =
        written.startsWith(u'/') && !isWithin(layout_.base, addressOf({written})) ? QString() : layout_.base;
    const QString rooted = spelledLike(u'/' + last, {},
                                       layout_.isMultihost ? relativePath(to.language->prefix, address)
                                                           : addressOf({base, address}));
    QStringList links = hugo::isMarkdown(written) && layout_.hooks.resolvesLinks ? bySource : QStringList();
    if (!written.startsWith(u'/'))
        links << spelledLike(written.startsWith(u"./") ? "./" + last : last, servedFrom(project, page),
                             address);
    return firstArriving(project, target, page, links << rooted);
}

} // namespace diglot
