#pragma once

#include "core/assessment/assessment.h"

#include <QFrame>

class QLabel;

namespace copydesk {

class DwellPlot;

class DwellCard : public QFrame
{
    Q_OBJECT

public:
    explicit DwellCard(QWidget *parent = nullptr);

    void present(const Assessment &assessment);

private:
    QLabel *m_q;
    QLabel *m_verdict;
    DwellPlot *m_plot;
};

} // namespace copydesk
