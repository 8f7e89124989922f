#include "ui/recommend/training_choices.h"

#include "models/recommender/inputs.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>

using namespace Qt::StringLiterals;

namespace copydesk {

TrainingChoices::TrainingChoices(QWidget *parent)
    : QWidget(parent)
    , m_quality(new QComboBox)
    , m_preset(new QComboBox)
    , m_mu(new QDoubleSpinBox)
    , m_comparisons(new QComboBox)
{
    m_quality->addItem(tr("Best available"));
    m_quality->addItem(tr("Observed dwell"), u"--quality=observed"_s);
    m_quality->addItem(tr("Predicted dwell"), u"--quality=predicted"_s);
    m_quality->addItem(tr("Editorial quality"), u"--quality=editorial"_s);
    m_preset->addItem(tr("Quick"));
    m_preset->addItem(tr("The paper's"), u"--preset=paper"_s);
    m_comparisons->addItem(tr("Baselines and μ"), u"--compare=baselines,mu"_s);
    m_comparisons->addItem(tr("NRMS only"));
    m_comparisons->addItem(tr("Everything"), u"--compare=baselines,mu,lambda,ablations,measures"_s);
    m_mu->setRange(0, 100);
    m_mu->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_mu->setSingleStep(0.5);
    m_mu->setValue(models::RecommenderSettings().mu);
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_mu->setValue(index == 0 ? models::RecommenderSettings().mu
                                  : models::RecommenderSettings::paper().mu);
    });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    const auto add = [&](QWidget *field, const char *name, const QString &label, const QString &help) {
        field->setObjectName(name);
        field->setMinimumWidth(60);
        field->setToolTip(toolTipOf(help));
        QLabel *caption = plainLabel(Look::Quiet, label);
        caption->setBuddy(field);
        layout->addWidget(caption);
        layout->addWidget(field);
        layout->addSpacing(10);
    };
    add(m_quality, "qualitySource", tr("Quality"),
        tr("The best available is observed dwell if enough articles have it, and otherwise predicted "
           "dwell."));
    add(m_mu, "qualityWeight", tr("Its weight, μ"),
        tr("A higher weight gives up more clicks to keep the worst articles down."));
    add(m_preset, "recommenderPreset", tr("Network"),
        tr("The quick one trains in seconds or minutes. The paper's takes hours without a graphics card."));
    add(m_comparisons, "comparisons", tr("Compare"),
        tr("Each comparison trains another network. Everything adds the λ sweep, the ablations and the three "
           "measures of quality."));
}

QStringList TrainingChoices::arguments() const
{
    QStringList arguments{u"--mu=%1"_s.arg(m_mu->value())};
    for (const QComboBox *box : {m_quality, m_preset, m_comparisons})
        arguments += box->currentData().toStringList();
    return arguments;
}

} // namespace copydesk
