#pragma once

#include "core/text/article.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTextEdit;

namespace copydesk {

/// Find and replace in a draft's body. It is hidden until it is asked for.
class SearchBar : public QWidget
{
    Q_OBJECT

public:
    explicit SearchBar(QTextEdit &body, QWidget *parent = nullptr);

    QAction *openAction() const { return m_open; }
    QAction *nextAction() const { return m_next; }
    QAction *previousAction() const { return m_previous; }

private:
    void open();
    QList<Span> matches() const;
    Span selection() const;
    /// Selects the first match from that position on, or the last one before it.
    void select(int position, bool isBackward = false);
    void replace();
    void replaceAll();
    void showCount();

    QTextEdit &m_body;
    QLineEdit *m_words;
    QLineEdit *m_replacement;
    QLabel *m_count;
    QAction *m_open;
    QAction *m_next;
    QAction *m_previous;
    int m_origin = 0; ///< Where the cursor stood when the search began.
};

} // namespace copydesk
