#include "ui/models/models_page.h"

#include "core/assessment/phrasing.h"
#include "core/library/models_overview.h"
#include "core/worker/job.h"
#include "ui/models/training_panel.h"
#include "ui/models/versions_card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString modelFileFilter()
{
    return ModelsPage::tr("Copydesk models (*.copydesk-model)");
}

QString ratingsStatus(const ModelsOverview &overview)
{
    const qint64 rated = overview.learnedArticles + overview.heldOutArticles;
    if (overview.ratingsShortfall > 0)
        return ModelsPage::tr("Rate about %1, and the model can learn your newsroom's taste.")
            .arg(rated > 0 ? countText(overview.ratingsShortfall, ModelsPage::tr("more article"),
                                       ModelsPage::tr("more articles"))
                           : countText(overview.ratingsShortfall, ModelsPage::tr("article"),
                                       ModelsPage::tr("articles")));
    return ModelsPage::tr("%L1 rated articles: %L2 to learn from, and %L3 held out to test on.")
        .arg(rated)
        .arg(overview.learnedArticles)
        .arg(overview.heldOutArticles);
}

QString dwellStatus(const ModelsOverview &overview)
{
    if (overview.articlesWithDwell == 0)
        return ModelsPage::tr("Import dwell times, and the estimate can be fitted to your readers.");
    return ModelsPage::tr("%1 with dwell times.")
        .arg(countText(overview.articlesWithDwell, ModelsPage::tr("article"), ModelsPage::tr("articles")));
}

} // namespace

ModelsPage::ModelsPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_notice(new Notice)
    , m_training(new TrainingPanel)
    , m_title(plainLabel(Look::Title))
    , m_description(wrappingLabel(Look::Quiet))
    , m_activate(new QPushButton(tr("Make active")))
    , m_export(new QPushButton(tr("Export…")))
    , m_report(new ReportView)
{
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(makeKindsColumn());
    layout->addLayout(makeVersionColumn(), 1);
    connect(m_training, &TrainingPanel::busyChanged, this, &ModelsPage::enableButtons);
    enableButtons();
}

QLayout *ModelsPage::makeKindsColumn()
{
    auto *aspects = new VersionsCard(ModelKind::Aspects, tr("Aspects and quality"));
    auto *dwell = new VersionsCard(ModelKind::Dwell, tr("Dwell time"));
    auto *recommender = new VersionsCard(ModelKind::Recommender, tr("Recommender"));
    recommender->setStatus(tr("Trained on a click log, on the Recommend page."));
    m_cards = {aspects, dwell, recommender};

    m_retrain = aspects->addButton(
        "retrain", tr("Retrain"),
        tr("Correct the general model by your ratings. The result becomes active only if it is better."));
    m_trainAll = aspects->addButton("trainAll", tr("Train it all"),
                                    tr("Train the whole network on your ratings alone. This takes minutes, "
                                       "and needs thousands of rated articles to beat Retrain."));
    m_trainDwell = dwell->addButton(
        "trainDwell", tr("Fit to my readers"),
        tr("Train on the library's dwell times. The result becomes active only if it is better."));
    connect(m_retrain, &QPushButton::clicked, this,
            [this] { train({u"aspects"_s}, tr("Aspects corrected"), tr("Error (points)")); });
    connect(m_trainAll, &QPushButton::clicked, this,
            [this] { train({u"aspects"_s, u"--all"_s}, tr("Training done (%)"), tr("Loss")); });
    connect(m_trainDwell, &QPushButton::clicked, this,
            [this] { train({u"dwell"_s}, tr("Fold"), tr("Error on later stories")); });

    auto *import = new QPushButton(tr("Import a model…"));
    import->setObjectName("importModel");
    connect(import, &QPushButton::clicked, this, &ModelsPage::importFile);

    auto *column = new QVBoxLayout;
    for (VersionsCard *card : m_cards) {
        card->setFixedWidth(48 * fontMetrics().averageCharWidth());
        column->addWidget(card, card == aspects ? 2 : 1);
        connect(card, &VersionsCard::versionChosen, this, &ModelsPage::choose);
    }
    column->addWidget(import);
    return column;
}

QLayout *ModelsPage::makeVersionColumn()
{
    m_notice->setObjectName("modelsNotice");
    m_training->setObjectName("modelTraining");
    m_title->setObjectName("versionTitle");
    m_activate->setObjectName("activateVersion");
    m_export->setObjectName("exportVersion");
    m_export->setToolTip(toolTipOf(tr("Save it as one file, which other desks can import.")));
    connect(m_activate, &QPushButton::clicked, this, &ModelsPage::activateChosen);
    connect(m_export, &QPushButton::clicked, this, &ModelsPage::exportChosen);

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_activate);
    heading->addWidget(m_export);
    auto *column = new QVBoxLayout;
    column->addWidget(m_notice);
    column->addWidget(m_training);
    column->addLayout(heading);
    column->addWidget(m_description);
    column->addWidget(m_report, 1);
    return column;
}

void ModelsPage::refresh()
{
    workspace().reader().run(
        this, [](Library &library) { return ModelsOverview::load(library.database); },
        [this](const ModelsOverview &overview) { showOverview(overview); },
        [this](const QString &reason) { m_notice->setMessage(reason); });
}

void ModelsPage::showOverview(const ModelsOverview &overview)
{
    m_versions = overview.versions;
    m_canRetrain = overview.ratingsShortfall == 0;
    m_canTrainAll = overview.canTrainAll;
    m_hasDwell = overview.articlesWithDwell > 0;
    m_cards.at(0)->setStatus(ratingsStatus(overview));
    m_cards.at(1)->setStatus(dwellStatus(overview));
    if (std::exchange(m_libraryNotice, overview.notice) != overview.notice && !overview.notice.isEmpty())
        m_notice->setMessage(overview.notice);

    if (const auto wanted = std::ranges::find(m_versions, m_wanted, &ModelVersion::key);
        wanted != m_versions.end())
        choose(wanted->kind, wanted->key);
    else
        choose(m_chosen.kind, m_chosen.key);
}

void ModelsPage::choose(ModelKind kind, qint64 key)
{
    // Failing that version, the active one of its kind.
    const auto best = std::ranges::max_element(m_versions, {}, [&](const ModelVersion &version) {
        return std::tuple(version.kind == kind, version.key == key, version.isActive);
    });
    if (best == m_versions.end() || best->kind != kind) {
        enableButtons();
        return;
    }
    if (m_wanted == best->key)
        m_wanted.reset();
    if (best->key != m_chosen.key || best->kind != m_chosen.kind)
        m_report->setReport(best->report);
    m_chosen = *best;
    showChosen();
}

void ModelsPage::showChosen()
{
    for (VersionsCard *card : m_cards)
        card->setVersions(m_versions, m_chosen);
    m_title->setText(m_chosen.isActive ? tr("%1 · active").arg(titleOf(m_chosen)) : titleOf(m_chosen));
    m_description->setText(m_chosen.description);
    enableButtons();
}

void ModelsPage::enableButtons()
{
    const bool canTrain = !m_training->isBusy();
    m_retrain->setEnabled(canTrain && m_canRetrain);
    m_trainAll->setEnabled(canTrain && m_canTrainAll);
    m_trainDwell->setEnabled(canTrain && m_hasDwell);
    m_activate->setEnabled(!m_title->text().isEmpty() && !m_chosen.isActive);
    m_export->setEnabled(m_chosen.key != 0);
}

void ModelsPage::train(const QStringList &arguments, const QString &stepLabel, const QString &valueLabel)
{
    Job *job = startJob(QStringList{u"train"_s} + arguments);
    connect(job, &Job::succeeded, &workspace(), &Workspace::scoringRequested);
    connect(job, &Job::cancelled, this,
            [this] { m_notice->setMessage(tr("Training was cancelled. The active model is as it was.")); });
    m_training->follow(job, tr("Starting"), stepLabel, valueLabel);
}

void ModelsPage::activateChosen()
{
    const Job *job = m_chosen.key != 0 ? startJob({u"models"_s, u"activate"_s, QString::number(m_chosen.key)})
                                       : startJob({u"models"_s, u"reset"_s, keyOf(m_chosen.kind)});
    connect(job, &Job::succeeded, &workspace(), &Workspace::scoringRequested);
}

void ModelsPage::exportChosen()
{
    chooseFileToSave(this, tr("Export the model"), u"%1-%2"_s.arg(keyOf(m_chosen.kind)).arg(m_chosen.key),
                     modelFileFilter(), [this, key = m_chosen.key](const QString &path) {
                         startJob({u"models"_s, u"export"_s, QString::number(key), path});
                     });
}

void ModelsPage::importFile()
{
    chooseFileToOpen(this, tr("Import a model"), modelFileFilter(),
                     [this](const QString &path) { startJob({u"models"_s, u"import"_s, path}); });
}

Job *ModelsPage::startJob(const QStringList &arguments)
{
    m_notice->setMessage({});
    m_report->setFocus(); // The button that was pressed is about to be disabled.
    Job *job = workspace().startJob(arguments + QStringList{u"--format"_s, u"json"_s});
    connect(job, &Job::failed, this, [this](const QString &reason) { m_notice->setMessage(reason); });
    connect(job, &Job::succeeded, this, [this](const QJsonObject &result) {
        if (!result[u"activated"].toBool()) // Otherwise the report that comes up says it all.
            m_notice->setMessage(result[u"summary"].toString());
        if (result[u"version"].toInteger() != 0)
            m_wanted = result[u"version"].toInteger();
        refresh();
    });
    return job;
}

} // namespace copydesk
