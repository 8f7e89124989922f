#include "ui/rate/history_tab.h"

#include "core/ratings/raters.h"
#include "ui/rate/row_list.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace copydesk {

HistoryTab::HistoryTab(Workspace &workspace, QWidget *parent)
    : SubmissionsTab(workspace, "myRatings", tr("Your ratings will be listed here, with every correction."),
                     parent)
    , m_marks(new QWidget)
{
    constexpr int Rows = 5;
    auto *grid = new QGridLayout(m_marks);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setVerticalSpacing(2);
    for (const MeasureInfo &measure : measures()) {
        const auto [column, row] = std::div(static_cast<int>(measure.id), Rows);
        m_markLabels[measure.id] = plainLabel(Look::Strong);
        grid->addWidget(m_markLabels[measure.id], row, 2 * column);
        grid->addWidget(plainLabel(Look::Quiet, measure.name), row, (2 * column) + 1);
        grid->setColumnStretch((2 * column) + 1, 1);
    }
    auto *correct = new QPushButton(tr("Correct this rating (Enter)"));
    correct->setObjectName("correctRating");
    detailLayout().addWidget(m_marks);
    detailLayout().addWidget(correct, 0, Qt::AlignRight);

    connect(&list(), &RowList::choiceChanged, this, &HistoryTab::presentMarks);
    connect(&list(), &RowList::activated, correct, &QPushButton::click);
    connect(correct, &QPushButton::clicked, this, [this] {
        if (const ListedSubmission *submission = chosen())
            Q_EMIT correctionRequested(submission->text);
    });
}

void HistoryTab::refresh()
{
    read(
        [](Database &database) {
            const QString rater = deskRater(database);
            return rater.isEmpty() ? std::vector<ListedSubmission>() : allSubmissions(database, rater);
        },
        [this](const std::vector<ListedSubmission> &submissions) { setSubmissions(submissions); });
}

Report::Section HistoryTab::tableOf(const std::vector<ListedSubmission> &submissions) const
{
    Report::Section table{tr("My ratings"), {}, {tr("When"), tr("Headline"), tr("Quality"), tr("Remarks")}};
    for (const ListedSubmission &submission : submissions) {
        const Sheet &sheet = submission.sheet;
        QStringList remarks;
        if (!submission.isLatest)
            remarks += tr("corrected since");
        if (!sheet.notes.empty())
            remarks += sheet.notes.size() == 1 ? tr("1 note") : tr("%1 notes").arg(sheet.notes.size());
        table.rows += Cells{submission.timeText(), submission.headline(),
                            sheet.isSkip() ? tr("skipped") : signOf(sheet.marks[Measure::Quality]),
                            remarks.join(u", ")};
    }
    return table;
}

void HistoryTab::presentMarks()
{
    if (const ListedSubmission *submission = chosen()) {
        m_marks->setVisible(!submission->sheet.isSkip());
        for (const MeasureInfo &measure : measures())
            m_markLabels[measure.id]->setText(signOf(submission->sheet.marks[measure.id]));
    }
}

} // namespace copydesk
