#pragma once

#include "text/language.h"
#include "text/result.h"

#include <QHash>
#include <QMap>
#include <QStringList>
#include <QVariantMap>

namespace diglot {

/// A repository's habits, as data. The presets are in `resources/dialects`.
struct Dialect {
    static QStringList presetNames();
    static Dialect preset(const QString& name);
    /// The preset with the most of its signs among `signs`, which counts each one's uses.
    static Dialect detect(const QHash<QString, int>& signs);

    /// Takes in the tables `snippets`, `sections` and `habits` of a preset or a settings file.
    void extend(const QVariantMap& tables);
    /// The role of the part of an API description that has this title, such as `returns`, or empty.
    QString roleOfTitle(QStringView title) const;
    QString titleOfRole(const QString& role, Language language) const;

    QString name;
    /// What marks a page as written this way: an element's name and text, as in `title:参数`.
    QStringList signs;
    /// Whether a heading such as `step(closure=None)` describes a method of the class above it.
    bool methodsAreHeadings = false;
    /// By keys such as `entry.args`.
    QMap<QString, QString> snippets;
    /// The titles of each role, the usual ones first.
    QMap<QString, QStringList> sections;
    QHash<QString, QString> rolesByTitle;
    QMap<QString, QString> habits;
};

/// The file of the writer's own snippets, which need not exist.
QString userSnippetsFile();
Result<QVariantMap> readUserSnippets();

} // namespace diglot
