#include "resolve/originals.h"

#include "containers/catalogues/translated_tree.h"
#include "project/translations/translation_cache.h"
#include "resolve/api_messages.h"
#include "text/line_diff.h"
#include "text/paths.h"
#include "text/tr.h"

namespace diglot {
namespace {

using Original = std::shared_ptr<const OriginalPage>;

bool mayHideMessages(const Node& root) {
    bool found = false;
    visit(root, [&found](const Node& node) {
        found |= node.kind == Kind::Unknown || node.has("missing") || node.has("incomplete") ||
                 (node.kind == Kind::SystemMessage && node.has("source"));
    });
    return found;
}

Result<OriginalPage> derive(const Project& project, const QString& path, TranslationCache::Stamps& stamps) {
    const Site& site = project.sites.of(path);
    QHash<QString, QString> texts;
    const auto readFile = [&](const QString& file) {
        stamps.insert(file, project.files.stamp(file));
        const auto text = project.files.text(file);
        texts.insert(file, text ? *text : QString());
        return text;
    };
    const auto text = readFile(path);
    if (!text)
        return text.failure();
    python::Library library = project.library();
    resolving::Job job{project,
                       library,
                       {readDocument(path, *text,
                                     {true, project.sites.docsRootOf(path), readFile, site.markup,
                                      resolving::findPythonObject, false, true})}};
    job.keepsMessages = true;
    resolving::expandApi(job);
    if (const QString refusal = refusalOf(job.tree()); !refusal.isEmpty() || !job.hasRoom())
        return Failure{path, refusal.isEmpty() ? Tr::tr("The page is too large to be translated.") : refusal};
    const QList<DocumentId> documents = job.tree().documents;
    QHash<int, QString> sources = job.docstrings;
    for (int number = 0; number < documents.size(); ++number) {
        if (documents[number].part)
            stamps.insert(documents[number].path, project.files.stamp(documents[number].path));
        else
            sources.insert(number, texts.value(documents[number].path));
    }
    const resolving::ApiMessages api = resolving::ApiMessages::of(job, sources);
    const auto locate = [&](int document, Index line) {
        const QString file = relativePath(site.folder, documents.value(document).part ||
                                                               texts.contains(documents.value(document).path)
                                                           ? documents[document].path
                                                           : path);
        return file + (api.names.contains(document) ? ":docstring of " + api.names[document] : QString()) +
               u':' + QString::number(line);
    };
    const bool hasUnseenText = mayHideMessages(job.tree().root);
    OriginalPage page =
        OriginalPage::of(std::move(job.tree()), sources, site.catalogueLayout.additionalTargets, locate);
    for (const auto& [id, document] : api.labels)
        page.labels.append({id, MessageForm::Plain, {}, locate(document, 1)});
    page.location = relativePath(site.folder, path);
    // Sphinx's quickstart builds into "build/gettext" beside "source", or else into "_build/gettext" within.
    page.locationPrefix = fileNameOf(site.folder) == u"source" ? "../../source/" : "../../";
    page.notesLocations = site.catalogueLayout.notesLocations;
    page.objects = api.objects;
    page.hasUnseenText = hasUnseenText;
    return page;
}

QString linesOf(const QList<Message>& messages) {
    QString lines;
    for (const Message& message : messages)
        lines += QString(message.id).replace(u'\n', u' ') + u'\n';
    return lines;
}

// Where as many messages came as went, each stands for the one in its place, however little they share.
void noteEarlier(QList<Message>& now, const QList<Message>& saved) {
    QSet<QString> known;
    for (const Message& message : saved)
        known.insert(message.id);
    for (const Hunk& hunk : diffLines(linesOf(saved), linesOf(now))) {
        for (Index at = 0; hunk.before.size() == hunk.after.size() && at < hunk.after.size() &&
                           hunk.after.begin + at < now.size();
             ++at) {
            Message& message = now[hunk.after.begin + at];
            if (!known.contains(message.id))
                message.earlier = saved.value(hunk.before.begin + at).id;
        }
    }
}

} // namespace

Result<Original> originalOf(const Project& project, const QString& path) {
    if (Original known = project.translationCache->originalOf(project.files, path))
        return known;
    TranslationCache::Stamps stamps;
    auto page = derive(project, path, stamps);
    if (!page)
        return page.failure();
    if (std::ranges::any_of(stamps.keys(), [&project](const QString& file) {
            return project.files.unsaved().contains(file);
        })) {
        Project saved = project;
        saved.files.setUnsaved({});
        TranslationCache::Stamps unused;
        if (const auto before = derive(saved, path, unused))
            noteEarlier(page->messages, before->messages);
    }
    Original original = std::make_shared<const OriginalPage>(std::move(*page));
    project.translationCache->keep(path, original, stamps);
    return original;
}

Result<std::shared_ptr<const Catalogue>> catalogueOf(const Project& project, const QString& path,
                                                     const QString& text) {
    const auto scanned = project.pages.catalogues.value(path).content;
    if (scanned && *scanned && ((*scanned)->text.isSharedWith(text) || (*scanned)->text == text))
        return scanned;
    return project.translationCache->catalogueOf(path, text);
}

Result<Translation> translationOf(const Project& project, const DocumentId& id) {
    const auto text = project.textOf(id.path);
    const auto catalogue = text ? catalogueOf(project, id.path, *text) : text.failure();
    const auto original = catalogue ? originalOf(project, id.original) : catalogue.failure();
    return original ? Result(Translation::of(*original, *catalogue)) : original.failure();
}

Tree readTranslation(const Project& project, const DocumentId& id, const Translation& translation) {
    return treeOf(translation, id,
                  {true, project.sites.docsRootOf(id.original), {}, project.siteOf(id).markup});
}

} // namespace diglot
