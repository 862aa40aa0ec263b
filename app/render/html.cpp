#include "render/html.h"

#include "render/element_writer.h"
#include "render/sanitizer.h"

#include <QFile>
#include <QUrl>

namespace diglot {
namespace {

int elementsOpenedBy(const Node& node) {
    int count = node.kind == Kind::Raw ? openElementCount(node.text) : 0;
    // In MDX the tag of a block may share its line with text.
    if (node.kind == Kind::Paragraph) {
        for (const Node& child : node.children)
            count += child.has("block") ? openElementCount(child.text) : 0;
    }
    return count;
}

/// Lays a tree out as a flat run of blocks. Sections and object bodies are opened up, so that typing in a
/// long class replaces one paragraph and not the class.
class Flattener {
public:
    explicit Flattener(const RenderSettings& settings) : settings_(settings) {}

    void addChildren(const Node& parent, int level, int depth) {
        for (const Node& node : parent.children) {
            // The body of an object is under the condition of its signature.
            if (depth == 0)
                isConditional_ = node.has("conditional");
            if (node.kind == Kind::Section) {
                writer(node, depth).writeHeading(node, level + 1);
                finishUnlessOpen();
                addChildren(node, level + 1, depth);
            } else if (node.kind == Kind::Object) {
                writer(node, depth).writeSignatures(node);
                finishUnlessOpen();
                addChildren(node.children.last(), level,
                            node.children.last().children.isEmpty() ? depth : depth + 1);
            } else if (node.kind != Kind::Title) {
                writer(node, depth).write(node);
                // Markdown may stand between the start and end tags of authored HTML.
                openElements_ = std::max(openElements_ + elementsOpenedBy(node), 0);
                finishUnlessOpen();
            }
        }
    }

    void addDecoration(const Node& root, Kind part) {
        const Node* decoration = root.child(Kind::Decoration);
        if (const Node* node = decoration ? decoration->child(part) : nullptr) {
            isConditional_ = false;
            writer(*node, 0).write(*node);
            finishUnlessOpen();
        }
    }

    QList<HtmlBlock> finish() {
        openElements_ = 0;
        finishUnlessOpen();
        return blocks_;
    }

private:
    ElementWriter& writer(const Node& node, int depth) {
        if (!writer_) {
            first_ = &node;
            writer_.emplace(settings_);
            depth_ = depth;
        }
        return *writer_;
    }

    void finishUnlessOpen() {
        if (openElements_ > 0 || !writer_)
            return;
        HtmlBlock block = writer_->finish();
        writer_.reset();
        if (block.html.isEmpty())
            return;
        block.html = u"<div class=\"block depth-%1%2\">"_s.arg(std::min(depth_, 3))
                         .arg(isConditional_ ? " conditional" : "") +
                     block.html + "</div>";
        block.place = first_->place;
        block.objectName =
            first_->kind == Kind::Object ? first_->children.first().get("fullname") : QString();
        blocks_.append(block);
    }

    const RenderSettings& settings_;
    QList<HtmlBlock> blocks_;
    std::optional<ElementWriter> writer_;
    const Node* first_ = nullptr;
    int depth_ = 0;
    bool isConditional_ = false;
    int openElements_ = 0;
};

QList<HtmlBlock> render(const RenderSettings& settings) {
    Flattener flattener(settings);
    flattener.addDecoration(settings.tree.root, Kind::Header);
    flattener.addChildren(settings.tree.root, 0, 0);
    flattener.addDecoration(settings.tree.root, Kind::Footer);
    return flattener.finish();
}

} // namespace

QList<HtmlBlock> renderBlocks(const Project& project, const Tree& tree, Language language,
                              const LinkPolicy& links, SourceMarks marks) {
    return render({project, tree, language, links, marks == SourceMarks::Written});
}

QString renderBody(const Project& project, const Tree& tree, Language language, const LinkPolicy& links) {
    QString html;
    for (const HtmlBlock& block : render({project, tree, language, links, false}))
        html += block.html + u'\n';
    return html;
}

QString urlEncoded(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text, "/"));
}

QString resourceText(const QString& path) {
    QFile file(":/" + path);
    return QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

} // namespace diglot
