#include "ui/rate/gaps_tab.h"

#include "core/library/texts.h"
#include "core/ratings/guide.h"
#include "core/ratings/raters.h"
#include "ui/rate/article_view.h"
#include "ui/rate/row_list.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>

using namespace Qt::StringLiterals;

namespace copydesk {

GapsTab::GapsTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_summary(wrappingLabel(Look::Quiet))
    , m_list(new RowList("gaps", 1, tr("Marks that are two points or more apart will be listed here.")))
    , m_detail(new QFrame)
    , m_article(new ArticleView)
    , m_question(wrappingLabel(Look::Heading))
    , m_anchors(wrappingLabel(Look::Quiet))
    , m_verdicts(new QButtonGroup(this))
{
    m_summary->setObjectName("gapSummary");
    auto *listCard = new QFrame;
    QVBoxLayout *list = layOutAsCard(listCard);
    list->addWidget(m_summary);
    list->addWidget(m_list);
    QVBoxLayout *detail = layOutAsCard(m_detail);
    detail->addWidget(m_article, 1);
    detail->addWidget(m_question);
    detail->addWidget(m_anchors);
    detail->addLayout(makeVerdicts());
    m_detail->hide();

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(listCard, 6);
    layout->addWidget(m_detail, 5);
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
        button->setText(mark == NoMark ? tr("Their mean") : QString::number(mark));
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
             const auto open =
                 std::ranges::count_if(found, [](const Gap &gap) { return std::isnan(gap.settled); });
             m_gaps = found;
             m_summary->setText(
                 tr("%1 open, %2 settled. A settled mark replaces the mean in studies and training, and the "
                    "raters' own stay. Articles that you have yet to rate are left out.")
                     .arg(open)
                     .arg(std::ssize(found) - open));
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
    m_verdicts->button(std::isnan(gap->settled) ? NoMark : static_cast<int>(gap->settled))->setChecked(true);
    if (std::exchange(m_shownText, gap->text) != gap->text)
        read([text = gap->text](Database &database) { return loadText(database, text); },
             [this](const Article &article) { m_article->setArticle(article); });
}

void GapsTab::settle(int mark)
{
    const Gap *gap = m_list->chosenIn(m_gaps);
    if (gap == nullptr)
        return;
    write([text = gap->text, measure = gap->measure, mark](Database &database) {
        adjudicate(database, text, measure, mark == NoMark ? std::nullopt : std::optional(mark));
    });
    m_list->chooseRow(m_list->currentIndex().row() + 1);
}

} // namespace copydesk
