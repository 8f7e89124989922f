#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace copydesk {

class ManualView;

/// A window on the pages of docs/, which are part of the program, with their contents and a search.
class Manual : public QWidget
{
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

    /// As a link in docs/ would name it.
    void open(const QString &page);

private:
    void listPages();
    void markPageInView();

    QLineEdit *m_search;
    QListWidget *m_contents;
    ManualView *m_view;
};

} // namespace copydesk
