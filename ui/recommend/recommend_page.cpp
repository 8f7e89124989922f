#include "ui/recommend/recommend_page.h"

#include "core/assessment/phrasing.h"
#include "core/library/models.h"
#include "ui/models/training_panel.h"
#include "ui/recommend/reader_view.h"
#include "ui/recommend/training_choices.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/invitation.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/report_export.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QStackedLayout>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace copydesk {

RecommendPage::RecommendPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_notice(new Notice)
    , m_jobBar(new JobBar)
    , m_states(new QStackedLayout)
    , m_extent(new ElidedLabel(Look::Quiet))
    , m_simulated(new Notice)
    , m_choices(new TrainingChoices)
    , m_train(commandButton("trainRecommender", tr("&Train"),
                            tr("Train, and test on the log's latest days (F5)"), this, &RecommendPage::train))
    , m_training(new TrainingPanel)
    , m_tabs(new QTabBar)
    , m_import(commandButton("importMoreClicks", tr("&Import logs…"), tr("Add more days of clicks"), this,
                             [this] { openFiles({}); }))
    , m_export(commandButton("exportTopLists", tr("Export top &lists…"), tr("Save each reader's top ten"),
                             this, &RecommendPage::exportLists))
    , m_exportReport(commandButton("exportRecommenderReport", tr("&Export report…"),
                                   tr("Save the results as one Markdown document (Ctrl+E)"), this,
                                   [this] { exportReport(this, m_state.report, tr("Recommender")); }))
    , m_report(new ReportView)
    , m_reader(new ReaderView(workspace))
{
    m_notice->setObjectName("recommendNotice");
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_notice);
    layout->addWidget(m_jobBar);
    layout->addLayout(m_states, 1);
    m_states->addWidget(new QWidget); // Until the library has answered.
    m_states->addWidget(makeInvitation());
    m_states->addWidget(makeWorkbench());
    connect(m_notice, &Notice::buttonClicked, this, [this] { m_notice->setMessage({}); });
    m_train->defaultAction()->setShortcut(Qt::Key_F5);
    m_exportReport->defaultAction()->setShortcut(tr("Ctrl+E"));
    for (const QToolButton *button : {m_train, m_import, m_exportReport, m_export})
        addCommand(button->defaultAction());
    enableActions();
}

void RecommendPage::openFiles(const QStringList &paths)
{
    Q_EMIT workspace().importRequested(ImportKind::Impressions, paths);
}

QWidget *RecommendPage::makeInvitation()
{
    auto *invitation = new Invitation(
        tr("Recommend without promoting the junk"),
        {tr("A recommender that learns from clicks alone also learns to push clickbait. This "
            "page trains one that minds quality, and shows what that gains and what it costs."),
         tr("It needs a log of at least two days, with a row for each article that a reader was "
            "shown: impression, user, time, article, and whether it was clicked. Seconds of "
            "reading help, but are not needed. Readers' ids are stored only as salted hashes.")});
    invitation->addChoice(
        "importClickLog", tr("Import a click log…"),
        tr("A plain table, or MIND, EB-NeRD or PENS. Import its articles first, or with it."),
        [this] { openFiles({}); });
    invitation->addChoice(
        "openSimulatedLibrary", tr("Try a simulated library"),
        tr("Made-up articles and readers, in a library of their own. Yours stays as it is."),
        [this] { openSample(); });
    return invitation;
}

QWidget *RecommendPage::makeWorkbench()
{
    m_simulated->setObjectName("simulatedNotice");
    m_training->setObjectName("recommenderTraining");
    m_report->setObjectName("recommenderReport");
    connect(m_training, &TrainingPanel::busyChanged, this, &RecommendPage::enableActions);

    auto *controls = new QHBoxLayout;
    controls->addWidget(m_choices);
    controls->addWidget(m_train);
    controls->addStretch(1);
    controls->addWidget(m_import);
    auto *views = new QStackedLayout;
    auto *workbench = new QWidget;
    auto *layout = new QVBoxLayout(workbench);
    layout->setContentsMargins({});
    layout->addWidget(m_simulated);
    layout->addLayout(controls);
    layout->addWidget(m_training);
    layout->addLayout(makeTabRow());
    layout->addLayout(views, 1);
    views->addWidget(m_report);
    views->addWidget(m_reader);
    connect(m_tabs, &QTabBar::currentChanged, views, &QStackedLayout::setCurrentIndex);
    return workbench;
}

QLayout *RecommendPage::makeTabRow()
{
    m_tabs->setObjectName("recommendTabs");
    m_tabs->addTab(tr("Results"));
    m_tabs->addTab(tr("One reader"));
    m_extent->setObjectName("clickLogExtent");
    auto *row = new QHBoxLayout;
    row->addWidget(m_tabs);
    row->addSpacing(12);
    row->addWidget(m_extent, 1);
    row->addWidget(m_exportReport);
    row->addWidget(m_export);
    return row;
}

void RecommendPage::refresh()
{
    workspace().reader().run(
        this,
        [](Library &library) {
            constexpr int ReadersOffered = 200;
            Database &database = library.database;
            const qint64 model = activeModel(database, ModelKind::Recommender);
            return State{clickLogExtent(database), model,
                         model != 0 ? modelVersion(database, model).report
                                    : Report{tr("Train learns from all but the log's latest days, and then "
                                                "reports how it does on those.")},
                         mostActiveReaders(database, ReadersOffered)};
        },
        [this](const State &state) { showState(state); },
        [this](const QString &reason) { m_notice->setMessage(reason); });
}

void RecommendPage::showState(const State &state)
{
    const State before = std::exchange(m_state, state);
    const ClickLogExtent &log = state.log;
    m_states->setCurrentIndex(log.impressions == 0 ? 1 : 2);
    m_simulated->setMessage(
        log.isSimulated
            ? tr("This library is simulated. Its readers and their clicks "
                 "are made up, and its figures say nothing of yours. File › Recent libraries takes you back.")
            : QString());
    const auto dayOf = [this](const QDateTime &moment) {
        return locale().toString(moment.date(), u"d MMM yyyy"_s);
    };
    m_extent->setText(tr("%1 of %2, %3 to %4")
                          .arg(countText(log.impressions, tr("impression"), tr("impressions")),
                               countText(log.readers, tr("reader"), tr("readers")), dayOf(log.first),
                               dayOf(log.last)));
    if (state.model != before.model || state.report.figures != before.report.figures)
        m_report->setReport(state.report);
    enableActions();
    if (state.model != 0 && (state.model != before.model || log.impressions != before.log.impressions))
        m_reader->offerReaders(state.readers);
}

void RecommendPage::enableActions()
{
    m_choices->setEnabled(!m_training->isBusy());
    m_train->defaultAction()->setEnabled(!m_training->isBusy() && m_state.log.impressions > 0);
    m_import->defaultAction()->setEnabled(!m_state.log.isSimulated);
    m_export->defaultAction()->setEnabled(m_state.model > 0);
    m_exportReport->defaultAction()->setEnabled(m_state.model > 0);
    m_tabs->setTabEnabled(1, m_state.model > 0);
}

Job *RecommendPage::startJob(const QStringList &arguments)
{
    m_notice->setMessage({});
    Job *job = workspace().startJob(QStringList{u"recommender"_s} + arguments);
    connect(job, &Job::failed, this,
            [this](const QString &reason) { m_notice->setMessage(reason, tr("OK")); });
    return job;
}

void RecommendPage::train()
{
    m_tabs->setCurrentIndex(0);
    m_report->setFocus(); // The controls are about to be disabled.
    m_training->follow(startJob(QStringList{u"train"_s, u"--format=json"_s} + m_choices->arguments()),
                       tr("Starting to train"), tr("Passes over the log"), tr("Loss"));
}

void RecommendPage::exportLists()
{
    chooseFileToSave(this, tr("Export each reader's top ten"), tr("Top lists"), tableFilters(),
                     [this](const QString &path) {
                         Job *job = startJob({u"rank"_s, u"--out="_s + path});
                         connect(job, &Job::succeeded, this, [this, path] {
                             m_notice->setMessage(tr("Exported each reader's top ten to %1.").arg(path),
                                                  tr("OK"));
                         });
                         m_jobBar->follow(job, tr("Ranking"));
                     });
}

void RecommendPage::openSample()
{
    const QString path = QFileInfo(defaultLibraryPath()).dir().filePath(u"Simulated.copydesk"_s);
    const auto open = [this, path] { Q_EMIT workspace().libraryRequested(path); };
    if (QFileInfo::exists(path)) {
        open();
    } else if (!m_jobBar->isBusy()) {
        Job *job = startJob({u"simulate"_s, u"--impressions=5000"_s, u"--format=json"_s, u"--out="_s + path});
        connect(job, &Job::succeeded, this, open);
        m_jobBar->follow(job, tr("Making up a library"));
    }
}

} // namespace copydesk
