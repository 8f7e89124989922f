#include "ui/library/import_bar.h"

#include "core/files.h"
#include "ui/library/import_dialog.h"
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
    m_saveRejected = addButton("saveRejected", tr("Save rejected rows…"), &ImportBar::saveRejected);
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
        chooseFilesToOpen(this, tr("Import %1").arg(keyOf(kind)), tr("All files (*)"),
                          [this, kind](const QStringList &paths) { preview(kind, paths); });
    else
        preview(kind, sources);
}

void ImportBar::preview(ImportKind kind, const QStringList &sources)
{
    auto *dialog = new ImportDialog(m_workspace, kind, sources, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, kind] {
        m_waiting += dialog->arguments({u"--rejected="_s + rejectedPath()});
        runNext();
        Q_EMIT started(kind);
    });
    dialog->open();
}

void ImportBar::runNext()
{
    if (m_progress->isBusy() || m_waiting.isEmpty())
        return;
    m_outcome->hide();
    QFile::remove(rejectedPath());
    Job *job = m_workspace.startJob(m_waiting.takeFirst());
    m_progress->follow(job, tr("Importing"));
    connect(job, &Job::succeeded, this, &ImportBar::showOutcome);
    connect(job, &Job::failed, this, [this](const QString &reason) { showMessage(reason); });
    connect(job, &Job::cancelled, this,
            [this] { showMessage(tr("Cancelled. Nothing is kept of the file that was being read.")); });
    connect(job, &Job::finished, &m_workspace, &Workspace::scoringRequested);
    connect(job, &Job::finished, this, &ImportBar::runNext);
}

void ImportBar::showOutcome(const QJsonObject &result)
{
    const ImportOutcome outcome = importOutcomeFromJson(result);
    showMessage(tr("Imported: %1.").arg(outcome.countsText()), outcome.notices + outcome.rejections);
    m_imports = result[u"imports"].toVariant().toStringList();
    m_undo->setVisible(!m_imports.isEmpty());
    m_saveRejected->setVisible(QFile::exists(rejectedPath()));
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
    Job *job = m_workspace.startJob(QStringList{u"imports"_s, u"undo"_s, u"--format=json"_s} + m_imports);
    m_progress->follow(job, tr("Undoing"));
    connect(job, &Job::succeeded, this,
            [this](const QJsonObject &result) { showMessage(result[u"summary"].toString()); });
    connect(job, &Job::failed, this, [this](const QString &reason) { showMessage(reason); });
    connect(job, &Job::finished, &m_workspace, &Workspace::scoringRequested);
    connect(job, &Job::finished, this, &ImportBar::runNext);
}

void ImportBar::saveRejected()
{
    const QString title = tr("Save rejected rows");
    chooseFileToSave(this, title, tr("rejected"), tr("CSV (*.csv)"), [this, title](const QString &path) {
        m_workspace.reader().run(
            this, [from = rejectedPath(), path](Library & /*library*/) { writeFile(path, readFile(from)); },
            [] {}, [this, title](const QString &reason) { tellUser(this, title, reason); });
    });
}

QString ImportBar::rejectedPath() const
{
    return m_scratch.filePath(u"rejected.csv"_s);
}

} // namespace copydesk
