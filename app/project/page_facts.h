#pragma once

#include "markup/sphinx_settings.h"
#include "project/landmarks.h"
#include "project/page.h"
#include "storage/project_files.h"

namespace diglot {

/// Something that another page can refer to.
struct Referent {
    enum Type : quint8 { Label, Object, Term };

    Type type;
    QString name;
    QString anchor;
    QString title;
};

QList<Referent> referentsOf(const Node& root);

/// What the project needs to know of one page file. It is kept until the file changes.
struct PageFacts {
    static PageFacts read(const ProjectFiles& files, const QString& path,
                          const SphinxSettings& settings = {});

    FileStamp stamp;
    std::optional<Failure> failure;
    QString title;
    /// The language of its prose, if it has any.
    std::optional<Language> language;
    bool hasProse = false;
    bool hasChinese = false;
    size_t textHash = 0;
    QList<Entry> entries;
    /// The objects whose docstrings it asks for.
    QStringList autodocNames;
    /// Whether it says nothing besides those.
    bool isStub = false;
    QList<Referent> referents;
    QList<Landmark> landmarks;
    QSet<QString> unknownNames;
    QHash<QString, int> habits;
};

bool isPageFile(const QString& path);
/// False for Python, and for a notebook and other formats that are listed but not edited.
bool isEditablePageFile(const QString& path);

} // namespace diglot
