#pragma once

#include "core/report/report.h"

#include <QScrollArea>

namespace copydesk {

/// Shows a Report: its summary, then a card for each section. It does its own scrolling.
class ReportView : public QScrollArea
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);

    /// The summary is the label "reportSummary". Each section is a SectionCard named by its title.
    void setReport(const Report &report);
    const Report &report() const { return m_report; }

    void scrollToSection(int section);

private:
    Report m_report;
    std::vector<QWidget *> m_cards;
};

} // namespace copydesk
