#include "features/translating/glossary_commands.h"

#include "bilingual/block_content.h"
#include "bilingual/terms/glossary_table.h"
#include "look/controls.h"
#include "workbench/applying.h"
#include "workbench/form_dialog.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace diglot {
namespace {

QStringList glossaryTitles() {
    return {Tr::tr("English"), Tr::tr("Chinese"), Tr::tr("Translations to avoid"), Tr::tr("Note")};
}

// It has no tab to be saved from, and the rules read it from the disk.
void saveGlossary(Workbench& window, const Result<WorkspaceEdit>& edit) {
    if (!applyEdit(window, edit) || edit->isEmpty())
        return;
    const QString path = edit->first().path;
    Buffers buffers = window.workspace()->modifiedBuffers();
    buffers.removeIf([&path](const auto& buffer) { return buffer->path() != path; });
    if (saveBuffers(window.widget(), buffers))
        window.say(Tr::tr("The glossary is saved in %1.").arg(path));
}

// That of the side which the writer is in counts first.
PerLanguage<QString> selectedTerms(Workbench& window) {
    constexpr Index longestTerm = 80;
    PerLanguage<QString> selected;
    const OpenPage* page = window.tabs().current();
    if (!page)
        return selected;
    for (const Language side : {otherLanguage(page->focus), page->focus}) {
        const DocumentEditor* editor = window.tabs().view().pane(side).editor();
        const QString words = editor ? editor->textCursor().selectedText().simplified() : QString();
        if (!words.isEmpty() && words.size() <= longestTerm)
            selected[countHan(words) > 0 ? Language::Chinese : Language::English] = words;
    }
    return selected;
}

class GlossaryGrid : public QTableWidget {
public:
    explicit GlossaryGrid(const QList<GlossaryTable::Line>& lines)
        : QTableWidget(0, int(glossaryTitles().size())) {
        setAccessibleName(Tr::tr("Glossary"));
        setHorizontalHeaderLabels(glossaryTitles());
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->hide();
        setTabKeyNavigation(false);
        setMinimumSize(760, 380);
        for (const GlossaryTable::Line& line : lines)
            append(line);
        setCurrentCell(0, 0);
    }

    void startTerm() {
        append({});
        setFocus();
        setCurrentCell(rowCount() - 1, 0);
        editItem(currentItem());
    }

    void removeTerm() {
        if (currentRow() >= 0 && !isRowHidden(currentRow()))
            removeRow(currentRow());
    }

    void showOnly(const QString& words) {
        for (int row = 0; row < rowCount(); ++row) {
            setRowHidden(row, std::ranges::none_of(lineAt(row).cells, [&words](const QString& cell) {
                             return cell.contains(words, Qt::CaseInsensitive);
                         }));
        }
    }

    QList<GlossaryTable::Line> lines() {
        // A cell that is still being typed in counts too.
        setCurrentItem(nullptr);
        QList<GlossaryTable::Line> all;
        for (int row = 0; row < rowCount(); ++row) {
            if (const GlossaryTable::Line line = lineAt(row);
                line.number >= 0 || line.cells != GlossaryTable::Cells())
                all.append(line);
        }
        return all;
    }

private:
    void append(const GlossaryTable::Line& line) {
        const int row = rowCount();
        insertRow(row);
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem(line.cells[column]));
        item(row, 0)->setData(Qt::UserRole, qlonglong(line.number));
    }

    GlossaryTable::Line lineAt(int row) const {
        GlossaryTable::Line line{{}, item(row, 0)->data(Qt::UserRole).toLongLong()};
        for (int column = 0; column < columnCount(); ++column)
            line.cells[column] = item(row, column)->text().trimmed();
        return line;
    }
};

} // namespace

void addToGlossary(Workbench& window) {
    const auto table = GlossaryTable::of(window.workspace()->snapshot());
    if (!table)
        return showFailure(window.widget(), Tr::tr("Could not read the glossary."), table.failure());
    const PerLanguage<QString> selected = selectedTerms(window);
    FormDialog dialog(
        window.widget(), Tr::tr("Add to Glossary"),
        Tr::tr(
            "The glossary is kept in %1. Put “|” between several translations, with the preferred one first.")
            .arg(table->path()));
    const QStringList titles = glossaryTitles();
    const std::array fields{dialog.addLine(titles[0], selected.english),
                            dialog.addLine(titles[1], selected.chinese), dialog.addLine(titles[2]),
                            dialog.addLine(titles[3])};
    if (!selected.english.isEmpty())
        QMetaObject::invokeMethod(
            fields[1], [field = fields[1]] { field->setFocus(); }, Qt::QueuedConnection);
    if (!dialog.run([&fields] { return !fields[0]->text().trimmed().isEmpty(); }))
        return;
    GlossaryTable::Cells term;
    std::ranges::transform(fields, term.begin(), &QLineEdit::text);
    // The file may have changed while the dialog was open.
    const auto now = GlossaryTable::of(window.workspace()->snapshot());
    saveGlossary(window, now ? now->editToAdd(term) : now.failure());
}

void editGlossary(Workbench& window) {
    const auto table = GlossaryTable::of(window.workspace()->snapshot());
    if (!table)
        return showFailure(window.widget(), Tr::tr("Could not read the glossary."), table.failure());
    FormDialog dialog(
        window.widget(), Tr::tr("Save"),
        Tr::tr(
            "The glossary is kept in %1. Put “|” between several translations, with the preferred one first.")
            .arg(table->path()));
    dialog.setWindowTitle(Tr::tr("Glossary"));
    QLineEdit* filter = dialog.add(newField(Tr::tr("Filter")));
    auto* grid = dialog.add(new GlossaryGrid(table->lines()));
    auto* add = new QPushButton(Tr::tr("&Add Term"));
    auto* remove = new QPushButton(Tr::tr("&Remove Term"));
    dialog.add(new QWidget)->setLayout(newRow({add, remove, new QWidget}, 2));
    add->setAutoDefault(false);
    remove->setAutoDefault(false);
    QObject::connect(filter, &QLineEdit::textChanged, grid, &GlossaryGrid::showOnly);
    QObject::connect(add, &QPushButton::clicked, grid, &GlossaryGrid::startTerm);
    QObject::connect(remove, &QPushButton::clicked, grid, &GlossaryGrid::removeTerm);
    // After a refusal the dialog comes back, with all that was typed.
    while (dialog.run([] { return true; })) {
        const auto edit = table->editTo(grid->lines());
        if (edit)
            return saveGlossary(window, edit);
        showFailure(window.widget(), Tr::tr("Could not make the change."), edit.failure());
    }
}

} // namespace diglot
