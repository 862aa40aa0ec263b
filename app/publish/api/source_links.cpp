#include "publish/api/source_links.h"

#include "render/html.h"
#include "resolve/steps.h"
#include "storage/git_repository.h"
#include "storage/text_file.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {

struct SourceLinks::Repository {
    explicit Repository(const QString& folder) : git(folder) {
        // A name, a password and a port are left out, so that no token is published.
        static const QRegularExpression remote(
            R"(\A(?:(?:https?|ssh|git)://(?:[^/]*@)?([\w.-]+)(?::\d+)?/|(?:[^/:]*@)?([\w.-]+):/?)((?:[\w.-]+/)+[\w.-]+?)(?:\.git)?/?\z)");
        static const QHash<QString, QString> views{{"github.com", "blob"},         {"gitee.com", "blob"},
                                                   {"gitcode.com", "blob"},        {"gitlab.com", "-/blob"},
                                                   {"codeberg.org", "src/commit"}, {"bitbucket.org", "src"}};
        const auto match = remote.match(git.originUrl());
        const QString host = QString(match.captured(1) + match.captured(2)).toLower();
        if (views.contains(host))
            url = u"https://%1/%2/%3/%4/"_s.arg(host, match.captured(3), views[host],
                                                QString::fromLatin1(git.head()));
        lineMark = host == u"bitbucket.org" ? "#lines-" : "#L";
    }

    GitRepository git;
    /// That of its top folder in the current commit. Empty if the host is unknown.
    QString url;
    QString lineMark;
};

SourceLinks::File SourceLinks::fileOf(const python::Module& module, python::Library& library) {
    const QString folder = library.packageOf(module.path).value_or(folderOf(module.path));
    auto& repository = repositories_[folder];
    if (!repository)
        repository = std::make_shared<const Repository>(library.files().absolute(folder));
    const QString path = relativePath(folder, module.path);
    const auto bytes = repository->url.isEmpty() ? Failure() : repository->git.fileAt("HEAD", path);
    if (!bytes)
        return {};
    const auto committed = TextFile::decode(*bytes, path);
    return {repository->url + urlEncoded(joinPath(repository->git.prefix(), path)), repository->lineMark,
            committed && committed->text() == module.text ? std::optional(LineIndex(module.text))
                                                          : std::nullopt};
}

QString SourceLinks::urlOf(const python::Symbol& symbol, python::Library& library) {
    const std::lock_guard lock(mutex_);
    if (!files_.contains(symbol.module->path))
        files_.insert(symbol.module->path, fileOf(*symbol.module, library));
    const File& file = files_[symbol.module->path];
    return file.lines ? file.url + file.lineMark +
                            QString::number(file.lines->lineOf(symbol.definition->extent.begin) + 1)
                      : file.url;
}

void SourceLinks::addTo(Node& root, python::Library& library) {
    const auto urlFor = [&](const Node& node) {
        const python::Symbol symbol = node.kind == Kind::Object && node.get("domain") == u"py"
                                          ? library.find(node.children.first().get("fullname"))
                                          : python::Symbol();
        return symbol && symbol.definition->hasKeyword() ? urlOf(symbol, library) : QString();
    };
    // Most pages get no link, and their trees then stay shared.
    bool hasAny = false;
    visit(std::as_const(root), [&](const Node& node) { hasAny = hasAny || !urlFor(node).isEmpty(); });
    if (!hasAny)
        return;
    resolving::visitWanted(root, resolving::isOfKind(Kind::Object), [&](Node& object) {
        if (const QString url = urlFor(object); !url.isEmpty())
            object.children.first().set("source", url);
    });
}

} // namespace diglot
