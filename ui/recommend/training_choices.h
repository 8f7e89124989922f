#pragma once

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace copydesk {

/// The choices of `recommender train`, in a row.
class TrainingChoices : public QWidget
{
    Q_OBJECT

public:
    explicit TrainingChoices(QWidget *parent = nullptr);

    QStringList arguments() const;

private:
    QComboBox *m_quality;
    QComboBox *m_preset;
    QDoubleSpinBox *m_mu;
    QComboBox *m_comparisons;
};

} // namespace copydesk
