#include "ui/rate/interlude.h"

#include "ui/widgets/parts.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace copydesk {

Interlude::Interlude(QWidget *parent)
    : QFrame(parent)
    , m_title(plainLabel(Look::Title))
    , m_text(wrappingLabel(Look::Plain))
    , m_name(new QLineEdit)
    , m_button(new QPushButton)
    , m_choices(new QHBoxLayout)
{
    m_title->setObjectName("interludeTitle");
    m_text->setObjectName("interludeText");
    m_name->setObjectName("raterName");
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(tr("Your name"));
    m_button->setObjectName("interludeButton");
    connect(m_button, &QPushButton::clicked, this, [this] {
        const auto act = m_act; // Acting makes another offer.
        act();
    });

    m_choices->addWidget(m_name, 4);
    m_choices->addWidget(m_button);
    m_choices->addStretch(1);
    auto *message = new QWidget;
    auto *column = new QVBoxLayout(message);
    message->setFixedWidth(fontMetrics().averageCharWidth() * 75);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addLayout(m_choices);
    column->addStretch(3);
    layOutAsCard(this)->addWidget(message, 1, Qt::AlignHCenter);
}

void Interlude::present(const Offer &offer)
{
    const bool isNew = offer.title != m_title->text();
    m_title->setText(offer.title);
    m_text->setText(offer.text);
    m_name->setVisible(offer.asksName);
    m_button->setText(offer.verb);
    m_button->setAccessibleDescription(offer.text);
    m_button->setVisible(!offer.verb.isEmpty());
    m_act = offer.act;
    setFocusProxy(offer.asksName ? static_cast<QWidget *>(m_name) : m_button);
    if (isNew && isVisible())
        setFocus();
}

void Interlude::addLink(QAction *action, const QString &text)
{
    auto *link = new QToolButton;
    setLook(link, Look::Link);
    link->setText(text);
    m_choices->insertWidget(m_choices->count() - 1, link);
    link->setVisible(action->isEnabled());
    connect(action, &QAction::enabledChanged, link, &QWidget::setVisible);
    connect(link, &QToolButton::clicked, action, &QAction::trigger);
}

QString Interlude::typedName() const
{
    return m_name->text();
}

void Interlude::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (m_name->hasFocus() || (m_button->hasFocus() && !event->isAutoRepeat() && m_bounce.hasExpired()))
        m_button->click();
}

void Interlude::showEvent(QShowEvent * /*event*/)
{
    m_bounce.setRemainingTime(QApplication::doubleClickInterval());
    setFocus();
}

} // namespace copydesk
