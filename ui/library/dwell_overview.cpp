#include "ui/library/dwell_overview.h"

#include "core/assessment/phrasing.h"
#include "core/dwell/observed_report.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace copydesk {

DwellOverview::DwellOverview(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_plots(new QFrame)
    , m_absence(wrappingLabel(Look::Quiet))
    , m_measure(new QComboBox)
    , m_distribution(new ChartPlot)
    , m_againstQuality(new ChartPlot)
    , m_agreement(wrappingLabel(Look::Small))
{
    auto *listing = new QAction(this);
    listing->setObjectName("listDisagreeing");
    m_disagreeing = buttonFor(listing, Look::Link);
    m_measure->setObjectName("dwellMeasure");
    m_measure->setAccessibleName(tr("Measure of time"));
    m_measure->setToolTip(
        toolTipOf(tr("Tools measure time in different ways, so one measure is shown at once.")));
    m_distribution->setObjectName("dwellDistribution");
    m_distribution->setFixedHeight(170);
    m_againstQuality->setObjectName("qualityAgainstDwell");
    m_againstQuality->setFixedHeight(260);

    QVBoxLayout *layout = layOutAsCard(m_plots);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addWidget(m_measure, 0, Qt::AlignLeft);
    layout->addWidget(m_distribution);
    layout->addWidget(m_againstQuality);
    layout->addWidget(m_agreement);
    layout->addWidget(m_disagreeing, 0, Qt::AlignLeft);

    auto *importing = new QAction(tr("Import an analytics export…"), this);
    connect(importing, &QAction::triggered, this,
            [&workspace] { Q_EMIT workspace.importRequested(ImportKind::Dwell, {}); });
    m_absence->setObjectName("noDwell");
    auto *invitation = new QFrame;
    QVBoxLayout *lines = layOutAsCard(invitation);
    lines->addWidget(m_absence);
    lines->addWidget(buttonFor(importing, Look::Link), 0, Qt::AlignLeft);
    auto *cards = new QVBoxLayout(this);
    cards->setContentsMargins({});
    cards->addWidget(m_plots);
    cards->addWidget(invitation);
    cards->addStretch(1);

    connect(listing, &QAction::triggered, this, &DwellOverview::disagreeingRequested);
    connect(m_againstQuality, &ChartPlot::pointClicked, this, [this, &workspace](int series, int index) {
        Q_EMIT workspace.checkRequested(m_texts.at(series).at(index));
    });
    connect(m_measure, &QComboBox::textActivated, this, [this, &workspace](const QString &measure) {
        connect(workspace.startJob({u"dwell"_s, u"--use="_s + measure, u"--format"_s, u"json"_s}),
                &Job::failed, this, &DwellOverview::failed);
    });
}

void DwellOverview::present(const DwellPicture &picture, bool libraryHasDwell)
{
    const bool isEmpty = picture.distribution.series.empty();
    m_plots->setVisible(!isEmpty);
    m_absence->parentWidget()->setVisible(isEmpty);
    m_absence->setText(libraryHasDwell ? tr("None of these stories has ten measured visits.")
                                       : tr("With your analytics, this shows how long stories are read, and "
                                            "where readers disagree with editorial quality."));
    if (isEmpty)
        return;
    if (m_measure->count() != picture.measures.size()) {
        m_measure->clear();
        m_measure->addItems(picture.measures);
    }
    m_measure->setCurrentText(picture.measure);
    m_measure->setVisible(picture.measures.size() > 1);
    m_distribution->setChart(picture.distribution);

    const QualityAndDwell &both = picture.againstQuality;
    const bool hasBoth = !std::isnan(both.spearman);
    m_texts = both.texts;
    m_againstQuality->setChart(both.chart);
    m_againstQuality->setVisible(hasBoth);
    m_agreement->setText(
        hasBoth ? tr("Their rank correlation is %1. Click a story to open it.").arg(both.spearman, 0, 'f', 2)
                : tr("Once these stories have their text and a score, their quality is plotted against dwell "
                     "here."));
    m_disagreeing->defaultAction()->setText(
        tr("List the %1 on which they disagree")
            .arg(countText(both.disagreeing, tr("story"), tr("stories"))));
    m_disagreeing->setVisible(both.disagreeing > 0);
}

} // namespace copydesk
