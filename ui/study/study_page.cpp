#include "ui/study/study_page.h"

#include "core/files.h"
#include "core/library/glm_preset.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>

using namespace Qt::StringLiterals;

namespace copydesk {

StudyPage::StudyPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_preset(new QComboBox)
    , m_export(new QPushButton(tr("Export…")))
    , m_run(new QPushButton(tr("Run study")))
    , m_madeAt(new ElidedLabel(Look::Quiet))
    , m_notice(new Notice)
    , m_jobBar(new JobBar)
    , m_contents(new QWidget)
    , m_view(new ReportView)
    , m_invitation(invitation())
{
    m_notice->setObjectName("studyNotice");
    m_view->setObjectName("studyReport");
    connect(m_notice, &Notice::buttonClicked, this, &StudyPage::runStudy);
    auto *links = new QHBoxLayout(m_contents);
    links->setContentsMargins({});
    links->setAlignment(Qt::AlignLeft);
    m_contents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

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
    m_export->setObjectName("exportStudy");
    m_export->setToolTip(tr("Save all the tables as one Markdown document"));
    connect(m_export, &QPushButton::clicked, this, &StudyPage::exportText);
    m_run->setObjectName("runStudy");
    connect(m_run, &QPushButton::clicked, this, &StudyPage::runStudy);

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
    auto *card = new QFrame;
    card->setObjectName("studyInvitation");
    QLabel *text = wrappingLabel(
        Look::Quiet, tr("A study shows whether your raters agree, who marks high or low, and which aspects "
                        "drive quality in your newsroom. Agreement needs two people to rate the same "
                        "articles; what drives quality needs %1 rated articles.")
                         .arg(FewestForGlm));
    text->setAlignment(Qt::AlignCenter);
    text->setFixedWidth(460);
    auto *rate = new QPushButton(tr("Rate articles"));
    connect(rate, &QPushButton::clicked, this, [this] { Q_EMIT workspace().ratingRequested({}); });
    auto *import = new QPushButton(tr("Import ratings…"));
    connect(import, &QPushButton::clicked, this,
            [this] { Q_EMIT workspace().importRequested(ImportKind::Ratings, {}); });
    auto *buttons = new QHBoxLayout;
    buttons->setAlignment(Qt::AlignCenter);
    buttons->addWidget(rate);
    buttons->addWidget(import);

    QVBoxLayout *layout = layOutAsCard(card);
    layout->setSpacing(12);
    layout->addStretch(2);
    layout->addWidget(plainLabel(Look::Heading, tr("No ratings to study yet")), 0, Qt::AlignHCenter);
    auto *middle = new QHBoxLayout;
    middle->addWidget(text);
    layout->addLayout(middle);
    layout->addLayout(buttons);
    layout->addStretch(3);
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
    m_view->setReport(report);
    qDeleteAll(m_contents->findChildren<QToolButton *>());
    for (int index = 0; const Report::Section &section : report.sections) {
        auto *link = new QToolButton;
        setLook(link, Look::Link);
        link->setText(section.title);
        connect(link, &QToolButton::clicked, this, [this, index] { m_view->scrollToSection(index); });
        m_contents->layout()->addWidget(link);
        ++index;
    }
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
    m_run->setEnabled(!m_jobBar->isBusy() && !isEmpty);
    m_export->setEnabled(!m_view->report().sections.empty());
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
    // The job keeps its report in the library, and the page shows it from there.
    connect(job, &Job::failed, this,
            [this](const QString &reason) { showFailure(tr("The study failed. %1").arg(reason)); });
    connect(job, &Job::finished, this, &StudyPage::refresh);
    updateControls();
}

void StudyPage::choosePreset(bool usesPaper)
{
    workspace().library().run(
        this, [usesPaper](Library &library) { setUsesPapersGlm(library.database, usesPaper); },
        [this] { Q_EMIT workspace().scoringRequested(); },
        [this](const QString &reason) {
            m_preset->setCurrentIndex(m_state.usesPapersGlm ? 1 : 0);
            showFailure(tr("The choice was not saved. %1").arg(reason));
        });
}

void StudyPage::exportText()
{
    chooseFileToSave(this, tr("Export the study"), tr("Study"), tr("Markdown (*.md)"),
                     [this](const QString &path) {
                         try {
                             writeFile(path, toText(m_view->report()).toUtf8());
                         } catch (const Error &error) {
                             tellUser(this, tr("The study was not exported"), messageOf(error));
                         }
                     });
}

} // namespace copydesk
