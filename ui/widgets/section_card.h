#pragma once

#include "core/report/report.h"

#include <QFrame>

class QGridLayout;

namespace copydesk {

class SectionTable;

/// One section of a report: its title, note, charts and table, two abreast where there is room.
class SectionCard : public QFrame
{
    Q_OBJECT

public:
    explicit SectionCard(Report::Section section, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void exportTable();

    Report::Section m_section;
    QGridLayout *m_grid;
    std::vector<QWidget *> m_parts; ///< The charts, then the table.
    SectionTable *m_table = nullptr;
    std::vector<bool> m_spansRow;
};

} // namespace copydesk
