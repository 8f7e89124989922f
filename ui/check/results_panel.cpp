#include "ui/check/results_panel.h"

#include "core/files.h"
#include "ui/check/advice_card.h"
#include "ui/check/aspect_card.h"
#include "ui/check/dwell_card.h"
#include "ui/check/quality_card.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedLayout>

using namespace Qt::StringLiterals;

namespace copydesk {

ResultsPanel::ResultsPanel(QWidget *parent)
    : QWidget(parent)
    , m_quality(new QualityCard)
    , m_advice(new AdviceCard)
    , m_dwell(new DwellCard)
    , m_aspects(new AspectCard)
    , m_warnings(new Notice)
    , m_reason(wrappingLabel(Look::Heading))
    , m_provenance(new ElidedLabel(Look::Small))
    , m_columns(new QHBoxLayout)
    , m_welcome(makeWelcome())
    , m_scores(makeScores())
    , m_stack(new QStackedLayout)
{
    m_warnings->setObjectName("warnings");
    m_reason->setObjectName("noScoreReason");
    m_reason->setAlignment(Qt::AlignCenter);
    m_reason->setMargin(60);
    m_provenance->setObjectName("provenance");
    m_provenance->setContentsMargins(14, 0, 0, 0);
    connect(m_advice, &AdviceCard::ruleChosen, this, &ResultsPanel::ruleChosen);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_stack, 1);
    layout->addWidget(m_provenance);
    m_stack->addWidget(m_welcome);
    m_stack->addWidget(m_reason);
    m_stack->addWidget(m_scores);
}

void ResultsPanel::showWelcome()
{
    m_stack->setCurrentWidget(m_welcome);
}

void ResultsPanel::showWaiting()
{
    m_reason->setText(tr("Waiting for scores…"));
    m_stack->setCurrentWidget(m_reason);
}

void ResultsPanel::present(const Assessment &assessment, const Assessment &first)
{
    if (!assessment.dwell) {
        m_reason->setText(assessment.warnings.join(u"\n\n"));
        m_stack->setCurrentWidget(m_reason);
        return;
    }
    m_warnings->setMessage(assessment.warnings.join(u' '));
    m_quality->present(assessment, first);
    m_advice->present(assessment);
    m_dwell->present(assessment);
    m_aspects->present(assessment, first);
    m_stack->setCurrentWidget(m_scores);
}

void ResultsPanel::setProvenance(const QString &provenance)
{
    m_provenance->setText(provenance);
    m_provenance->setToolTip(toolTipOf(provenance));
}

QString ResultsPanel::provenance() const
{
    return m_provenance->text();
}

void ResultsPanel::resizeEvent(QResizeEvent * /*event*/)
{
    const bool hasRoomForTwo = width() >= 90 * fontMetrics().horizontalAdvance(u'0');
    m_columns->setDirection(hasRoomForTwo ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

QWidget *ResultsPanel::makeWelcome()
{
    auto *column = new QWidget;
    column->setMaximumWidth(58 * fontMetrics().horizontalAdvance(u'0'));
    auto *layout = new QVBoxLayout(column);
    layout->setSpacing(8);
    layout->addStretch(2);
    layout->addWidget(plainLabel(Look::Title, tr("How good is this story?")));
    layout->addWidget(wrappingLabel(
        Look::Quiet, tr("Paste a draft on the left to see its quality, the 14 aspects behind it and what "
                        "to change first. Nothing you paste leaves this computer.")));
    layout->addSpacing(16);
    layout->addWidget(plainLabel(Look::Group, tr("OR TRY A FICTIONAL SAMPLE")));

    const std::initializer_list<std::pair<QString, QString>> samples{{u"good"_s, tr("A well-reported story")},
                                                                     {u"weak"_s, tr("A weak draft")},
                                                                     {u"clickbait"_s, tr("Clickbait")}};
    for (const auto &[name, title] : samples) {
        const QString text = QString::fromUtf8(readFile(u":/samples/%1.txt"_s.arg(name)));
        auto *button = new ChoiceButton;
        button->setObjectName(name + u"Sample"_s);
        button->setTexts(title, text.section(u'\n', 0, 0));
        connect(button, &QPushButton::clicked, this, [this, text] { Q_EMIT sampleChosen(text); });
        layout->addWidget(button);
    }
    layout->addStretch(3);

    auto *welcome = new QWidget;
    (new QHBoxLayout(welcome))->addWidget(column);
    return welcome;
}

QWidget *ResultsPanel::makeScores()
{
    auto *summary = new QVBoxLayout;
    summary->addWidget(m_warnings);
    summary->addWidget(m_quality, 1);
    summary->addWidget(m_advice);
    summary->addWidget(m_dwell, 1);

    auto *cards = new QWidget;
    cards->setLayout(m_columns);
    m_columns->setContentsMargins({});
    m_columns->setSpacing(8);
    m_columns->addLayout(summary, 4);
    m_columns->addWidget(m_aspects, 5);

    auto *area = new QScrollArea;
    area->setObjectName("scores");
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(cards);
    return area;
}

} // namespace copydesk
