#include "ui/widgets/parts.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QMetaEnum>
#include <QPainter>
#include <QTextDocument>

namespace copydesk {

void setLook(QWidget *widget, Look look)
{
    widget->setProperty("look",
                        QLatin1StringView(QMetaEnum::fromType<Look>().valueToKey(static_cast<int>(look))));
}

QLabel *plainLabel(Look look, const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    setLook(label, look);
    label->setText(text);
    return label;
}

QLabel *wrappingLabel(Look look, const QString &text)
{
    QLabel *label = plainLabel(look, text);
    label->setWordWrap(true);
    return label;
}

QToolButton *buttonFor(QAction *action, Look look)
{
    auto *button = new QToolButton;
    setLook(button, look);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QVBoxLayout *layOutAsCard(QFrame *frame)
{
    setLook(frame, Look::Card);
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(4);
    return layout;
}

QString toolTipOf(const QString &plainText)
{
    return plainText.isEmpty() ? QString() : Qt::convertFromPlainText(plainText, Qt::WhiteSpaceNormal);
}

ElidedLabel::ElidedLabel(Look look, QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setLook(this, look);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

ChoiceButton::ChoiceButton(QWidget *parent)
    : QPushButton(parent)
    , m_title(new ElidedLabel(Look::Strong))
    , m_detail(new ElidedLabel(Look::Small))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->setSpacing(1);
    layout->addWidget(m_title);
    layout->addWidget(m_detail);
}

void ChoiceButton::setTexts(const QString &title, const QString &detail)
{
    m_title->setText(title);
    m_detail->setText(detail);
    setAccessibleName(title);
    setAccessibleDescription(detail);
}

QSize ChoiceButton::sizeHint() const
{
    return layout()->sizeHint();
}

QSize ChoiceButton::minimumSizeHint() const
{
    return sizeHint();
}

Notice::Notice(QWidget *parent)
    : QFrame(parent)
    , m_message(wrappingLabel(Look::Plain))
    , m_button(new QPushButton)
{
    setLook(this, Look::Notice);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this, &Notice::buttonClicked);
    hide();
}

void Notice::setMessage(const QString &message, const QString &buttonText)
{
    if (message == m_message->text())
        return;
    m_message->setText(message);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    setAccessibleName(message);
    setVisible(!message.isEmpty());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace copydesk
