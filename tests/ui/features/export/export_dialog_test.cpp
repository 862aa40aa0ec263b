#include "features/export/export_dialog.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QDesktopServices>
#include <QTest>

using namespace diglot;
using test::waitUntil;
using test::Writer;

namespace {

/// The dialog on a project of two pages, which it may export though they are not approved.
struct Exporter {
    Exporter() { writer.open(); }

    void show() {
        dialog = new ExportDialog(*writer.window.workspace(), {}, {}, &writer.window);
        dialog->show();
        for (QCheckBox* box : dialog->findChildren<QCheckBox*>())
            box->setChecked(box->text().contains("not approved"));
    }
    void choose(const QString& format) const {
        for (QComboBox* box : dialog->findChildren<QComboBox*>())
            box->setCurrentText(format);
    }
    QLineEdit& folder() const { return *dialog->findChild<QLineEdit*>(Qt::FindDirectChildrenOnly); }
    QString label(const char* name) const { return dialog->findChild<QLabel*>(name)->text(); }
    QString outcome() const {
        return waitUntil([this] { return !label("exportOutcome").isEmpty(); }) ? label("exportOutcome")
                                                                               : "no end";
    }

    Writer writer{"//- a.md\nOne.\n//- b.md\nTwo.\n"};
    const QString site = writer.folder.path() + "-site";
    ExportDialog* dialog = nullptr;
};

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT
signals:
    void opened(const QUrl& url);

private slots:
    void oneClickOpensTheResult() {
        Exporter exporter;
        exporter.show();
        QUrl opened;
        connect(this, &ExportDialogTest::opened, exporter.dialog,
                [&opened](const QUrl& url) { opened = url; });
        QDesktopServices::setUrlHandler("file", this, "opened");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        exporter.writer.click("Export");
        QCOMPARE(exporter.outcome(), "Pages exported: 2. Left out: 0.");
        exporter.writer.click("Open the Result");
        QCOMPARE(opened.toLocalFile(), exporter.site + "/index.html");
    }

    void eachProjectKeepsTheChoicesOfItsLastExport() {
        Exporter exporter, other;
        const auto choicesIn = [](const Exporter& each) {
            const ExportDialog dialog(*each.writer.window.workspace(), {}, {}, nullptr);
            QStringList choices;
            for (const QComboBox* box : dialog.findChildren<QComboBox*>())
                choices.append(box->currentText());
            for (const QCheckBox* box : dialog.findChildren<QCheckBox*>())
                choices.append(box->isChecked() ? "on" : "off");
            return choices.join(", ") + ", " + QString::number(dialog.findChild<QSpinBox*>()->value());
        };
        exporter.show();
        exporter.choose("Source files");
        exporter.choose("English");
        exporter.dialog->findChild<QSpinBox*>()->setValue(7);
        exporter.writer.click("Export");
        QCOMPARE(exporter.outcome(), "Pages exported: 2. Left out: 0.");
        QCOMPARE(choicesIn(exporter), "Source files, Whole project, English, on, off, 7");
        QCOMPARE(choicesIn(other), "Site, Whole project, Both, off, off, 10");
    }

    void eachFormatHasAFolderOfItsOwn() {
        Exporter exporter;
        exporter.show();
        QCOMPARE(exporter.folder().text(), exporter.site);
        exporter.choose("PDF");
        QCOMPARE(exporter.folder().text(), exporter.writer.folder.path() + "-pdf");
        exporter.choose("Source files");
        QCOMPARE(exporter.folder().text(), exporter.writer.folder.path() + "-sources");
        const QString chosen = exporter.writer.folder.path() + "-mine";
        exporter.folder().setText(chosen);
        exporter.choose("Site");
        QCOMPARE(exporter.folder().text(), chosen);
        exporter.writer.click("Export");
        QCOMPARE(exporter.outcome(), "Pages exported: 2. Left out: 0.");
        exporter.choose("PDF");
        QCOMPARE(exporter.folder().text(), exporter.writer.folder.path() + "-pdf");
        exporter.choose("Site");
        QCOMPARE(exporter.folder().text(), chosen);
    }

    void aFolderWithAnotherFormatIsNotSuggested() {
        Exporter exporter;
        QVERIFY(exportProject(exporter.writer.window.workspace()->project(),
                              {exporter.site, true, ExportFormat::Sources}));
        exporter.show();
        QCOMPARE(exporter.folder().text(), exporter.site + "-2");
    }

    void anEarlierExportIsNamedAndGoesOnlyAfterAYes() {
        Exporter exporter;
        QVERIFY(exportProject(exporter.writer.window.workspace()->project(), {exporter.site, true}));
        exporter.show();
        exporter.choose("PDF");
        QCOMPARE(exporter.label("exportReplaces"), "");
        exporter.folder().setText(exporter.site);
        QVERIFY(exporter.label("exportReplaces").startsWith("This folder holds a site"));
        exporter.writer.willAnswer(QMessageBox::Cancel);
        exporter.writer.click("Export");
        QVERIFY(exporter.writer.lastQuestion.contains("a site") &&
                exporter.writer.lastQuestion.contains("Pages: 2."));
        QCOMPARE(exporter.outcome(), "Approved pages: 0");
        exporter.writer.willAnswer(QMessageBox::Yes);
        exporter.writer.click("Export");
        QCOMPARE(exporter.outcome(), "Pages exported: 2. Left out: 0.");
        QVERIFY(!QFile::exists(exporter.site + "/index.html"));
        QVERIFY(exporter.label("exportReplaces").startsWith("This folder holds a PDF (book-en.pdf)"));
    }

    void cancelStopsAPdfWhileItIsLaidOut() {
        Exporter exporter;
        exporter.show();
        exporter.choose("PDF");
        exporter.writer.click("Export");
        QVERIFY(waitUntil(
            [&] { return exporter.dialog->findChild<QProgressBar*>()->format().startsWith("Laying out"); }));
        exporter.writer.click("Cancel");
        QCOMPARE(exporter.outcome(), "Nothing was exported. The export was cancelled.");
        QVERIFY(!QFile::exists(exporter.folder().text()));
    }
};

DIGLOT_SUITE(ExportDialogTest)
#include "export_dialog_test.moc"
