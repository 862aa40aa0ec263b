#include "panels/translation_panel.h"

#include "assist/copying/counterpart_text.h"
#include "look/controls.h"
#include "look/hinted_tree.h"
#include "panels/diff_view.h"
#include "project/unfinished_marks.h"
#include "text/line_index.h"
#include "text/paths.h"
#include "text/word_diff.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTextBrowser>
#include <QToolButton>

namespace diglot {
namespace {

QString diffHtml(const QString& before, const QString& after) {
    QString html;
    for (const auto& [side, text] : diffWords(before.simplified(), after.simplified())) {
        const QString style =
            side == DiffPiece::Removed
                ? "text-decoration:line-through;background:" + washOf(Tone::Danger).name(QColor::HexArgb)
                : "background:" + washOf(Tone::Good).name(QColor::HexArgb);
        html += side == DiffPiece::Both ? text.toHtmlEscaped()
                                        : "<span style='" + style + "'>" + text.toHtmlEscaped() + "</span>";
    }
    return "<p>" + html + "</p>";
}

QString heading(const QString& text) {
    return "<p><b>" + text.toHtmlEscaped() + "</b></p>";
}

QString muted(const QString& text) {
    return "<p style='color:" + colourOf(Tone::Muted).name() + "'>" + text.toHtmlEscaped() + "</p>";
}

QString action(const QString& link, const QString& text) {
    return "<p><a href='" + link + "'>" + text.toHtmlEscaped() + "</a></p>";
}

QString lagsHtml(const Project& project, const PageReport& report, const BlockAt& block) {
    QString html;
    for (const Lag& lag : report.findings.staleness.lags) {
        const AlignedPart& part = report.findings.parts[lag.part];
        const Language leader = otherLanguage(lag.behind);
        // Text that was added is also shown at the block after which it belongs.
        const bool isHere = lag.blocks[block.language].contains({block.block, block.block + 1}) ||
                            (lag.blocks[block.language].isEmpty() && block.language == lag.behind &&
                             part.counterpartOf(leader, lag.blocks[leader].begin).end ==
                                 part.rangeOf(lag.behind, {block.block, block.block + 1}).end);
        if (&part == block.part && isHere)
            html += heading(Tr::tr("What changed in %1").arg(languageName(leader))) +
                    muted(reasonFor(lag, project)) + diffHtml(lag.before, lag.after);
    }
    return html;
}

} // namespace

TranslationPanel::TranslationPanel(QWidget* parent)
    : QWidget(parent), view_(new QTextBrowser),
      job_(BackgroundJob::Urgency::Project, [this] { return prepareSearch(); }) {
    view_->setObjectName("translationHelp");
    view_->setAccessibleName(Tr::tr("Translation"));
    view_->setOpenLinks(false);
    view_->setMinimumHeight(40);
    view_->setFrameShape(QFrame::NoFrame);
    view_->document()->setDocumentMargin(panelMargin);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    buttons_ = newRow({});
    buttons_->setContentsMargins(smallGap, 2, panelMargin, 2);
    buttons_->addWidget(summary_ = newNote(), 1);
    summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    layout->addLayout(buttons_);
    layout->addWidget(view_);
    connect(view_, &QTextBrowser::anchorClicked, this, &TranslationPanel::follow);
    showBlock({}, {});
}

void TranslationPanel::offer(QAction* action) {
    buttons_->insertWidget(buttons_->count() - 1, newActionButton(action));
}

void TranslationPanel::showEvent(QShowEvent*) {
    searchIfShown();
}

void TranslationPanel::searchIfShown() {
    if (isVisible() && !query_.range.isEmpty() && workspace_ && workspace_->project().isScanned)
        job_.request();
}

void TranslationPanel::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    memory_.reset();
    connect(workspace, &Workspace::scanned, this, [this] { hasProjectChanged_ = true; });
}

void TranslationPanel::showBlock(const PageReport& report, const BlockAt& block) {
    const Index behind = report.findings.staleness.lags.size();
    const Link* link = block ? block.part->linkOf(block.language, block.block) : nullptr;
    const bool isAlone = block && block.part->lacksCounterpart(block.language, block.block);
    stateHtml_ = block ? lagsHtml(workspace_->project(), report, block) : QString();
    insertion_ = isAlone ? offeredCounterpart(workspace_->project(), report.reading, block) : Changes();
    if (isAlone)
        stateHtml_ +=
            heading(Tr::tr("This text has no counterpart in %1.")
                        .arg(languageName(otherLanguage(block.language)))) +
            action(
                "insert:",
                Tr::tr("Insert it in %1, to be translated").arg(languageName(otherLanguage(block.language))));
    summary_->setText(behind > 0 ? Tr::tr("Blocks behind: %1").arg(behind) : QString());
    Query query;
    if (link && block.part->blocks[block.language][block.block].isProse()) {
        const Language other = otherLanguage(block.language);
        const QString& text = block.part->texts[block.language];
        const Range range = wordingRange(*block.part, block.language, (*link)[block.language]);
        const QStringView line = lineAt(text, range.begin).of(text);
        query = {other,
                 wordingRange(*block.part, other, (*link)[other]).of(block.part->texts[other]).toString(),
                 block.part->documents[block.language],
                 range,
                 range.of(text).toString(),
                 leadingSpace(line) +
                     QString(line.trimmed().startsWith(u"- ")                                           ? 2
                             : block.part->blocks[block.language][block.block].type == Block::Parameter ? 4
                                                                                                        : 0,
                             u' ')};
    }
    if (query.source != query_.source)
        matches_.clear();
    if (std::exchange(query_, query) != query)
        searchIfShown();
    rebuild();
}

BackgroundJob::Work TranslationPanel::prepareSearch() {
    // Reading the whole project again is not worth it after every save.
    constexpr int leastAgeMilliseconds = 60'000;
    if (hasProjectChanged_ && memory_ && memoryAge_.hasExpired(leastAgeMilliseconds))
        memory_.reset();
    if (!memory_) {
        hasProjectChanged_ = false;
        memoryAge_.start();
    }
    return [this, known = memory_, project = workspace_->project(), query = query_,
            workspace = workspace_](const Progress& progress) {
        const auto memory =
            known ? known
                  : std::make_shared<const TranslationMemory>(TranslationMemory::of(project, progress));
        return [this, memory, query, workspace,
                matches = memory->find(query.language, query.source, query.present)] {
            memory_ = workspace == workspace_ ? memory : nullptr;
            matches_ = query.source == query_.source ? matches : matches_;
            rebuild();
        };
    };
}

void TranslationPanel::rebuild() {
    QString html;
    for (Index number = 0; number < matches_.size(); ++number) {
        const auto& [pair, alike] = matches_[number];
        html += (number == 0 ? heading(Tr::tr("Translated elsewhere")) : u"<hr>"_s) +
                muted(u"%1% · %2"_s.arg(int(alike * 100)).arg(fileNameOf(pair.page))) +
                diffHtml(pair.text[query_.language], query_.source) + "<p>" +
                pair.text[otherLanguage(query_.language)].toHtmlEscaped() + "</p>" +
                action(u"use:%1"_s.arg(number), Tr::tr("Use this translation"));
    }
    const QString original = !stateHtml_.isEmpty() || query_.source.isEmpty()
                                 ? stateHtml_
                                 : heading(Tr::tr("This block in %1").arg(languageName(query_.language))) +
                                       "<p>" + query_.source.toHtmlEscaped() + "</p>";
    if (html.isEmpty() && !query_.source.isEmpty())
        html = muted(job_.isRunning() ? Tr::tr("Looking for similar text…")
                                      : Tr::tr("No similar text has been translated elsewhere."));
    html =
        original.isEmpty()
            ? muted(Tr::tr(
                  "For the block at the cursor, this shows what changed in the other language, and how similar text was translated elsewhere."))
            : "<table width='100%'><tr><td width='50%' style='padding-right:16px'>" + original + "</td><td>" +
                  html + "</td></tr></table>";
    if (view_->property("html") != html) {
        view_->setProperty("html", html);
        view_->setHtml(html);
    }
}

void TranslationPanel::follow(const QUrl& link) {
    if (link.scheme() == u"insert")
        emit changesRequested(insertion_);
    else
        emit changesRequested({{query_.document,
                                {{query_.range, matches_.value(link.path().toInt())
                                                    .pair.text[otherLanguage(query_.language)]
                                                    .replace(u'\n', u'\n' + query_.indent)}}}});
}

} // namespace diglot
