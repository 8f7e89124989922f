#include "ui/rate/history_tab.h"

#include "core/ratings/gaps.h"
#include "core/ratings/raters.h"
#include "ui/rate/row_list.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QVBoxLayout *fillWithCard(QWidget *tab)
{
    auto *card = new QFrame;
    auto *layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(card);
    return layOutAsCard(card);
}

/// "54 4355 434 23 213 4": the measures in order, by group.
QString groupedMarks(const Sheet &sheet)
{
    const QString signs = sheet.marks.text();
    QString text;
    for (AspectGroup group = measures().front().group; const MeasureInfo &measure : measures()) {
        if (std::exchange(group, measure.group) != measure.group)
            text += u"  "_s;
        text += signs[static_cast<int>(measure.id)];
    }
    return sheet.isSkip() ? QString() : text;
}

Report::Section ownRatingsTable(const std::vector<ListedSubmission> &submissions)
{
    Report::Section table{HistoryTab::tr("My ratings"),
                          {},
                          {HistoryTab::tr("When"), HistoryTab::tr("Headline"), HistoryTab::tr("Marks"),
                           HistoryTab::tr("Remarks"), HistoryTab::tr("State")}};
    for (const ListedSubmission &submission : submissions)
        table.rows +=
            Cells{submission.timeText(), submission.title.isEmpty() ? submission.id : submission.title,
                  groupedMarks(submission.sheet), submission.sheet.remarks(),
                  submission.isLatest ? HistoryTab::tr("latest") : HistoryTab::tr("corrected since")};
    return table;
}

} // namespace

HistoryTab::HistoryTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_list(new RowList("myRatings", 1, tr("Your ratings will be listed here, with every correction.")))
{
    auto *correct = new QPushButton(tr("Correct this rating"));
    correct->setObjectName("correctRating");
    QVBoxLayout *layout = fillWithCard(this);
    layout->addWidget(m_list);
    layout->addWidget(correct, 0, Qt::AlignRight);
    connect(m_list, &RowList::choiceChanged, correct,
            [this, correct] { correct->setEnabled(m_list->currentIndex().isValid()); });
    connect(m_list, &RowList::activated, correct, &QPushButton::click);
    connect(correct, &QPushButton::clicked, this, [this] {
        if (const ListedSubmission *submission = m_list->chosenIn(m_submissions))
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
        [this](const std::vector<ListedSubmission> &submissions) {
            m_submissions.assign(submissions.rbegin(), submissions.rend());
            m_list->setTable(ownRatingsTable(m_submissions));
        });
}

RemarksTab::RemarksTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_list(new RowList("remarks", 2,
                         tr("The raters' notes, and their reasons for skipping, will be listed here.")))
{
    fillWithCard(this)->addWidget(m_list);
}

void RemarksTab::refresh()
{
    read([](Database &database) { return remarksTable(database, deskRater(database)); },
         [this](const Report::Section &table) { m_list->setTable(table); });
}

} // namespace copydesk
