#include "ui/widgets/report_view.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/section_card.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace copydesk {

ReportView::ReportView(QWidget *parent)
    : QScrollArea(parent)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ReportView::setReport(const Report &report)
{
    m_report = report;
    m_cards.clear();
    auto *sheet = new QWidget;
    auto *layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 0, 2, 0);
    layout->setSpacing(10);

    QLabel *summary = wrappingLabel(Look::Strong, report.summary);
    summary->setObjectName("reportSummary");
    summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary->setContentsMargins(2, 2, 2, 2);
    layout->addWidget(summary);
    summary->setVisible(!report.summary.isEmpty());
    for (const Report::Section &section : report.sections)
        layout->addWidget(m_cards.emplace_back(new SectionCard(section)));
    layout->addStretch(1);
    setWidget(sheet);
    sheet->show();
}

void ReportView::scrollToSection(int section)
{
    if (section >= 0 && section < std::ssize(m_cards))
        verticalScrollBar()->setValue(section == 0 ? 0 : m_cards[section]->y());
}

} // namespace copydesk
