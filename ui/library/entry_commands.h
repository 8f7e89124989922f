#pragma once

#include <QObject>

class QAction;

namespace copydesk {

class EntryTable;
class Workspace;

/// What can be done with the rows that are chosen in the table, which gets them as its context menu.
class EntryCommands : public QObject
{
    Q_OBJECT

public:
    EntryCommands(Workspace &workspace, EntryTable *table);

    QList<QAction *> all() const;
    /// Those that deserve a button.
    QList<QAction *> foremost() const { return m_foremost; }

Q_SIGNALS:
    /// Of the articles whose mark is to change.
    void reviewRequested(const std::vector<qint64> &articles, bool isReviewed);
    void failed(const QString &reason);

private:
    QAction *add(const char *name, const QString &text, const QList<QKeySequence> &keys,
                 const std::function<void()> &perform);
    void followChoice();
    void offer(QPoint position);
    std::vector<qint64> chosenTexts() const;
    void toggleReviewed();
    void withAddress(const std::function<void(const QString &)> &use);

    Workspace &m_workspace;
    EntryTable *m_table;
    QList<QAction *> m_foremost;
    QList<QAction *> m_forOne;
    QAction *m_review = nullptr;
};

} // namespace copydesk
