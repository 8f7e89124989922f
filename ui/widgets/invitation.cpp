#include "ui/widgets/invitation.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>

namespace copydesk {

Invitation::Invitation(const QString &title, const QStringList &paragraphs, QWidget *parent)
    : QWidget(parent)
{
    auto *card = new QFrame;
    card->setFixedWidth(80 * fontMetrics().averageCharWidth());
    m_column = layOutAsCard(card);
    m_column->setContentsMargins(24, 20, 24, 24);
    m_column->setSpacing(12);
    m_column->addWidget(plainLabel(Look::Title, title));
    for (const QString &paragraph : paragraphs)
        m_column->addWidget(wrappingLabel(Look::Plain, paragraph));

    auto *row = new QHBoxLayout;
    row->addWidget(card);
    auto *centred = new QVBoxLayout(this);
    centred->addStretch(2);
    centred->addLayout(row);
    centred->addStretch(3);
}

void Invitation::addChoice(const char *name, const QString &title, const QString &detail,
                           const std::function<void()> &onChosen)
{
    auto *button = new ChoiceButton;
    button->setObjectName(name);
    button->setTexts(title, detail);
    connect(button, &QPushButton::clicked, this, onChosen);
    m_column->addWidget(button);
}

} // namespace copydesk
