#pragma once

#include "core/ratings/protocol.h"

#include <QFrame>

#include <vector>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace copydesk {

/// Asks who is to rate what, and where their files go.
class AssignCard : public QFrame
{
    Q_OBJECT

public:
    explicit AssignCard(QWidget *parent = nullptr);

    /// For telling how much work each rater gets.
    void setProtocol(const RatingProtocol &protocol);
    /// Offers these in place of a sample.
    void setSelection(const std::vector<qint64> &texts);

Q_SIGNALS:
    /// The job to run.
    void requested(const QStringList &arguments, const QByteArray &input);

private:
    QStringList raters() const;
    void presentWorkload();
    void request(const QString &folder);

    QLineEdit *m_raters;
    QSpinBox *m_count;
    QCheckBox *m_usesSelection;
    QSpinBox *m_overlap;
    QLabel *m_workload;
    RatingProtocol m_protocol;
    std::vector<qint64> m_selection;
};

} // namespace copydesk
