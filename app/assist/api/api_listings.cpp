#include "assist/api/api_listings.h"

#include "project/sites/toctrees.h"
#include "project/unfinished_marks.h"
#include "resolve/project_links.h"
#include "resolve/resolve.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

/// A line or row that lists a sibling, and the one that would list the new page in the same way.
struct Mention {
    QString sibling;
    Range lines;
    QString copy;
};

class ListingEditor {
public:
    ListingEditor(const Project& project, const ApiPlacement& placement, QString englishPath, QString summary)
        : project_(project), placement_(placement), paths_{placement.path, std::move(englishPath)},
          summary_(std::move(summary)) {
        for (const Page& page : placement.siblings) {
            for (const QString& key : {page.files.chinese, page.files.english, page.entries.first().name,
                                       normalizedName(firstLabelOf(project, page.key()))})
                siblings_.insert(key, page);
        }
        siblings_.remove(QString());
    }

    bool mayList(const QString& path, const PageFacts& facts) const {
        const bool isNear = isWithin(folderOf(path), placement_.path) && facts.entries.isEmpty();
        return isNear || !facts.summarized.isEmpty() ||
               std::ranges::find(facts.landmarks, Landmark::Listed, &Landmark::type) != facts.landmarks.end();
    }

    std::optional<Edit> editOf(const QString& path, const QString& text) {
        path_ = path;
        text_ = text;
        mentions_.clear();
        isListed_ = false;
        const Tree tree = readInProject(project_, path, text);
        visit(tree.root, [this](const Node& node) {
            for (const Node& child : node.place.document == 0 ? node.children : Nodes()) {
                if (child.kind == Kind::ListedName)
                    readLine(node, child);
                else if (child.kind == Kind::Row)
                    readRow(child);
            }
        });
        if (mentions_.isEmpty() || isListed_)
            return {};
        const auto key = [](const Mention& each) { return each.sibling.toLower(); };
        std::ranges::stable_sort(mentions_, {}, key);
        const auto later = std::ranges::upper_bound(mentions_, placement_.name.toLower(), {}, key);
        if (later == mentions_.begin())
            return Edit{{later->lines.begin, later->lines.begin}, later->copy + u'\n'};
        return Edit{{(later - 1)->lines.end, (later - 1)->lines.end}, u'\n' + (later - 1)->copy};
    }

private:
    Range linesOf(const Node& node) const {
        return {lineAt(text_, node.place.range.begin).begin, lineAt(text_, node.place.range.end).end};
    }

    void readLine(const Node& list, const Node& line) {
        const QString target = line.get("target");
        QString listed = QString(target).remove(u'~');
        QString written = target.left(target.lastIndexOf(u'.') + 1) + placement_.name.section(u'.', -1);
        if (list.kind == Kind::Toctree) {
            const Landmark landmark = listedLandmark(list, line);
            const QString pattern = targetPath(target, path_, project_.sites.docsRootOf(path_));
            isListed_ |= pathPattern(pattern).match(withoutExtension(paths_.chinese)).hasMatch() ||
                         pattern == paths_.chinese;
            listed = landmark.isPattern ? QString() : listedPages(project_, path_, landmark).value(0);
            const QString own = paths_[project_.pages.languageOf(listed)];
            written = own.isEmpty()
                          ? own
                          : relativePath(folderOf(path_),
                                         listed.endsWith(fileNameOf(target)) ? own : withoutExtension(own));
        } else {
            listed = siblings_.contains(listed) || list.get("module").isEmpty()
                         ? listed
                         : list.get("module") + u'.' + listed;
            isListed_ |= placement_.name == listed || placement_.name == list.get("module") + u'.' + listed;
            if (listed.section(u'.', 0, -2) != placement_.name.section(u'.', 0, -2))
                written = placement_.name;
        }
        if (siblings_.contains(listed) && !written.isEmpty())
            mentions_.append({siblings_[listed].entries.first().name, linesOf(line),
                              leadingSpace(linesOf(line).of(text_)) + written});
    }

    // A row whose first cell links to a sibling is copied, with the new summary in its last cell.
    void readRow(const Node& row) {
        QString key;
        visit(row.children.first(), [&](const Node& node) {
            if (node.kind == Kind::CrossReference)
                key = siblings_.contains(node.get("reftarget")) ? node.get("reftarget")
                                                                : normalizedName(node.get("reftarget"));
            else if (node.kind == Kind::Reference)
                key = Destination::of(project_, node.get("refuri"), path_).path;
        });
        isListed_ |= !key.isEmpty() && (key == placement_.name || key == normalizedName(placement_.label) ||
                                        key == placement_.path);
        const Range lines = linesOf(row);
        const QStringView source = lines.of(text_).trimmed();
        // The borders of a drawn table would have to move.
        const bool isDrawn = formatOf(path_) != Format::Markdown && !source.startsWith(u'"') &&
                             !source.startsWith(u"* ") && !source.contains(u',');
        const Nodes& last = row.children.last().children;
        if (!siblings_.contains(key) || isDrawn || last.isEmpty())
            return;
        const Page sibling = siblings_[key];
        const QString name = sibling.entries.first().name;
        const Index cut = row.children.size() > 1 ? last.first().place.range.begin : lines.end;
        QString copy = Range{lines.begin, cut}.of(text_).toString();
        if (const QString label = firstLabelOf(project_, sibling.key()); !label.isEmpty())
            copy.replace(label, QChar(QChar::Null));
        copy.replace(name, placement_.name)
            .replace(QRegularExpression("(?<![\\w])" + QRegularExpression::escape(name.section(u'.', -1)) +
                                        "(?=_cn\\b|\\b)(?!\\.[a-zA-Z_]\\w*\\.)"),
                     placement_.name.section(u'.', -1))
            .replace(QChar(QChar::Null), placement_.label);
        if (cut < lines.end) {
            const QString mark = project_.pages.languageOf(path_) == Language::Chinese
                                     ? untranslatedMark(Language::Chinese) + u' '
                                     : QString();
            copy += (summary_.isEmpty() ? undescribedMark(project_.pages.languageOf(path_))
                                        : QString(mark + summary_.simplified().remove(u'"').remove(u'|'))) +
                    Range{last.last().place.range.end, lines.end}.of(text_);
        }
        mentions_.append({name, lines, copy});
    }

    const Project& project_;
    const ApiPlacement& placement_;
    const PerLanguage<QString> paths_;
    const QString summary_;
    /// By their paths, names and labels.
    QHash<QString, Page> siblings_;
    QString path_, text_;
    QList<Mention> mentions_;
    bool isListed_ = false;
};

} // namespace

Changes enteredInListings(const Project& project, const ApiPlacement& placement, const QString& englishPath,
                          const QString& summary) {
    ListingEditor editor(project, placement, englishPath, summary);
    Changes changes;
    for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
        const auto text =
            isEditablePageFile(path) && editor.mayList(path, facts) ? project.files.text(path) : Failure();
        if (const auto edit = text ? editor.editOf(path, *text) : std::nullopt)
            changes[path].append(*edit);
    }
    return changes;
}

} // namespace diglot
