#pragma once

#include "core/assessment/assessment.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QStackedLayout;

namespace copydesk {

class AdviceCard;
class AspectCard;
class DwellCard;
class Notice;
class QualityCard;

/// The right side of Check: samples for an empty page, scores, or the reason that there are none.
class ResultsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsPanel(QWidget *parent = nullptr);

    void showWelcome();
    void showWaiting();
    void present(const Assessment &assessment, const Assessment &first);

    /// The line that says whose ratings the model learned from.
    void setProvenance(const QString &provenance);
    QString provenance() const;

    DwellCard &dwellCard() const { return *m_dwell; }

Q_SIGNALS:
    void sampleChosen(const QString &text);
    void ruleChosen(const QString &rule);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeWelcome();
    QWidget *makeScores();

    QualityCard *m_quality;
    AdviceCard *m_advice;
    DwellCard *m_dwell;
    AspectCard *m_aspects;
    Notice *m_warnings;
    QLabel *m_reason;
    QLabel *m_provenance;
    QBoxLayout *m_columns;
    QWidget *m_welcome;
    QWidget *m_scores;
    QStackedLayout *m_stack;
};

} // namespace copydesk
