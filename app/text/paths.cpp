#include "text/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace diglot {

QString folderOf(const QString& path) {
    return path.left(std::max<Index>(path.lastIndexOf(u'/'), 0));
}

QString fileNameOf(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString withoutExtension(const QString& path) {
    const Index dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') + 1 ? path.left(dot) : path;
}

QString extensionOf(const QString& path) {
    return path.mid(withoutExtension(path).size() + 1).toLower();
}

QString joinPath(const QString& folder, const QString& path) {
    const QString joined =
        QDir::cleanPath(folder.isEmpty() || path.startsWith(u'/') ? path : folder + u'/' + path);
    return joined == u"." ? QString() : joined;
}

bool isWithin(const QString& folder, const QString& path) {
    return folder.isEmpty() ||
           (path.startsWith(folder) &&
            (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/'));
}

QString relativePath(const QString& fromFolder, const QString& path) {
    const auto from = QStringView(fromFolder).tokenize(u'/', Qt::SkipEmptyParts);
    const auto to = QStringView(path).tokenize(u'/', Qt::SkipEmptyParts);
    auto [up, down] = std::ranges::mismatch(from, to);
    QString relative;
    relative.reserve(fromFolder.size() + path.size());
    for (; up != from.end(); ++up)
        relative += u"../";
    for (; down != to.end(); ++down)
        relative.append(*down).append(u'/');
    relative.chop(1);
    return relative;
}

QRegularExpression pathPattern(const QString& pattern) {
    static const QRegularExpression part(R"(\*\*/|\*\*|[*?]|\[(!?)([^\]\[\\/^]+)\]|.)");
    static const QHash<QString, QString> wildcards{
        {"**/", "(?:.*/)?"}, {"**", ".*"}, {"*", "[^/]*"}, {"?", "[^/]"}};
    QString expression;
    for (const auto& match : part.globalMatch(pattern)) {
        const QString set = (match.capturedLength(1) > 0 ? "[^/" : "[") + match.captured(2) + u']';
        // A file may also have such brackets in its name.
        const QString literal = QRegularExpression::escape(match.captured());
        expression += match.hasCaptured(2) && QRegularExpression(set).isValid()
                          ? "(?:" + set + u'|' + literal + u')'
                          : wildcards.value(match.captured(), literal);
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression));
}

} // namespace diglot
