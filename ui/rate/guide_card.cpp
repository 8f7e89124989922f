#include "ui/rate/guide_card.h"

#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTextEdit>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QLayout *keyList()
{
    const std::initializer_list<std::pair<QString, QString>> keys{
        {GuideCard::tr("1 to 5, 0"), GuideCard::tr("mark, and move on")},
        {GuideCard::tr("↑ ↓"), GuideCard::tr("choose a scale")},
        {GuideCard::tr("Space"), GuideCard::tr("scroll the article")},
        {GuideCard::tr("N, S"), GuideCard::tr("add a note, skip")},
        {GuideCard::tr("Alt+←"), GuideCard::tr("correct your last rating")}};
    auto *list = new QFormLayout;
    list->setVerticalSpacing(1);
    for (const auto &[key, effect] : keys)
        list->addRow(plainLabel(Look::Group, key), plainLabel(Look::Small, effect));
    return list;
}

} // namespace

GuideCard::GuideCard(QWidget *parent)
    : QFrame(parent)
    , m_pages(new QStackedWidget)
    , m_group(plainLabel(Look::Group))
    , m_name(plainLabel(Look::Title))
    , m_question(wrappingLabel(Look::Heading))
    , m_feedback(new QTextEdit)
{
    m_question->setObjectName("guideQuestion");
    m_feedback->setObjectName("feedback");
    m_feedback->setAccessibleName(tr("Feedback"));
    m_feedback->setReadOnly(true);
    m_feedback->setFocusPolicy(Qt::TabFocus);
    m_feedback->setFrameShape(NoFrame);
    m_pages->addWidget(makeGuide());
    m_pages->addWidget(m_feedback);
    layOutAsCard(this)->addWidget(m_pages);
}

QWidget *GuideCard::makeGuide()
{
    auto *anchors = new QGridLayout;
    anchors->setVerticalSpacing(7);
    anchors->setColumnStretch(1, 1);
    for (int row = 0; QLabel * &anchor : m_anchors) {
        // The rubric defines 1, 3 and 5. The others lie between.
        const bool isDefined = row % 2 == 0;
        anchor = wrappingLabel(isDefined ? Look::Plain : Look::Quiet);
        anchors->addWidget(plainLabel(isDefined ? Look::Strong : Look::Quiet, QString::number(row + 1)), row,
                           0, Qt::AlignTop);
        anchors->addWidget(anchor, row++, 1);
    }
    anchors->addWidget(plainLabel(Look::Quiet, u"0"_s), 5, 0);
    anchors->addWidget(plainLabel(Look::Quiet, tr("cannot judge (–)")), 5, 1);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_group);
    layout->addWidget(m_name);
    layout->addWidget(m_question);
    layout->addSpacing(6);
    layout->addLayout(anchors);
    layout->addSpacing(10);
    layout->addStretch();
    layout->addLayout(keyList());
    layout->addSpacing(6);
    layout->addWidget(plainLabel(Look::Group, tr("THE STANDARD")));
    layout->addWidget(wrappingLabel(Look::Small, ratingStandard()));

    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setBackgroundRole(QPalette::Base);
    return scroller;
}

void GuideCard::setMeasure(Measure measure)
{
    const MeasureInfo &info = infoOf(measure);
    m_group->setText(nameOf(info.group).toUpper());
    m_name->setText(info.name);
    m_question->setText(guideQuestion(info));
    for (std::size_t level = 0; level < m_anchors.size(); ++level)
        m_anchors.at(level)->setText(info.anchors.at(level));
}

void GuideCard::showFeedback(const PracticeArticle &practice, const Marks &marks)
{
    if (m_pages->currentWidget() == m_feedback)
        return;
    QString html = u"<h3>%1</h3><p>%2</p>"_s.arg(
        practice.verdictOn(marks), tr("The reference marks, which are outlined, are model-labelled: no "
                                      "editor has reviewed them. Practice is never counted."));
    for (const Measure measure : practice.byDifference(marks)) {
        html += tr("<p><b>%1: you %2, reference %3</b><br>%4</p>")
                    .arg(infoOf(measure).name, signOf(marks[measure]), signOf(practice.reference[measure]),
                         practice.reasons[measure].toHtmlEscaped());
    }
    m_feedback->setHtml(html);
    m_pages->setCurrentWidget(m_feedback);
}

void GuideCard::showGuide()
{
    m_pages->setCurrentIndex(0);
}

QAbstractScrollArea &GuideCard::feedback() const
{
    return *m_feedback;
}

} // namespace copydesk
