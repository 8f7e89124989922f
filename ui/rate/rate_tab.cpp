#include "ui/rate/rate_tab.h"

#include "core/ratings/team_file.h"
#include "ui/rate/merge_dialog.h"
#include "ui/undoable.h"
#include "ui/widgets/dialogs.h"

#include <QUndoStack>

using namespace Qt::StringLiterals;

namespace copydesk {

void RateTab::openFiles(const QStringList &paths)
{
    if (std::ranges::all_of(paths, hasTeamFileSuffix))
        offerToMerge(paths);
    else // Tables have columns to choose.
        Q_EMIT workspace().importRequested(ImportKind::Ratings, paths);
}

void RateTab::write(const Write &work)
{
    workspace().library().run(
        this, [work](Library &library) { work(library.database); }, [this] { refresh(); },
        [this](const QString &reason) { Q_EMIT failed(reason); });
}

void RateTab::writeUndoably(const QString &name, const Write &work, const Write &takeBack)
{
    undoStack().push(
        new Undoable(name, [this, work] { write(work); }, [this, takeBack] { write(takeBack); }));
}

const Job *RateTab::exportRatings(const QString &path, const QStringList &options)
{
    const Job *job =
        workspace().startJob(QStringList{u"export"_s, u"ratings"_s, u"--out="_s + path} + options);
    connect(job, &Job::succeeded, this, [this, path] { Q_EMIT reported(tr("Wrote %1.").arg(path)); });
    connect(job, &Job::failed, this, &RateTab::failed);
    return job;
}

void RateTab::chooseFilesToMerge(const QString &title, const QString &filters)
{
    chooseFilesToOpen(this, title, filters + tr(";;All files (*)"),
                      [this](const QStringList &paths) { openFiles(paths); });
}

void RateTab::offerToMerge(const QStringList &paths)
{
    auto *dialog = new MergeDialog(workspace(), paths, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Job *job = workspace().startJob(
            QStringList{u"import"_s, u"ratings"_s, u"--format=json"_s, u"--"_s} + dialog->soundPaths());
        connect(job, &Job::succeeded, this, [this](const QJsonObject &result) {
            Q_EMIT reported(importOutcomeFromJson(result).notices.join(u' '));
        });
        connect(job, &Job::failed, this, &RateTab::failed);
    });
    dialog->open();
}

} // namespace copydesk
