#include "ui/importing/import_bar.h"

#include "core/files.h"
#include "ui/importing/import_dialog.h"
#include "ui/importing/import_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace copydesk {

ImportBar::ImportBar(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_progress(new JobBar)
    , m_outcome(new QFrame)
    , m_message(wrappingLabel(Look::Strong))
    , m_firstDetails(new ElidedLabel(Look::Small))
{
    m_progress->setObjectName("importing");
    m_message->setObjectName("importOutcome");
    setLook(m_outcome, Look::Card);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_message);
    words->addWidget(m_firstDetails);
    auto *row = new QHBoxLayout(m_outcome);
    row->setContentsMargins(12, 4, 4, 4);
    row->addLayout(words, 1);
    const auto addButton = [&](const char *name, const QString &text, auto slot) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, slot);
        return button;
    };
    m_showDetails = addButton("importDetails", tr("Details"),
                              [this] { tellUser(this, tr("Import"), m_details.join(u'\n')); });
    m_saveRejected =
        addButton("saveRejected", tr("Save rejected rows…"), [this] { saveRejected(m_tally.rejectedFiles); });
    m_undo = addButton("undoImport", tr("Undo"), &ImportBar::undo);
    addButton("dismissImport", tr("OK"), [this] { m_outcome->hide(); });
    m_outcome->hide();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->addWidget(m_progress);
    layout->addWidget(m_outcome);
    connect(&workspace, &Workspace::importRequested, this, &ImportBar::begin);
}

void ImportBar::begin(ImportKind kind, const QStringList &sources)
{
    if (sources.isEmpty())
        chooseFilesToOpen(this, tr("Import %1").arg(nameOf(kind).toLower()), tr("All files (*)"),
                          [this, kind](const QStringList &paths) { preview(kind, paths); });
    else
        preview(kind, sources);
}

void ImportBar::preview(ImportKind kind, const QStringList &sources)
{
    auto *dialog = new ImportDialog(m_workspace, kind, sources, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_waiting += dialog->plan().batches();
        runNext();
        Q_EMIT started(dialog->plan().kind());
    });
    dialog->open();
}

void ImportBar::runNext()
{
    if (m_progress->isBusy() || m_waiting.isEmpty())
        return;
    if (std::exchange(m_isTallyShown, false))
        m_tally = {};
    m_outcome->hide();
    run(m_waiting.takeFirst());
}

void ImportBar::run(const ImportBatch &batch)
{
    const QString rejected = m_scratch.filePath(u"%1.csv"_s.arg(m_tally.rejectedFiles.size()));
    QFile::remove(rejected);
    Job *job = m_workspace.startJob(batch.options + QStringList{u"--rejected="_s + rejected, u"--"_s}
                                    + batch.sources);
    m_progress->follow(job, tr("Importing"));
    connect(job, &Job::succeeded, this, [this, sources = batch.sources](const QJsonObject &result) {
        ImportOutcome outcome = importOutcomeFromJson(result);
        for (QStringList *messages : {&outcome.notices, &outcome.rejections}) {
            for (QString &message : *messages)
                message = forWindow(message, sources);
        }
        m_tally.outcome = m_tally.outcome.value_or(ImportOutcome());
        m_tally.outcome->add(outcome);
        m_tally.imports += result[u"imports"].toVariant().toStringList();
    });
    connect(job, &Job::failed, this, [this, sources = batch.sources](const QString &reason) {
        m_tally.failures += forWindow(reason, sources);
    });
    connect(job, &Job::cancelled, this, [this] {
        m_waiting.clear();
        m_tally.failures += tr("Cancelled. Nothing is kept of the file that was being read.");
    });
    connect(job, &Job::finished, this, [this, rejected] {
        if (QFile::exists(rejected))
            m_tally.rejectedFiles += rejected;
        m_waiting.isEmpty() ? showTally() : runNext();
    });
}

void ImportBar::showTally()
{
    const auto &[outcome, imports, rejectedFiles, failures] = m_tally;
    const QStringList counts =
        outcome ? QStringList{tr("Imported: %1.").arg(outcome->countsText())} : QStringList();
    showMessage((counts + failures).join(u' '),
                outcome ? outcome->notices + outcome->rejections : QStringList());
    m_undo->setVisible(!imports.isEmpty());
    m_saveRejected->setVisible(!rejectedFiles.isEmpty());
    m_isTallyShown = true;
    Q_EMIT m_workspace.scoringRequested();
}

void ImportBar::showMessage(const QString &message, const QStringList &details)
{
    m_details = details;
    m_message->setText(message);
    m_firstDetails->setText(details.join(u' '));
    m_firstDetails->setVisible(!details.isEmpty());
    m_showDetails->setVisible(!details.isEmpty());
    m_saveRejected->hide();
    m_undo->hide();
    m_outcome->show();
}

void ImportBar::undo()
{
    m_outcome->hide();
    // Latest first, so that no article is kept for the sake of an import that is about to go.
    const QStringList imports(m_tally.imports.crbegin(), m_tally.imports.crend());
    Job *job = m_workspace.startJob(QStringList{u"imports"_s, u"undo"_s, u"--format=json"_s} + imports);
    m_progress->follow(job, tr("Undoing"));
    connect(job, &Job::succeeded, this,
            [this](const QJsonObject &result) { showMessage(result[u"summary"].toString()); });
    connect(job, &Job::failed, this, [this](const QString &reason) { showMessage(reason); });
    connect(job, &Job::finished, &m_workspace, &Workspace::scoringRequested);
    connect(job, &Job::finished, this, &ImportBar::runNext);
}

void ImportBar::saveRejected(QStringList files)
{
    if (files.isEmpty())
        return;
    const QString from = files.takeFirst();
    const qsizetype number = m_tally.rejectedFiles.size() - files.size();
    const QString title =
        m_tally.rejectedFiles.size() == 1
            ? tr("Save rejected rows")
            : tr("Save rejected rows (%1 of %2)").arg(number).arg(m_tally.rejectedFiles.size());
    const QString name = number == 1 ? tr("rejected") : tr("rejected-%1").arg(number);
    chooseFileToSave(this, title, name, tr("CSV (*.csv)"), [this, title, from, files](const QString &path) {
        m_workspace.reader().run(
            this, [from, path](Library & /*library*/) { writeFile(path, readFile(from)); },
            [this, files] { saveRejected(files); },
            [this, title](const QString &reason) { tellUser(this, title, reason); });
    });
}

} // namespace copydesk
