#include "ui/study/study_page.h"

#include "core/library/glm_preset.h"
#include "ui/study/section_tabs.h"
#include "ui/undoable.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/invitation.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/report_export.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QUndoStack>

using namespace Qt::StringLiterals;

namespace copydesk {

StudyPage::StudyPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_preset(new QComboBox)
    , m_export(commandButton("exportStudy", tr("&Export…"),
                             tr("Save all the tables as one Markdown document (Ctrl+E)"), this,
                             [this] { exportReport(this, m_view->report(), tr("Study")); }))
    , m_run(commandButton("runStudy", tr("&Run study"), tr("Study the ratings as they are now (F5)"), this,
                          &StudyPage::runStudy))
    , m_madeAt(new ElidedLabel(Look::Quiet))
    , m_notice(new Notice)
    , m_jobBar(new JobBar)
    , m_view(new ReportView)
    , m_contents(new SectionTabs(m_view))
    , m_invitation(invitation())
{
    m_notice->setObjectName("studyNotice");
    m_view->setObjectName("studyReport");
    connect(m_notice, &Notice::buttonClicked, this, &StudyPage::runStudy);
    m_contents->setObjectName("studySections");
    m_run->defaultAction()->setShortcut(Qt::Key_F5);
    m_export->defaultAction()->setShortcut(tr("Ctrl+E"));
    auto *importing = new QAction(tr("&Import ratings…"), this);
    connect(importing, &QAction::triggered, this, [this] { openFiles({}); });
    for (QAction *command : {m_run->defaultAction(), m_export->defaultAction(), importing})
        addCommand(command);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 10, 6);
    layout->addLayout(topRow());
    layout->addWidget(m_notice);
    layout->addWidget(m_jobBar);
    layout->addWidget(m_contents);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_invitation, 1);
    m_invitation->hide();
}

void StudyPage::openFiles(const QStringList &paths)
{
    Q_EMIT workspace().importRequested(ImportKind::Ratings, paths);
}

void StudyPage::refresh()
{
    workspace().reader().run(
        this, [](Library &library) { return studyState(library.database); },
        [this](const StudyState &state) { showState(state); },
        [this](const QString &reason) { showFailure(reason); });
}

void StudyPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_view->setFocus(); // The arrow keys should scroll, and not change how the library is scored.
}

QLayout *StudyPage::topRow()
{
    m_preset->setObjectName("glmPreset");
    m_preset->addItems({tr("The active model's weights"), tr("The paper's weights (Table 3)")});
    m_preset->setToolTip(toolTipOf(
        tr("How Check and the Library turn the 14 aspects into quality. The paper prints no means or "
           "spreads, so its weights are standardised against the active model's reference articles.")));
    connect(m_preset, &QComboBox::activated, this, [this](int index) { choosePreset(index == 1); });
    QLabel *label = plainLabel(Look::Quiet, tr("Score &quality with"));
    label->setBuddy(m_preset);

    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(Look::Title, tr("Study")));
    row->addSpacing(8);
    row->addWidget(m_madeAt, 1);
    row->addWidget(label);
    row->addWidget(m_preset);
    row->addSpacing(8);
    row->addWidget(m_export);
    row->addWidget(m_run);
    return row;
}

QWidget *StudyPage::invitation()
{
    auto *card = new Invitation(tr("Learn what quality means in your newsroom"),
                                {tr("A study shows whether your raters agree, who marks high or low, and "
                                    "which aspects drive quality."),
                                 tr("This library has no ratings yet. Agreement needs two people to rate the "
                                    "same articles, and what drives "
                                    "quality needs %1 rated articles.")
                                     .arg(FewestForGlm)});
    card->setObjectName("studyInvitation");
    card->addChoice("rateForStudy", tr("Rate articles"),
                    tr("Yourself, or by sending assignments to colleagues."),
                    [this] { Q_EMIT workspace().ratingRequested({}); });
    card->addChoice("importForStudy", tr("Import ratings…"),
                    tr("A table, a Label Studio export, or the files that colleagues have sent back."),
                    [this] { openFiles({}); });
    return card;
}

void StudyPage::showState(const StudyState &state)
{
    const bool isNewStudy = std::exchange(m_state, state).madeAt != state.madeAt;
    m_preset->setCurrentIndex(state.usesPapersGlm ? 1 : 0);
    if (isNewStudy) {
        m_failure.clear();
        workspace().reader().run(
            this, [](Library &library) { return keptStudy(library.database); },
            [this](const Report &report) { showReport(report); },
            [this](const QString &reason) { showFailure(reason); });
    }
    if (state.hasRatings && state.madeAt == 0 && !m_hasRun)
        runStudy();
    updateControls();
}

void StudyPage::showReport(const Report &report)
{
    if (toJson(report) == toJson(m_view->report()))
        return;
    m_view->setReport(report);
    m_contents->listSections();
    updateControls();
}

void StudyPage::showFailure(const QString &reason)
{
    m_failure = reason;
    updateControls();
}

void StudyPage::updateControls()
{
    const bool isEmpty = !m_state.hasRatings && m_state.madeAt == 0;
    m_invitation->setVisible(isEmpty);
    m_view->setVisible(!isEmpty);
    m_run->defaultAction()->setEnabled(!m_jobBar->isBusy() && !isEmpty);
    m_export->defaultAction()->setEnabled(!m_view->report().sections.empty());
    m_madeAt->setText(
        m_state.madeAt == 0
            ? QString()
            : tr("Made %1").arg(
                  QDateTime::fromMSecsSinceEpoch(m_state.madeAt).toString(u"d MMM yyyy, HH:mm")));
    if (!m_failure.isEmpty())
        m_notice->setMessage(m_failure);
    else if (m_state.ratingsHaveChanged && !m_jobBar->isBusy())
        m_notice->setMessage(tr("Ratings or reading times have changed since this study was made."),
                             tr("Run it again"));
    else
        m_notice->setMessage({});
}

void StudyPage::runStudy()
{
    if (m_jobBar->isBusy())
        return;
    m_hasRun = true;
    m_failure.clear();
    Job *job = workspace().startJob({u"study"_s, u"--format"_s, u"json"_s});
    m_jobBar->follow(job, tr("Starting the study"));
    // A library that is read-only keeps no study, so the page cannot wait to find it there.
    connect(job, &Job::succeeded, this,
            [this](const QJsonObject &result) { showReport(reportFromJson(result)); });
    connect(job, &Job::failed, this,
            [this](const QString &reason) { showFailure(tr("The study failed. %1").arg(reason)); });
    connect(job, &Job::finished, this, &StudyPage::refresh);
    updateControls();
}

void StudyPage::choosePreset(bool usesPaper)
{
    if (usesPaper != m_state.usesPapersGlm)
        undoStack().push(new Undoable(
            tr("the choice of weights"), [this, usesPaper] { savePreset(usesPaper); },
            [this, usesPaper] { savePreset(!usesPaper); }));
}

void StudyPage::savePreset(bool usesPaper)
{
    m_state.usesPapersGlm = usesPaper;
    m_preset->setCurrentIndex(usesPaper ? 1 : 0);
    workspace().library().run(
        this, [usesPaper](Library &library) { setUsesPapersGlm(library.database, usesPaper); },
        [this] { Q_EMIT workspace().scoringRequested(); },
        [this](const QString &reason) {
            showFailure(tr("The choice was not saved. %1").arg(reason));
            refresh();
        });
}

} // namespace copydesk
