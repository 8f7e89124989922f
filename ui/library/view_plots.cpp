#include "ui/library/view_plots.h"

#include "core/library/fields.h"
#include "ui/library/library_browser.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/parts.h"

namespace copydesk {

ViewPlots::ViewPlots(QWidget *parent)
    : QWidget(parent)
    , m_cards(new QVBoxLayout(this))
    , m_field(new QComboBox)
{
    m_cards->setContentsMargins({});
    m_cards->addStretch(1);

    m_field->setObjectName("plottedField");
    m_field->setAccessibleName(tr("What to plot"));
    m_field->setMaxVisibleItems(24);
    for (const Field &field : fields()) {
        if (!field.text)
            m_field->addItem(field.name, field.key);
    }
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_field);
    heading->addStretch();
    heading->addWidget(plainLabel(Look::Small, tr("Drag over a plot to filter")));
    m_distribution = addPlot("distribution", heading);
    m_overTime = addPlot("overTime");
    m_bySection = addPlot("bySection");
    m_bySection->setCursor(Qt::PointingHandCursor);
    m_distribution->setBrushable(true);
    m_overTime->setBrushable(true);
    for (ChartPlot *plot : {m_distribution, m_overTime})
        plot->setFixedHeight(140);

    const auto key = [this] { return m_field->currentData().toString(); };
    connect(m_field, &QComboBox::activated, this, [this, key] { Q_EMIT fieldChosen(key()); });
    connect(m_distribution, &ChartPlot::brushed, this, [this, key](double from, double to) {
        m_view.ranges[key()] = {from, to};
        Q_EMIT edited(m_view);
    });
    connect(m_distribution, &ChartPlot::brushCleared, this, [this, key] {
        m_view.ranges.remove(key());
        Q_EMIT edited(m_view);
    });
    connect(m_bySection, &ChartPlot::categoryClicked, this, [this](int category) {
        m_view.section = m_bySection->chart().categories.value(category);
        Q_EMIT edited(m_view);
    });
    connect(m_overTime, &ChartPlot::brushed, this, [this](double from, double to) {
        constexpr double Day = 86'400;
        m_view.dates = {std::floor(from / Day) * Day, std::ceil(to / Day) * Day};
        m_overTime->setBrush({}); // The plot is about to show only those days.
        Q_EMIT edited(m_view);
    });
}

void ViewPlots::present(const LibraryPicture &picture)
{
    m_view = picture.selection->view;
    const auto range = m_view.ranges.constFind(picture.plottedField);
    m_distribution->setChart(picture.distribution);
    m_distribution->setBrush(range == m_view.ranges.cend() ? ChartPlot::Brush()
                                                           : std::pair(range->from, range->to));
    for (const auto &[plot, chart] :
         {std::pair(m_bySection, &picture.bySection), std::pair(m_overTime, &picture.overTime)}) {
        plot->setChart(*chart);
        plot->parentWidget()->setVisible(!chart->series.empty());
    }
}

ChartPlot *ViewPlots::addPlot(const char *name, QLayout *heading)
{
    auto *card = new QFrame;
    QVBoxLayout *layout = layOutAsCard(card);
    layout->setContentsMargins(8, 6, 8, 4);
    if (heading != nullptr)
        layout->addLayout(heading);
    auto *plot = new ChartPlot;
    plot->setObjectName(name);
    layout->addWidget(plot);
    m_cards->insertWidget(m_cards->count() - 1, card);
    return plot;
}

} // namespace copydesk
