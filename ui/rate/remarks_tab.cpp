#include "ui/rate/remarks_tab.h"

#include "core/ratings/gaps.h"
#include "core/ratings/raters.h"

namespace copydesk {

RemarksTab::RemarksTab(Workspace &workspace, QWidget *parent)
    : SubmissionsTab(workspace, "remarks",
                     tr("The raters' notes, and their reasons for skipping, will be listed here."), parent)
{
}

void RemarksTab::refresh()
{
    read([](Database &database) { return submissionsWithRemarks(database, deskRater(database)); },
         [this](const std::vector<ListedSubmission> &submissions) { setSubmissions(submissions); });
}

Report::Section RemarksTab::tableOf(const std::vector<ListedSubmission> &submissions) const
{
    Report::Section table{tr("Notes and skips"), {}, {tr("Rater"), tr("Headline"), tr("Remarks")}};
    for (const ListedSubmission &submission : submissions) {
        Sheet unquoted = submission.sheet; // A quotation would crowd its note out of the row.
        for (Note &note : unquoted.notes)
            note.quote.clear();
        table.rows += Cells{submission.rater, submission.headline(), unquoted.remarks()};
    }
    return table;
}

} // namespace copydesk
