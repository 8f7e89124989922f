#include "ui/rate/gaps_tab.h"

#include "core/library/texts.h"
#include "core/ratings/guide.h"
#include "core/ratings/raters.h"
#include "ui/rate/article_view.h"
#include "ui/rate/panes.h"
#include "ui/rate/row_list.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// NoMark while the gap is open.
Mark verdictOn(const Gap &gap)
{
    return std::isnan(gap.settled) ? NoMark : static_cast<Mark>(gap.settled);
}

} // namespace

GapsTab::GapsTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_summary(wrappingLabel(Look::Quiet))
    , m_list(new RowList("gaps", 1, tr("Marks that are two points or more apart will be listed here.")))
    , m_detail(new QFrame)
    , m_article(new ArticleView)
    , m_question(wrappingLabel(Look::Heading))
    , m_marks(wrappingLabel(Look::Plain))
    , m_anchors(wrappingLabel(Look::Quiet))
    , m_verdicts(new QButtonGroup(this))
{
    m_summary->setObjectName("gapSummary");
    m_marks->setObjectName("gapMarks");
    m_article->setObjectName("gapArticle");
    m_article->scrollFrom(m_list);
    setFocusProxy(m_list);
    auto *listCard = new QFrame;
    QVBoxLayout *list = layOutAsCard(listCard);
    list->addWidget(m_summary);
    list->addWidget(m_list);
    QVBoxLayout *detail = layOutAsCard(m_detail);
    detail->addWidget(m_article, 1);
    detail->addSpacing(4);
    detail->addWidget(m_question);
    detail->addWidget(m_anchors);
    detail->addWidget(m_marks);
    detail->addLayout(makeVerdicts());
    layOutSideBySide(this, u"gapPanes"_s, {{listCard, 670}, {m_detail, 600}});
    m_detail->hide();

    connect(m_list, &RowList::choiceChanged, this, &GapsTab::presentChoice);
    connect(m_verdicts, &QButtonGroup::idClicked, this, &GapsTab::settle);
}

QLayout *GapsTab::makeVerdicts()
{
    auto *layout = new QHBoxLayout;
    layout->addWidget(plainLabel(Look::Plain, tr("Settle it as")));
    for (const int mark : {1, 2, 3, 4, 5, NoMark}) {
        auto *button = new QToolButton;
        button->setObjectName(u"settleAs%1"_s.arg(mark));
        button->setProperty("mark", true);
        button->setText(mark == NoMark ? tr("Their mean (0)") : QString::number(mark));
        button->setAccessibleName(tr("Settle it as %1").arg(button->text()));
        button->setShortcut(Qt::Key_0 + mark);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        m_verdicts->addButton(button, mark);
        layout->addWidget(button);
    }
    layout->addStretch();
    return layout;
}

void GapsTab::refresh()
{
    read([](Database &database) { return gaps(database, deskRater(database)); },
         [this](const std::vector<Gap> &found) {
             const auto open = std::ranges::count(found, NoMark, verdictOn);
             m_gaps = found;
             m_summary->setText(
                 tr("%1 open, %2 settled. Type a digit to settle a gap: it replaces the raters' mean in "
                    "studies and training. Articles that you have yet to rate are left out.")
                     .arg(open)
                     .arg(std::ssize(found) - open));
             m_summary->setVisible(!found.empty());
             m_list->setTable(gapsTable(found));
             m_list->hideColumn(0);
         });
}

void GapsTab::presentChoice()
{
    const Gap *gap = m_list->chosenIn(m_gaps);
    m_detail->setVisible(gap != nullptr);
    if (gap == nullptr)
        return;
    const MeasureInfo &measure = infoOf(gap->measure);
    m_question->setText(u"%1: %2"_s.arg(measure.name, guideQuestion(measure)));
    m_anchors->setText(
        u"1 %1 · 3 %2 · 5 %3"_s.arg(measure.anchorFor(1), measure.anchorFor(3), measure.anchorFor(5)));
    m_marks->setText(gap->marks);
    m_verdicts->button(verdictOn(*gap))->setChecked(true);
    if (std::exchange(m_shownText, gap->text) != gap->text)
        read([text = gap->text](Database &database) { return loadText(database, text); },
             [this](const Article &article) { m_article->setArticle(article); });
}

void GapsTab::settle(int mark)
{
    const Gap *gap = m_list->chosenIn(m_gaps);
    if (gap == nullptr)
        return;
    const auto settleAs = [text = gap->text, measure = gap->measure](int verdict) {
        return [=](Database &database) {
            adjudicate(database, text, measure, verdict == NoMark ? std::nullopt : std::optional(verdict));
        };
    };
    const int row = m_list->currentIndex().row();
    writeUndoably(tr("settling %1").arg(infoOf(gap->measure).name.toLower()), settleAs(mark),
                  settleAs(verdictOn(*gap)));
    // The library may not have answered before the next digit.
    m_gaps[row].settled = mark == NoMark ? NAN : static_cast<double>(mark);
    const auto next = std::ranges::find(m_gaps.begin() + row + 1, m_gaps.end(), NoMark, verdictOn);
    if (next != m_gaps.end())
        m_list->chooseRow(static_cast<int>(next - m_gaps.begin()));
}

} // namespace copydesk
