#pragma once

#include "core/library/imports.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSpinBox;
class QTreeWidget;

namespace copydesk {

class FeedsTimer;
class Notice;
class Workspace;

/// The feeds that the library watches, how their last checks went, and the way to add and remove them.
class FeedsDialog : public QDialog
{
    Q_OBJECT

public:
    FeedsDialog(Workspace &workspace, FeedsTimer &timer, QWidget *parent);

private:
    QLayout *makeForm();
    void reload();
    void showFeeds(const std::vector<Feed> &feeds);
    QString chosenAddress() const;
    void showChosenFeed();
    void watch();
    void remove();
    void change(const std::function<void(Database &)> &work);

    Workspace &m_workspace;
    FeedsTimer &m_timer;
    std::vector<Feed> m_feeds;
    QTreeWidget *m_list;
    QLabel *m_outcome;
    QLineEdit *m_address;
    QSpinBox *m_minutes;
    QCheckBox *m_fetchesPages;
    QPushButton *m_remove;
    QPushButton *m_checkNow;
    Notice *m_problem;
};

/// Adds the command that opens the dialog, and starts the workspace's timer if it has none.
void addFeedsCommand(QMenu *menu, Workspace &workspace, QWidget *window);

} // namespace copydesk
