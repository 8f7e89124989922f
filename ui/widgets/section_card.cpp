#include "ui/widgets/section_card.h"

#include "core/error.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/section_table.h"

namespace copydesk {

SectionCard::SectionCard(Report::Section section, QWidget *parent)
    : QFrame(parent)
    , m_section(std::move(section))
    , m_grid(new QGridLayout)
{
    setObjectName(m_section.title);
    setAccessibleName(m_section.title);
    QVBoxLayout *layout = layOutAsCard(this);
    auto *top = new QHBoxLayout;
    top->addWidget(wrappingLabel(Look::Heading, m_section.title), 1);
    layout->addLayout(top);
    if (!m_section.note.isEmpty()) {
        QLabel *note = wrappingLabel(Look::Quiet, m_section.note);
        note->setObjectName("sectionNote");
        note->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addWidget(note);
    }
    layout->addLayout(m_grid);
    m_grid->setContentsMargins(0, 6, 0, 2);
    m_grid->setHorizontalSpacing(24);
    m_grid->setVerticalSpacing(10);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);

    for (const Chart &chart : m_section.charts) {
        auto *plot = new ChartPlot(this);
        plot->setChart(chart);
        plot->setMinimumHeight(plot->sizeHint().height());
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_parts.push_back(plot);
    }
    if (!m_section.rows.isEmpty()) {
        auto *action = new QAction(tr("Export table…"), this);
        action->setObjectName("exportSection");
        connect(action, &QAction::triggered, this, &SectionCard::exportTable);
        top->addWidget(buttonFor(action, Look::Link));
    }
    // A matrix already shows every number.
    const bool hasMatrix = std::ranges::count(m_section.charts, Chart::Axis::Matrix, &Chart::axis) > 0;
    if (!m_section.rows.isEmpty() && !hasMatrix) {
        m_table = new SectionTable(m_section, this);
        m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_parts.push_back(m_table);
    }
    arrange();
}

void SectionCard::resizeEvent(QResizeEvent *event)
{
    QFrame::resizeEvent(event);
    arrange();
}

void SectionCard::arrange()
{
    constexpr int NarrowestHalf = 360;
    const int half = width() / 2 - 30;
    const auto isWide = [&](std::size_t index) {
        if (index >= m_parts.size() || half < NarrowestHalf)
            return true;
        return m_parts[index] == m_table ? m_table->neededWidth() > half
                                         : m_section.charts[index].axis == Chart::Axis::Matrix;
    };
    std::vector<bool> spansRow;
    while (spansRow.size() < m_parts.size()) {
        const bool isAlone = isWide(spansRow.size()) || isWide(spansRow.size() + 1);
        spansRow.insert(spansRow.end(), isAlone ? 1 : 2, isAlone);
    }
    if (spansRow == m_spansRow)
        return;

    m_spansRow = spansRow;
    int cell = 0;
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        const int span = spansRow[index] ? 2 : 1;
        QWidget *part = m_parts[index];
        m_grid->removeWidget(part);
        m_grid->addWidget(part, cell / 2, cell % 2, 1, span,
                          part == m_table ? Qt::AlignTop : Qt::Alignment());
        cell += span;
    }
}

void SectionCard::exportTable()
{
    chooseFileToSave(this, tr("Export table"), m_section.title, tableFilters(), [this](const QString &path) {
        try {
            exportSection(m_section, path);
        } catch (const Error &error) {
            tellUser(this, tr("The table was not exported"), messageOf(error));
        }
    });
}

} // namespace copydesk
