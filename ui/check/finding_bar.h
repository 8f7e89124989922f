#pragma once

#include "core/assessment/assessment.h"

#include <QFrame>
#include <QTextCursor>

class QLabel;
class QTextEdit;

namespace copydesk {

/// Highlights findings in the body, explains the one at the cursor, and steps through them.
class FindingBar : public QFrame
{
    Q_OBJECT

public:
    explicit FindingBar(QTextEdit &body, QWidget *parent = nullptr);

    /// Their spans must be for the body as it is now.
    void setFindings(const std::vector<Finding> &findings);

    /// Goes to the next finding of a rule, or of any rule if it is empty.
    void stepForward(const QString &rule = {});

    QAction *nextAction() const { return m_next; }
    QAction *previousAction() const { return m_previous; }
    QAction *dismissAction() const { return m_dismiss; }

Q_SIGNALS:
    void dismissed(const QString &key);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct Highlight {
        Finding finding;
        QTextCursor place; ///< Follows the text through edits, until new findings come.
    };

    int highlightAt(int position) const;
    int nextAfterCursor() const;
    void goTo(int index);
    void followCursor();
    void present();

    QTextEdit &m_body;
    QLabel *m_heading;
    QLabel *m_message;
    QAction *m_next;
    QAction *m_previous;
    QAction *m_dismiss;
    std::vector<Highlight> m_highlights;
    int m_current = -1;
};

} // namespace copydesk
