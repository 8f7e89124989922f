#pragma once

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

class QVBoxLayout;

/// The small parts that pages are made of.
namespace copydesk {
Q_NAMESPACE

/// The sheets in resources/style select by these names.
enum class Look : std::uint8_t {
    Plain,
    Title,
    Figure,
    Heading,
    Strong,
    Quiet,
    Small,
    Group,
    Card,
    Notice,
    Row,
    Headline,
    Body,
    Link
};
Q_ENUM_NS(Look)

void setLook(QWidget *widget, Look look);

/// Never interprets its text as markup.
QLabel *plainLabel(Look look, const QString &text = {});
QLabel *wrappingLabel(Look look, const QString &text = {});

QToolButton *buttonFor(QAction *action, Look look = Look::Plain);

/// Makes the frame a card, and returns its layout.
QVBoxLayout *layOutAsCard(QFrame *frame);

/// Tool tips are read as markup, so text goes through here.
QString toolTipOf(const QString &plainText);

/// One line that ends in an ellipsis when it does not fit.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(Look look, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A button with a title and a line of explanation.
class ChoiceButton : public QPushButton
{
    Q_OBJECT

public:
    explicit ChoiceButton(QWidget *parent = nullptr);

    void setTexts(const QString &title, const QString &detail);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QLabel *m_title;
    QLabel *m_detail;
};

/// A message in the page, which interrupts nothing. It is hidden while it has none.
class Notice : public QFrame
{
    Q_OBJECT

public:
    explicit Notice(QWidget *parent = nullptr);

    void setMessage(const QString &message, const QString &buttonText = {});
    QString message() const { return m_message->text(); }

Q_SIGNALS:
    void buttonClicked();

private:
    QLabel *m_message;
    QPushButton *m_button;
};

} // namespace copydesk
