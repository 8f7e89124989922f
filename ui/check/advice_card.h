#pragma once

#include "core/assessment/phrasing.h"

#include <QFrame>

class QLabel;

namespace copydesk {

class ChoiceButton;

/// The changes with most to gain.
class AdviceCard : public QFrame
{
    Q_OBJECT

public:
    explicit AdviceCard(QWidget *parent = nullptr);

    void present(const Assessment &assessment);

Q_SIGNALS:
    void ruleChosen(const QString &rule);

private:
    std::array<ChoiceButton *, AdviceShown> m_buttons{};
    std::array<QString, AdviceShown> m_rules;
    QLabel *m_nothing;
};

} // namespace copydesk
