#pragma once

#include "core/ratings/protocol.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace copydesk {

/// The protocol's settings, which apply as they are changed.
class ProtocolCard : public QFrame
{
    Q_OBJECT

public:
    explicit ProtocolCard(QWidget *parent = nullptr);

    /// Does nothing while the user is at work in the card.
    void setProtocol(const RatingProtocol &protocol);

Q_SIGNALS:
    void edited(const copydesk::RatingProtocol &protocol);

private:
    QSpinBox *numberBox(const char *name, int least, int most) const;
    void announce();

    QCheckBox *m_practice;
    QSpinBox *m_daily;
    QSpinBox *m_raters;
    QSpinBox *m_fewestWords;
    QSpinBox *m_mostWords;
    QComboBox *m_order;
    bool m_isFilled = false;
};

} // namespace copydesk
