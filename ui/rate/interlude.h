#pragma once

#include <QDeadlineTimer>
#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace copydesk {

/// Stands in for an article, to say why there is none and what to do next. Enter takes up its offer.
class Interlude : public QFrame
{
    Q_OBJECT

public:
    struct Offer {
        QString title;
        QString text;
        QString verb; ///< Nothing for no button.
        std::function<void()> act;
        bool asksName = false;
    };

    explicit Interlude(QWidget *parent = nullptr);

    void present(const Offer &offer);
    /// Beside the button, while the action is enabled.
    void addLink(QAction *action, const QString &text);
    QString typedName() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QLabel *m_title;
    QLabel *m_text;
    QLineEdit *m_name;
    QPushButton *m_button;
    QHBoxLayout *m_choices;
    std::function<void()> m_act;
    /// Until then, Enter is taken for a bounce of the one that submitted the last article.
    QDeadlineTimer m_bounce;
};

} // namespace copydesk
