#pragma once

#include "core/library/imports.h"

#include <QTemporaryDir>
#include <QWidget>

class QFrame;
class QLabel;
class QPushButton;

namespace copydesk {

class JobBar;
class Workspace;

/// Takes an import from the choice of files, through its preview and its progress, to what became of each
/// row.
class ImportBar : public QWidget
{
    Q_OBJECT

public:
    explicit ImportBar(Workspace &workspace, QWidget *parent = nullptr);

Q_SIGNALS:
    void started(copydesk::ImportKind kind);

private:
    void begin(ImportKind kind, const QStringList &sources);
    void preview(ImportKind kind, const QStringList &sources);
    void runNext();
    void showOutcome(const QJsonObject &result);
    void showMessage(const QString &message, const QStringList &details = {});
    void undo();
    void saveRejected();
    QString rejectedPath() const;

    Workspace &m_workspace;
    QList<QStringList> m_waiting; ///< The arguments of imports that have yet to run.
    QTemporaryDir m_scratch;      ///< Rejected rows may hold reader ids, so they stay out of the library.
    QStringList m_imports;
    QStringList m_details;
    JobBar *m_progress;
    QFrame *m_outcome;
    QLabel *m_message;
    QLabel *m_firstDetails;
    QPushButton *m_showDetails = nullptr;
    QPushButton *m_saveRejected = nullptr;
    QPushButton *m_undo = nullptr;
};

} // namespace copydesk
