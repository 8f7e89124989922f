#pragma once

#include <QFrame>

#include <vector>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace copydesk {

/// Asks who is to rate what, and where their files go.
class AssignCard : public QFrame
{
    Q_OBJECT

public:
    explicit AssignCard(QWidget *parent = nullptr);

    /// Offers these in place of a sample.
    void setSelection(const std::vector<qint64> &texts);

Q_SIGNALS:
    /// The job to run.
    void requested(const QStringList &arguments, const QByteArray &input);

private:
    QStringList raters() const;
    void request(const QString &folder);

    QLineEdit *m_raters;
    QSpinBox *m_count;
    QCheckBox *m_usesSelection;
    QSpinBox *m_overlap;
    std::vector<qint64> m_selection;
};

} // namespace copydesk
