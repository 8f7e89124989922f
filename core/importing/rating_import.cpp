#include "core/importing/rating_import.h"

#include "core/error.h"
#include "core/files.h"
#include "core/formats/label_studio.h"
#include "core/importing/rating_merge.h"
#include "core/importing/rating_table_import.h"
#include "core/ratings/assignments.h"
#include "core/ratings/raters.h"
#include "core/ratings/team_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QByteArray readRatingsWhole(const QString &path)
{
    constexpr qint64 MostMegabytes = 500;
    if (QFileInfo(path).size() > MostMegabytes * 1'000'000)
        throw Error(u"%1 is larger than %2 MB. Export the ratings in parts, or as a table."_s.arg(
            path, QString::number(MostMegabytes)));
    return readFile(path);
}

/// A desk where nobody has rated becomes the assignee's, and follows the lead's protocol.
void takeUpAssignment(ImportRun &run, const TeamFile &file)
{
    Database &database = run.database();
    const QString current = deskRater(database);
    const bool isFree =
        database.integer(
            "SELECT 1 FROM ratings WHERE rater = ?1 UNION SELECT 1 FROM assignments WHERE rater = ?1 "
            "UNION SELECT 1 FROM unfinished_ratings WHERE rater = ?1",
            current)
        == 0;
    if (current != file.assignee && !isFree) {
        run.notice(
            u"This assignment is for %1, but %2 is rating at this desk. To work on it, change the name on the Rate page."_s
                .arg(file.assignee, current));
        return;
    }
    run.notice(u"This assignment is for %1."_s.arg(file.assignee));
    if (!run.options().isPreview && (run.outcome().added > 0 || current.isEmpty())) {
        database.transact([&] {
            setDeskRater(database, file.assignee);
            file.protocol.saveIn(database);
        });
    }
}

void importTeamFile(ImportRun &run)
{
    const TeamFile file = TeamFile::parse(readRatingsWhole(run.source()), QFileInfo(run.source()).fileName());
    RatingMerge merge(run);
    merge.perform(file.items.size(), [&](std::size_t position) {
        const TeamFile::Item &item = file.items[position];
        const qint64 text = merge.place({.id = item.article.id,
                                         .title = item.article.title,
                                         .body = item.article.body,
                                         .section = item.section});
        if (!file.assignee.isEmpty())
            merge.assign(text, file.assignee);
        for (Submission submission : item.submissions) {
            submission.text = text;
            merge.add(submission);
        }
    });
    if (!file.assignee.isEmpty())
        takeUpAssignment(run, file);
}

void importLabelStudio(ImportRun &run)
{
    const std::vector<LabelledTask> tasks =
        parseLabelStudio(readRatingsWhole(run.source()), QFileInfo(run.source()).fileName());
    RaterNames names(run.database());
    RatingMerge merge(run);
    merge.perform(tasks.size(), [&](std::size_t position) {
        const LabelledTask &task = tasks[position];
        for (const QString &problem : task.problems)
            run.reject(task.place, problem);
        if (task.submissions.empty())
            return;
        // Tasks often hold the text as it was laid out for the screen, so an id that is known comes first.
        qint64 text = textWithId(run.database(), task.article.id);
        if (text == 0 && !task.article.body.isEmpty())
            text = merge.place({task.article.id, task.article.title, task.article.body});
        for (Submission submission : task.submissions) {
            submission.text = text;
            submission.rater = names.resolve(submission.rater);
            if (text == 0)
                run.reject(task.place, u"it has no text, and no id of an article in the library."_s);
            else
                merge.add(submission);
        }
    });
}

} // namespace

void importRatings(ImportRun &run)
{
    if (isTeamFile(run.source()))
        importTeamFile(run);
    else if (isLabelStudioExport(run.source()))
        importLabelStudio(run);
    else
        importRatingTable(run);
}

} // namespace copydesk
