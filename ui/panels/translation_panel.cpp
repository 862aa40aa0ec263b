#include "panels/translation_panel.h"

#include "look/controls.h"
#include "panels/translation_html.h"
#include "text/paths.h"
#include "workspace/translating/suggestions.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QTextBrowser>
#include <QToolButton>

namespace diglot {
namespace {

QString shareDone(const WordTally& words) {
    return Tr::tr("%1 of %2 words").arg(QLocale().toString(words.done()), QLocale().toString(words.all));
}

QString wordsLeft(const QString& name, const WordTally& words) {
    return Tr::tr("%1: %2 words are missing, %3 behind and %4 drafted.")
        .arg(name, QLocale().toString(words.missing), QLocale().toString(words.behind),
             QLocale().toString(words.drafted));
}

bool haveOneSource(const std::optional<BlockInHand>& one, const std::optional<BlockInHand>& other) {
    return one && other && one->source == other->source && one->language == other->language;
}

} // namespace

TranslationPanel::TranslationPanel(QWidget* parent)
    : QWidget(parent), view_(new QTextBrowser), buttons_(newRow({})), progress_(newNote()),
      pageJob_(BackgroundJob::Urgency::Page, [this] { return preparePage(); }),
      surveyJob_(BackgroundJob::Urgency::Project, [this] { return prepareSurvey(); }),
      searchJob_(BackgroundJob::Urgency::Project, [this] { return prepareSearch(); }) {
    view_->setObjectName("translationHelp");
    view_->setAccessibleName(Tr::tr("Translation"));
    view_->setOpenLinks(false);
    view_->setMinimumHeight(40);
    view_->setFrameShape(QFrame::NoFrame);
    view_->document()->setDocumentMargin(panelMargin);
    view_->document()->setDefaultStyleSheet("p { margin: 0 0 4px 0 } a { text-decoration: none }");
    progress_->setObjectName("translationProgress");
    progress_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    buttons_->setContentsMargins(smallGap, 2, panelMargin, 2);
    buttons_->addWidget(progress_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(buttons_);
    layout->addWidget(view_);
    connect(view_, &QTextBrowser::anchorClicked, this, &TranslationPanel::follow);
}

void TranslationPanel::offer(QAction* action, const QString& text) {
    buttons_->insertWidget(buttons_->count() - 1, newActionButton(action, {}, text));
}

void TranslationPanel::showEvent(QShowEvent*) {
    showHelp();
    surveyIfShown();
}

void TranslationPanel::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    surveyor_ = std::make_shared<TranslationSurveyor>();
    survey_.reset();
    surveyJob_.cancel();
    for (const auto signal : {&Workspace::statusesChanged, &Workspace::loaded})
        connect(workspace, signal, this, &TranslationPanel::surveyIfShown);
}

void TranslationPanel::setReport(const PageReport& report) {
    supersede(latest_, report);
    pageJob_.request();
}

void TranslationPanel::setCaret(const Caret& caret) {
    caret_ = caret;
    // The caret is of the latest text.
    if (!pageJob_.isRunning())
        takeUpBlock();
}

void TranslationPanel::surveyIfShown() {
    if (isVisible() && workspace_ && workspace_->isLoaded())
        surveyJob_.request();
}

BackgroundJob::Work TranslationPanel::preparePage() {
    const bool hasPage = workspace_ && !latest_.reading.page.key().isEmpty();
    return [this, report = latest_,
            project = hasPage ? std::optional(workspace_->snapshot()) : std::nullopt](const Progress&) {
        const auto glossary = project ? Glossary::of(*project) : Glossary();
        return [this, report, glossary = glossary ? *glossary : Glossary(),
                work = project ? PageWork::of(*project, report.reading, report.findings.parts,
                                              report.findings.staleness)
                               : PageWork()] {
            supersede(report_, report);
            supersede(work_, work);
            glossary_ = glossary;
            showProgress();
            takeUpBlock();
        };
    };
}

BackgroundJob::Work TranslationPanel::prepareSurvey() {
    return [this, surveyor = surveyor_, project = workspace_->snapshot()](const Progress& progress) {
        return [this, surveyor, survey = surveyor->surveyOf(project, progress)] {
            if (!survey || surveyor != surveyor_)
                return;
            supersede(survey_, survey);
            showProgress();
            searchJob_.request();
        };
    };
}

BackgroundJob::Work TranslationPanel::prepareSearch() {
    return [this, hand = hand_, survey = survey_](const Progress&) {
        return [this, hand,
                matches = hand && survey ? std::optional(matchesFor(survey->memory, *hand)) : std::nullopt] {
            if (haveOneSource(hand, hand_)) {
                matches_ = matches;
                showHelp();
            }
        };
    };
}

void TranslationPanel::takeUpBlock() {
    const QList<AlignedPart>& parts = report_.findings.parts;
    const auto fresh = BlockInHand::at(report_.reading, parts, work_, caret_);
    const Reading* reading =
        hand_ && hand_->document == caret_.document ? report_.reading.find(hand_->document) : nullptr;
    std::optional<BlockInHand> held;
    if (reading)
        held = hand_->following(reading->text);
    const bool isBeingTyped =
        held && held->range.touches(caret_.selection.begin) && (isTypedIn_ || held->text != hand_->text);
    isTypedIn_ = isBeingTyped;
    if (isBeingTyped && !haveOneSource(held, fresh)) {
        hand_ = held;
    } else {
        const bool isSameSource = haveOneSource(hand_, fresh);
        const bool needsSearch = fresh && (!isSameSource || hand_->present() != fresh->present() ||
                                           hand_->sourceOffset != fresh->sourceOffset);
        hand_ = fresh;
        changesHtml_ = workspace_
                           ? lagsHtml(workspace_->project(), parts, report_.findings.staleness,
                                      blockAt(parts, caret_.document, caret_.selection.begin, caret_.beside))
                           : QString();
        if (!isSameSource)
            matches_.reset();
        if (needsSearch && isVisible())
            searchJob_.request();
    }
    showHelp();
}

void TranslationPanel::showProgress() {
    QStringList shares, details;
    const auto add = [&](const QString& name, const WordTally& words) {
        if (words.all == 0)
            return;
        shares.append(Tr::tr("%1: %2").arg(name, shareDone(words)));
        details.append(wordsLeft(name, words));
    };
    add(Tr::tr("This page"), WordTally::of(work_));
    add(Tr::tr("The project"), survey_ ? survey_->words : WordTally());
    progress_->setText(shares.join("  ·  "));
    progress_->setToolTip(details.join(u'\n'));
}

QString TranslationPanel::commandHtml(const QString& id, const QString& text) const {
    const QString key = findCommand_(id)->shortcut().toString(QKeySequence::NativeText);
    return linkHtml("command:" + id, key.isEmpty() ? text : Tr::tr("%1 (%2)").arg(text, key));
}

QString TranslationPanel::stateHtml() const {
    const QString language = languageName(hand_->language);
    const auto state = [](Tone tone, const QString& text, const QStringList& commands) {
        return "<p><b style='color:" + colourOf(tone).name() + "'>" + text.toHtmlEscaped() + "</b> &nbsp; " +
               commands.join(" &nbsp;·&nbsp; ") + "</p>";
    };
    const bool isDraftable = hand_->pending && hand_->pending->isDraftable;
    const QStringList draft =
        isDraftable ? QStringList{commandHtml("draft.block", Tr::tr("Draft it"))} : QStringList();
    if (hand_->document.isEmpty())
        return state(Tone::Accent, Tr::tr("This page has no counterpart in %1.").arg(language),
                     {commandHtml("page.copy-block", Tr::tr("Start it as a copy")),
                      commandHtml("draft.page", Tr::tr("Draft the page"))});
    if (hand_->isAbsent)
        return state(
            Tone::Accent, Tr::tr("This text has no counterpart in %1.").arg(language),
            QStringList{commandHtml("page.copy-block", Tr::tr("Insert it, to be translated"))} + draft +
                (hand_->pending ? QStringList{commandHtml("page.leave-block-alone", Tr::tr("It needs none"))}
                                : QStringList()));
    if (!hand_->pending)
        return {};
    const QStringList confirm{commandHtml("page.confirm", Tr::tr("It is right as it stands"))};
    switch (hand_->pending->state) {
    case PendingBlock::Missing:
        return state(Tone::Accent, Tr::tr("This is not translated yet."), draft + confirm);
    case PendingBlock::Behind:
        return state(Tone::Caution, Tr::tr("This is behind the other language."), draft + confirm);
    case PendingBlock::Drafted:
        return state(Tone::Caution, Tr::tr("This is a machine's draft. Read it against its source."),
                     confirm);
    }
    return {};
}

QString TranslationPanel::sourceHtml() const {
    if (hand_->source.isEmpty())
        return changesHtml_;
    const QString source = onOneLine(hand_->source);
    QList<Range> places;
    for (const CarriedMarkup& each : hand_->carried) {
        if (const Index at = source.indexOf(each.text, places.isEmpty() ? 0 : places.last().end); at >= 0)
            places.append({at, at + each.text.size()});
    }
    return changesHtml_ +
           headingHtml(Tr::tr("This block in %1").arg(languageName(otherLanguage(hand_->language)))) +
           (hand_->isProse
                ? markedHtml(source, places)
                : QString("<pre style='white-space:pre-wrap'>" + hand_->source.toHtmlEscaped() + "</pre>")) +
           (hand_->carried.isEmpty() || hand_->isAbsent
                ? QString()
                : QString(
                      "<p>" +
                      commandHtml("translate.carry-over", Tr::tr("Type its next literal, link or formula")) +
                      "</p>"));
}

QString TranslationPanel::matchesHtml() const {
    QString html = headingHtml(Tr::tr("Translated elsewhere"));
    for (const Failure& failure : survey_ ? survey_->failures : QList<Failure>())
        html += mutedHtml(failure.message());
    if (!matches_ || matches_->isEmpty())
        return html + mutedHtml(matches_ ? Tr::tr("No similar text has been translated elsewhere.")
                                         : Tr::tr("Looking for similar text…"));
    for (Index number = 0; number < matches_->size(); ++number) {
        const auto& [pair, alike] = matches_->at(number);
        html +=
            (number == 0 ? "<p>" : "<hr><p>") +
            u"%1% · %2 · "_s.arg(int(alike * 100)).arg(fileNameOf(pair.page).toHtmlEscaped()) +
            (number == 0 ? commandHtml("translate.take-match", Tr::tr("Use this translation"))
                         : linkHtml(u"use:%1"_s.arg(number), Tr::tr("Use this translation"))) +
            "</p>" +
            (alike < 1 ? wordDiffHtml(pair.text[otherLanguage(hand_->language)], hand_->source) : QString()) +
            markedHtml(onOneLine(pair.text[hand_->language]));
    }
    return html;
}

// Commands use the block in hand in every mode, but nothing is laid out for a panel that is hidden.
void TranslationPanel::showHelp() {
    if (!isVisible())
        return;
    QString html = changesHtml_;
    if (hand_) {
        const bool hasWords = hand_->isProse && !hand_->source.isEmpty();
        const QString terms =
            hasWords ? termsHtml(termsUsedIn(glossary_, otherLanguage(hand_->language), hand_->source),
                                 hand_->language)
                     : QString();
        html =
            stateHtml() +
            "<table width='100%' cellspacing='0' style='margin-top:6px'><tr><td style='padding-right:16px' width='" +
            (terms.isEmpty() ? "50%'>" : "42%'>") + sourceHtml() + "</td><td>" +
            (hasWords ? matchesHtml() : QString()) + "</td>" +
            (terms.isEmpty() ? QString()
                             : QString("<td width='20%' style='padding-left:16px'>" +
                                       headingHtml(Tr::tr("Glossary")) + terms + "</td>")) +
            "</tr></table>";
    } else if (html.isEmpty()) {
        html = mutedHtml(Tr::tr(
            "For the block at the cursor, this shows what changed in the other language, and how similar text was translated elsewhere."));
    }
    if (view_->property("html") != html) {
        view_->setProperty("html", html);
        view_->setHtml(html);
    }
}

void TranslationPanel::follow(const QUrl& link) {
    if (link.scheme() == u"command")
        findCommand_(link.path())->trigger();
    else if (hand_ && matches_)
        emit matchChosen(matches_->value(link.path().toInt()).pair.text[hand_->language]);
}

} // namespace diglot
