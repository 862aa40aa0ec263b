#pragma once

#include "project/sites/site_navigation.h"
#include "resolve/project_links.h"
#include "support/folder.h"

#include <QTest>

#include <random>

// What the tests of all Markdown sites ask of one.

namespace diglot::test {

inline QString pagesAt(const QString& names) {
    QString files;
    for (const QString& name : names.split(u' '))
        files += "//- " + name + "\n# Title\n";
    return files;
}

struct TriedSite {
    explicit TriedSite(const QString& files)
        : folder(files), project(Project::open(folder.path()).scanned()) {}

    /// Each page as `CHINESE|ENGLISH`.
    QString pairs() const {
        QStringList found;
        for (const Page& page : project.pages.all)
            found.append(page.files.chinese + u'|' + page.files.english);
        return found.join(u' ');
    }

    /// The file that a link reaches, or else "built" or "dead".
    QString reached(const QString& page, const QString& url, Destination::Use use = Destination::Link) const {
        const QString path = Destination::of(project, url, page, use).path;
        return project.files.isFile(path)                 ? path
               : project.sites.of(page).mayGenerate(path) ? u"built"_s
                                                          : u"dead"_s;
    }

    /// Those of the links, each a path and what it should reach, that reach something else.
    QStringList wrongLinks(const QString& page, const QList<std::pair<QString, QString>>& links,
                           Destination::Use use = Destination::Link) const {
        QStringList wrong;
        for (const auto& [url, wanted] : links) {
            if (const QString found = reached(page, url, use); found != wanted)
                wrong.append(url + " reaches " + found);
        }
        return wrong;
    }

    /// The links between published pages that are made in one of the manners, and do not arrive.
    QStringList strayingLinks(const QStringList& manners) const {
        QStringList pages = project.pages.facts.keys();
        pages.removeIf([this](const QString& page) {
            return project.sites.of(page)
                .addressesOf(page, project.pages.facts.value(page).frontMatter)
                .isEmpty();
        });
        QStringList wrong = pages.size() > 1 ? QStringList() : QStringList{"no pages"};
        for (const QString& from : std::as_const(pages)) {
            for (const QString& to : std::as_const(pages)) {
                if (project.pages.languageOf(from) != project.pages.languageOf(to))
                    continue;
                for (const QString& manner : manners) {
                    if (const QString made = project.sites.of(from).linkTo(project, to, from, manner);
                        reached(from, made) != to)
                        wrong.append(from + " to " + to + " as " + made);
                }
            }
        }
        return wrong;
    }

    static QString outlineOf(const QList<NavigationItem>& items) {
        QStringList parts;
        for (const NavigationItem& item : items)
            parts.append(item.title + fileNameOf(item.page) +
                         (item.items.isEmpty() ? "" : u'(' + outlineOf(item.items) + u')'));
        return parts.join(u' ');
    }
    QString outline(Language language) const { return outlineOf(siteNavigation(project, language)); }

    QString text(const QString& path) const { return *project.files.text(path); }
    /// A file's text once the navigation has followed the moves.
    QString textAfter(const QString& path, const QList<std::pair<QString, QString>>& moves) const {
        return withEdits(text(path), navigationChangesFor(project, moves).value(path));
    }

    /// A damaged version of the file with which `page` is no longer listed. Empty if it always is.
    QByteArray fatalDamage(const QString& path, const QString& page) const {
        std::mt19937 random(7); // NOLINT(cert-msc51-cpp,cert-msc32-c)
        const QByteArray whole = folder.read(path);
        const QByteArray signs = "[]{}():,'\"`/.=\n";
        for (int round = 0; round < 60; ++round) {
            QByteArray damaged = whole;
            const auto at = Index(random() % whole.size());
            const auto size = Index(random() % 12);
            damaged.replace(at, size, signs.mid(Index(random() % signs.size()), 1));
            folder.write(path, damaged);
            const Project opened = Project::open(folder.path()).scanned();
            std::ignore = siteNavigation(opened, Language::Chinese);
            std::ignore =
                navigationChangesFor(opened, {{{}, folderOf(page) + "/new.md"}, {page, page + ".md"}});
            if (Destination::of(opened, "../nowhere/", page).isExternal || !opened.pages.of(page))
                return damaged;
        }
        return {};
    }

    Folder folder;
    Project project;
};

} // namespace diglot::test
