#pragma once

#include "core/assessment/assessment.h"
#include "core/dwell/observed_sections.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace copydesk {

class DwellPlot;
class Workspace;

/// The dwell estimate. One that is fitted to the library's readers is drawn over what they did in a section.
class DwellCard : public QFrame
{
    Q_OBJECT

public:
    explicit DwellCard(QWidget *parent = nullptr);

    /// Keeps the sections up to date, and chooses that of a story opened from the library.
    void follow(Workspace &workspace);
    void present(const Assessment &assessment);

private:
    void setSections(std::vector<SectionDwell> sections);
    void chooseSection(const QString &name);
    void redraw();

    QLabel *m_q;
    QLabel *m_verdict;
    QComboBox *m_section;
    DwellPlot *m_plot;
    QLabel *m_basis;
    Assessment m_assessment;
    std::vector<SectionDwell> m_sections;
    QString m_sectionName;
    QString m_dwellMark;
};

} // namespace copydesk
