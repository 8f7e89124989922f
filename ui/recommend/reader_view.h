#pragma once

#include "core/library/click_logs.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QJsonObject;
class QLabel;

namespace copydesk {

class ArticleList;
class Job;
class Workspace;

/// One reader's history, and today's ranking for them without and with quality.
class ReaderView : public QWidget
{
    Q_OBJECT

public:
    explicit ReaderView(Workspace &workspace, QWidget *parent = nullptr);

    /// The lists are worked out again when they are next in view.
    void offerReaders(const std::vector<ActiveReader> &readers);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void explain();
    void showLists(const QJsonObject &lists);

    Workspace &m_workspace;
    QComboBox *m_reader;
    QLabel *m_status;
    ArticleList *m_history;
    ArticleList *m_without;
    ArticleList *m_with;
    QPointer<Job> m_job;
    bool m_isStale = false;
};

} // namespace copydesk
