#include "ui/recommend/reader_view.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/json.h"
#include "ui/recommend/article_list.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using ListLines = std::vector<ArticleList::Line>;

ListLines listLinesFrom(const QJsonValue &articles)
{
    return listFrom(articles, [](const QJsonValue &article) {
        const double attention = article[u"attention"].toDouble();
        return ArticleList::Line{article[u"id"].toString(),
                                 article[u"title"].toString(),
                                 article[u"q"].toDouble(),
                                 article[u"low_quality"].toBool(),
                                 attention,
                                 u"%1%"_s.arg(100 * attention, 0, 'f', 1)};
    });
}

/// Says of each line where the other list has it.
ListLines placedAgainst(ListLines lines, const ListLines &others, const QString &ifAbsent, bool showsMoves)
{
    for (qsizetype place = 0; ArticleList::Line & line : lines) {
        const auto other = std::ranges::find(others, line.id, &ArticleList::Line::id);
        const qsizetype rise = other - others.begin() - place++;
        line.remark = other == others.end() ? ifAbsent : QString();
        if (other != others.end() && showsMoves && rise != 0)
            line.remark = (rise > 0 ? u"↑ %1"_s : u"↓ %1"_s).arg(std::abs(rise));
    }
    return lines;
}

QString qualityNoteOn(const ListLines &lines)
{
    double q = 0;
    for (const ArticleList::Line &line : lines)
        q += line.q / static_cast<double>(lines.size());
    return ReaderView::tr("Mean quality %1 of 12 · %2 among the worst 5%")
        .arg(q, 0, 'f', 1)
        .arg(std::ranges::count(lines, true, &ArticleList::Line::isLowQuality));
}

} // namespace

ReaderView::ReaderView(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_reader(new QComboBox)
    , m_status(new ElidedLabel(Look::Quiet))
    , m_history(new ArticleList(tr("Attention")))
    , m_without(new ArticleList(tr("Change")))
    , m_with(new ArticleList(tr("Change")))
{
    m_reader->setObjectName("reader");
    m_reader->setEditable(true);
    m_reader->setInsertPolicy(QComboBox::NoInsert);
    m_reader->setMinimumContentsLength(30);
    m_reader->setToolTip(
        toolTipOf(tr("Choose one of the most active readers, or type an id from your log and press Enter.")));
    m_status->setObjectName("readerStatus");
    m_history->setObjectName("readerHistory");
    m_without->setObjectName("withoutQuality");
    m_with->setObjectName("withQuality");
    connect(m_reader, &QComboBox::activated, this, &ReaderView::explain);
    connect(m_reader->lineEdit(), &QLineEdit::returnPressed, this, &ReaderView::explain);

    QLabel *label = plainLabel(Look::Quiet, tr("Rea&der"));
    label->setBuddy(m_reader);
    auto *top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(m_reader);
    top->addWidget(m_status, 1);
    auto *lists = new QHBoxLayout;
    for (ArticleList *list : {m_history, m_without, m_with})
        lists->addWidget(list, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addLayout(lists, 1);
}

void ReaderView::offerReaders(const std::vector<ActiveReader> &readers)
{
    const QString chosen = m_reader->currentText();
    m_reader->clear();
    for (const auto &[pseudonym, impressions] : readers)
        m_reader->addItem(u"%1 · %2"_s.arg(digestText(pseudonym).left(6),
                                           countText(impressions, tr("impression"), tr("impressions"))),
                          digestText(pseudonym));
    m_reader->setCurrentIndex(std::max(0, m_reader->findText(chosen)));
    m_isStale = !isVisible();
    if (!m_isStale)
        explain();
}

void ReaderView::showEvent(QShowEvent * /*event*/)
{
    if (std::exchange(m_isStale, false))
        explain();
}

void ReaderView::explain()
{
    const QString typed = m_reader->currentText().trimmed();
    const int offered = m_reader->findText(typed);
    if (typed.isEmpty())
        return;
    if (m_job != nullptr) {
        m_job->disconnect(this);
        m_job->cancel();
    }
    m_status->setText(tr("Ranking…"));
    m_job = m_workspace.startJob(
        {u"recommender"_s, u"explain"_s, u"--format=json"_s,
         u"--reader="_s + (offered < 0 ? typed : m_reader->itemData(offered).toString())});
    connect(m_job, &Job::succeeded, this, &ReaderView::showLists);
    connect(m_job, &Job::failed, this, [this](const QString &reason) {
        m_status->setText(reason);
        for (ArticleList *list : {m_history, m_without, m_with})
            list->clear(); // They would pass for this reader's.
    });
}

void ReaderView::showLists(const QJsonObject &lists)
{
    const ListLines history = listLinesFrom(lists[u"history"]);
    const ListLines without = listLinesFrom(lists[u"without_quality"]);
    const ListLines with = listLinesFrom(lists[u"with_quality"]);
    m_status->setText(history.empty()
                          ? tr("The log has nothing that this reader read, so these are a newcomer's lists.")
                          : tr("Chosen from the articles of the log's last two days."));
    m_history->setLines(tr("What they read"), tr("Latest first. A bar shows how much each counts."), history);
    m_without->setLines(tr("For clicks alone (NRMS)"), qualityNoteOn(without),
                        placedAgainst(without, with, tr("dropped"), false));
    m_with->setLines(tr("With quality (%1)").arg(lists[u"method"].toString()), qualityNoteOn(with),
                     placedAgainst(with, without, tr("new"), true));
}

} // namespace copydesk
