// Adds what a notebook stores beside its text: outputs, attachments, and what its metadata hides.

#include "containers/notebooks/notebook_file.h"
#include "markup/notebook/notebook_reader.h"
#include "resolve/notebook_pictures.h"
#include "resolve/steps.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot::resolving {
namespace {

using namespace notebook;

/// How much of a cell, or of one of its parts, a reader gets to see.
enum class Sight : quint8 { Shown, Folded, Removed };

QStringView withoutDelimiters(QStringView formula) {
    for (const auto& [opening, closing] : {std::pair<QStringView, QStringView>{u"$$", u"$$"},
                                           {u"$", u"$"},
                                           {u"\\[", u"\\]"},
                                           {u"\\(", u"\\)"}}) {
        if (formula.size() > 2 * opening.size() && formula.startsWith(opening) && formula.endsWith(closing))
            return formula.sliced(opening.size()).chopped(closing.size());
    }
    return formula;
}

class CellShower {
public:
    CellShower(Job& job, const NotebookFile& file) : job_(job), file_(file) {
        // Where the site names neither generator, both ways of hiding count.
        const bool usesNbsphinx = job.settings().mentioned.contains("nbsphinx");
        heedsTags_ = usesMystNb(job.settings()) || !usesNbsphinx;
        heedsNbsphinx_ = usesNbsphinx || !usesMystNb(job.settings());
        QList<CellType> types;
        visit(std::as_const(job.tree().root), [&types](const Node& node) {
            if (const auto type = borderType(node))
                types.append(*type);
        });
        hasSameCells_ = std::ranges::equal(types, file.cells, {}, {}, &StoredCell::type);
    }

    void run() {
        show(job_.tree().root);
        if (seen_.isEmpty())
            return;
        job_.result.texts.insert(outputsName, seen_);
        job_.result.texts.insert(outputPlacesName, places_);
    }

private:
    void show(Node& parent) {
        Nodes shown;
        for (Node& node : parent.children) {
            if (borderType(node)) {
                ++number_;
                display_ = hasSameCells_ ? &file_.displayOf(number_) : &nothing_;
            } else if (node.kind == Kind::Section) {
                shown += showSection(std::move(node));
            } else if (isWholeCell(node)) {
                if (!hasSameCells_)
                    display_ = &displayOfSame(node);
                shown += inSight(node.kind == Kind::Raw ? rawCell(node) : codeCell(node), "cell", node);
            } else if (node.kind == Kind::Title) {
                shown.append(std::move(node));
            } else {
                showAttachments(node);
                shown += inSight({node}, "cell", node);
            }
        }
        parent.children = shown;
    }

    // The cells under a removed heading stay.
    Nodes showSection(Node section) {
        const bool isRemoved = sightOf("cell") == Sight::Removed;
        if (isRemoved)
            note("heading removed");
        showAttachments(section.children.first());
        show(section);
        return isRemoved ? section.children.sliced(1) : Nodes{section};
    }

    // An earlier text of the page is shown with the outputs of the code that is still there.
    const CellDisplay& displayOfSame(const Node& cell) {
        if (bySource_.isEmpty()) {
            for (Index number = file_.cells.size() - 1; number >= 0; --number)
                bySource_.insert(file_.cells[number].source.value_or(QString()).trimmed(), number);
        }
        const Index number = bySource_.value(cell.text.trimmed(), -1);
        return number < 0 ? nothing_ : file_.displayOf(number);
    }

    Sight sightOf(const QString& part) const {
        if ((heedsNbsphinx_ && display_->isHiddenFromNbsphinx) ||
            (heedsTags_ && display_->tags.contains("remove-" + part)))
            return Sight::Removed;
        return heedsTags_ && display_->tags.contains("hide-" + part) ? Sight::Folded : Sight::Shown;
    }

    Nodes inSight(const Nodes& nodes, const QString& part, const Node& cell) {
        // MyST-NB folds only code.
        const Sight sight = sightOf(part);
        if (nodes.isEmpty() || sight == Sight::Shown ||
            (sight == Sight::Folded && cell.kind != Kind::LiteralBlock))
            return nodes;
        note(part + (sight == Sight::Removed ? " removed" : " folded"));
        if (sight == Sight::Removed)
            return {};
        const PerLanguage<QString> title = part == u"output"
                                               ? PerLanguage<QString>{"显示输出", "Show the output"}
                                               : PerLanguage<QString>{"显示代码", "Show the code"};
        Node dropdown(Kind::Dropdown, cell.place);
        dropdown.add(Kind::Title, title[job_.language()]);
        dropdown.children += nodes;
        return {dropdown};
    }

    Nodes codeCell(Node code) {
        if (code.get("language") == u"python" && !file_.language.isEmpty())
            code.set("language", file_.language);
        Nodes outputs;
        if (sightOf("cell") != Sight::Removed && sightOf("output") != Sight::Removed) {
            for (const Output& output : display_->outputs)
                outputs += outputNodes(output, code.place);
        }
        return inSight({code.addClass("cell-input")}, "input", code) + inSight(outputs, "output", code);
    }

    Nodes rawCell(Node raw) {
        const QString& format = display_->rawFormat;
        if (!format.isEmpty())
            note(format);
        if (format == u"text/markdown")
            return markdownAt(raw.place, raw.text);
        const bool isHtml = format == u"text/html" || (format.isEmpty() && heedsNbsphinx_);
        return isHtml ? Nodes{raw.set("format", "html")} : Nodes();
    }

    Nodes outputNodes(const Output& output, Place place) {
        if ((output.form == Output::Stdout && sightOf("stdout") == Sight::Removed) ||
            (output.form == Output::Stderr && sightOf("stderr") == Sight::Removed) ||
            (output.text.isEmpty() && output.picture.isEmpty() && !output.isCut))
            return {};
        note(output.digest);
        const bool fits = output.text.size() <= room_;
        Node box(Kind::Container, place);
        box.addClass(output.form == Output::Stderr || output.form == Output::Error ? "cell-output stderr"
                                                                                   : "cell-output");
        if (fits && (!output.text.isEmpty() || !output.picture.isEmpty())) {
            room_ -= output.text.size();
            box.children = contentOf(output, place);
        }
        if (output.isCut || !fits) {
            const PerLanguage<QString> words{"输出过长，未能全部显示。",
                                             "This output is too long to be shown in full."};
            box.add(Kind::Paragraph, words[job_.language()]).addClass("legend");
        }
        return {box};
    }

    Nodes contentOf(const Output& output, Place place) {
        switch (output.form) {
        case Output::Html:
            return {Node(Kind::Raw, place, output.text).set("format", "html")};
        case Output::Markdown:
            return markdownAt(place, output.text);
        case Output::Latex:
            // It may also be words with formulas among them.
            if (const QStringView formula = withoutDelimiters(QStringView(output.text).trimmed());
                !formula.contains(u'$'))
                return {Node(Kind::MathBlock, place, formula.trimmed().toString()).set("nowrap")};
            return markdownAt(place, output.text);
        case Output::Svg:
        case Output::Picture:
            return {Node(Kind::Image, place).set("uri", addressOf(output)).set("width", output.width)};
        default:
            return {Node(Kind::LiteralBlock, place, output.text).set("language", "text")};
        }
    }

    Nodes markdownAt(Place place, const QString& text) const {
        ReadOptions options;
        options.settings = settingsInCells(job_.settings());
        Node root = readDocument("output.md", text, options).root;
        visit(root, [place](Node& node) { node.place = place; });
        return root.children;
    }

    // A drawing is never a file of its own, where its scripts could run.
    QString addressOf(const Output& picture) const {
        return picture.form == Output::Svg ? picture.text
                                           : storedPictureScheme + picturePath(file_.path, picture);
    }

    QString attachmentAt(const QString& written) {
        const QString name = QUrl::fromPercentEncoding(written.toUtf8());
        const auto* holder = display_;
        for (Index cell = 0;
             !hasSameCells_ && cell < file_.cells.size() && !holder->attachments.contains(name); ++cell)
            holder = &file_.displayOf(cell);
        const auto picture = holder->attachments.constFind(name);
        if (picture == holder->attachments.cend())
            return {};
        if (sightOf("cell") != Sight::Removed)
            note(picture->digest);
        return addressOf(*picture);
    }

    void showAttachments(Node& block) {
        static const QRegularExpression inHtml(R"((?<=src="|src=')attachment:([^"'<>]+))");
        const auto mayShow = [](const Node& node) {
            return node.kind == Kind::Image || node.kind == Kind::Raw;
        };
        visitWanted(block, mayShow, [this](Node& node) {
            QList<Edit> edits;
            for (const auto& match : inHtml.globalMatch(node.text)) {
                if (const QString address = attachmentAt(match.captured(1)); !address.isEmpty())
                    edits.append({{match.capturedStart(), match.capturedEnd()}, address.toHtmlEscaped()});
            }
            node.text = withEdits(node.text, edits);
            const QString uri = node.get("uri");
            if (!uri.startsWith(u"attachment:"))
                return;
            if (const QString address = attachmentAt(uri.section(u':', 1)); !address.isEmpty())
                node.set("uri", address);
            else
                job_.tree().report(
                    "image", Severity::Warning, node.place,
                    Tr::tr("This cell has no attachment named “%1”.").arg(uri.section(u':', 1)));
        });
    }

    void note(const QString& what) {
        seen_ += what + u'\n';
        places_ += QString::number(number_) + u'\n';
    }

    Job& job_;
    const NotebookFile& file_;
    bool heedsTags_, heedsNbsphinx_;
    /// False when the tree is of another text than the file's, such as the one that was approved.
    bool hasSameCells_;
    const CellDisplay nothing_;
    const CellDisplay* display_ = &nothing_;
    Index number_ = -1;
    QHash<QString, Index> bySource_;
    Index room_ = maxPageOutputSize;
    /// All that a reader sees and that the cells' text does not say, and the cell of each.
    QString seen_, places_;
};

} // namespace

void showOutputs(Job& job) {
    const QString path = job.tree().documents.first().path;
    const auto text = job.project.files.text(path);
    if (const auto file = text ? NotebookFile::of(path, *text) : text.failure())
        CellShower(job, **file).run();
}

} // namespace diglot::resolving
