#include "ui/models/models_page.h"

#include "core/assessment/phrasing.h"
#include "core/library/models_overview.h"
#include "core/worker/job.h"
#include "ui/importing/import_wording.h"
#include "ui/models/training_panel.h"
#include "ui/models/versions_card.h"
#include "ui/undoable.h"
#include "ui/widgets/command_button.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/report_export.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QHBoxLayout>
#include <QScrollArea>
#include <QUndoStack>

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
        return ModelsPage::tr("Import reading times, and the estimate can be fitted to your readers.");
    return ModelsPage::tr("%1 with reading times.")
        .arg(countText(overview.articlesWithDwell, ModelsPage::tr("article"), ModelsPage::tr("articles")));
}

} // namespace

ModelsPage::ModelsPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_notice(new Notice)
    , m_training(new TrainingPanel)
    , m_kind(plainLabel(Look::Group))
    , m_title(new ElidedLabel(Look::Title))
    , m_description(wrappingLabel(Look::Quiet))
    , m_activate(commandButton("activateVersion", tr("Make &active"),
                               tr("Score with this version from now on."), this, &ModelsPage::activateChosen))
    , m_export(commandButton("exportVersion", tr("E&xport model…"),
                             tr("Save it as one file, which other desks can import."), this,
                             &ModelsPage::exportChosen))
    , m_report(new ReportView)
{
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(makeKindsColumn());
    layout->addLayout(makeVersionColumn(), 1);
    connect(m_notice, &Notice::buttonClicked, this, [this] { m_notice->setMessage({}); });
    connect(m_training, &TrainingPanel::busyChanged, this, &ModelsPage::enableButtons);
    enableButtons();
}

QWidget *ModelsPage::makeKindsColumn()
{
    m_retrain = commandButton(
        "retrain", tr("&Retrain"),
        tr("Correct the general model by your ratings. The result becomes active only if it is better."),
        this, [this] { train({u"aspects"_s}, tr("Aspects corrected"), tr("Error (points)")); });
    m_trainAll = commandButton(
        "trainAll", tr("&Train it all"),
        tr("Train the whole network on your ratings alone. This takes minutes, and needs thousands of rated "
           "articles to beat Retrain."),
        this, [this] { train({u"aspects"_s, u"--all"_s}, tr("Training done (%)"), tr("Loss")); });
    m_trainDwell = commandButton(
        "trainDwell", tr("&Fit to my readers"),
        tr("Train on the library's reading times. The result becomes active only if it is better."), this,
        [this] { train({u"dwell"_s}, tr("Fold"), tr("Error on later stories")); });
    QToolButton *import = commandButton(
        "importModel", tr("&Import a model…"), tr("Add one that another desk has exported."), this, [this] {
            chooseFileToOpen(this, tr("Import a model"), modelFileFilter(),
                             [this](const QString &path) { importFile(path); });
        });
    for (const QToolButton *button : {m_retrain, m_trainAll, m_trainDwell, import})
        addCommand(button->defaultAction());

    auto *area = new QScrollArea;
    area->setWidget(new QWidget);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFixedWidth(42 * fontMetrics().averageCharWidth());
    auto *column = new QVBoxLayout(area->widget());
    column->setContentsMargins({});
    for (std::size_t index = 0; const ModelKind kind : ModelKinds) {
        VersionsCard *card = m_cards.at(index++) = new VersionsCard(kind);

        column->addWidget(card);
        connect(card, &VersionsCard::versionChosen, this, &ModelsPage::choose);
    }
    const auto importLink = [this](const char *name, ImportKind kind) {
        QToolButton *link =
            commandButton(name, tr("Import…"), tr("Import %1").arg(nameOf(kind).toLower()), this,
                          [this, kind] { Q_EMIT workspace().importRequested(kind, {}); });
        link->setAccessibleDescription(nameOf(kind));
        setLook(link, Look::Link);
        return link;
    };
    m_cards.at(0)->addButtons({m_retrain, m_trainAll}, importLink("addRatings", ImportKind::Ratings));
    m_cards.at(1)->addButtons({m_trainDwell}, importLink("addDwell", ImportKind::Dwell));
    m_cards.at(2)->setStatus(tr("Trained on a click log, on the Recommend page."));
    column->addWidget(import, 0, Qt::AlignLeft);
    column->addStretch(1);
    return area;
}

QLayout *ModelsPage::makeVersionColumn()
{
    m_notice->setObjectName("modelsNotice");
    m_training->setObjectName("modelTraining");
    m_title->setObjectName("versionTitle");
    m_kind->setObjectName("versionKind");
    QToolButton *exportingReport = commandButton(
        "exportModelReport", tr("&Export report…"), tr("Save these tables as one Markdown document (Ctrl+E)"),
        this, [this] { exportReport(this, m_chosen.report, titleOf(m_chosen)); });
    exportingReport->defaultAction()->setShortcut(tr("Ctrl+E"));
    addCommandSeparator();
    for (const QToolButton *button : {m_activate, m_export, exportingReport})
        addCommand(button->defaultAction());

    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_kind);
    names->addWidget(m_title);
    auto *heading = new QHBoxLayout;
    heading->addLayout(names, 1);
    heading->addWidget(m_activate);
    heading->addWidget(m_export);
    heading->addWidget(exportingReport);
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
    m_kind->setText(nameOf(m_chosen.kind));
    m_description->setText(m_chosen.description);
    enableButtons();
}

void ModelsPage::enableButtons()
{
    const bool canTrain = !m_training->isBusy();
    m_retrain->defaultAction()->setEnabled(canTrain && m_canRetrain);
    m_trainAll->defaultAction()->setEnabled(canTrain && m_canTrainAll);
    m_trainDwell->defaultAction()->setEnabled(canTrain && m_hasDwell);
    m_activate->defaultAction()->setEnabled(!m_title->text().isEmpty() && !m_chosen.isActive);
    m_export->defaultAction()->setEnabled(m_chosen.key != 0);
}

void ModelsPage::train(const QStringList &arguments, const QString &stepLabel, const QString &valueLabel)
{
    Job *job = startJob(QStringList{u"train"_s} + arguments);
    connect(job, &Job::succeeded, &workspace(), &Workspace::scoringRequested);
    undoStack().clear(); // Training may change the model that an undo would replace.
    connect(job, &Job::cancelled, this, [this] {
        m_notice->setMessage(tr("Training was cancelled. The active model is as it was."), tr("OK"));
    });
    m_training->follow(job, tr("Starting"), stepLabel, valueLabel);
}

void ModelsPage::activateChosen()
{
    const auto active = std::ranges::find_if(m_versions, [this](const ModelVersion &version) {
        return version.kind == m_chosen.kind && version.isActive;
    });
    const auto activating = [this](qint64 key) {
        return [this, kind = m_chosen.kind, key] { activate(kind, key); };
    };
    undoStack().push(new Undoable(tr("the change of model"), activating(m_chosen.key),
                                  activating(active == m_versions.end() ? 0 : active->key)));
}

void ModelsPage::activate(ModelKind kind, qint64 key)
{
    const Job *job = key != 0 ? startJob({u"models"_s, u"activate"_s, QString::number(key)})
                              : startJob({u"models"_s, u"reset"_s, keyOf(kind)});
    connect(job, &Job::succeeded, &workspace(), &Workspace::scoringRequested);
}

void ModelsPage::exportChosen()
{
    chooseFileToSave(this, tr("Export the model"), u"%1-%2"_s.arg(keyOf(m_chosen.kind)).arg(m_chosen.key),
                     modelFileFilter(), [this, key = m_chosen.key](const QString &path) {
                         startJob({u"models"_s, u"export"_s, QString::number(key), path});
                     });
}

void ModelsPage::openFiles(const QStringList &paths)
{
    QStringList others;
    for (const QString &path : paths) {
        if (path.endsWith(u".copydesk-model"))
            importFile(path);
        else
            others += path;
    }
    if (!others.isEmpty())
        Page::openFiles(others);
}

void ModelsPage::importFile(const QString &path)
{
    startJob({u"models"_s, u"import"_s, path});
}

Job *ModelsPage::startJob(const QStringList &arguments)
{
    m_notice->setMessage({});
    m_report->setFocus(); // The button that was pressed is about to be disabled.
    Job *job = workspace().startJob(arguments + QStringList{u"--format"_s, u"json"_s});
    connect(job, &Job::failed, this,
            [this](const QString &reason) { m_notice->setMessage(reason, tr("OK")); });
    connect(job, &Job::succeeded, this, [this](const QJsonObject &result) {
        if (!result[u"activated"].toBool()) // Otherwise the report that comes up says it all.
            m_notice->setMessage(result[u"summary"].toString(), tr("OK"));
        if (result[u"version"].toInteger() != 0)
            m_wanted = result[u"version"].toInteger();
        refresh();
    });
    return job;
}

} // namespace copydesk
