#pragma once

#include "ui/importing/import_plan.h"

#include <QTemporaryDir>
#include <QWidget>

class QFrame;
class QLabel;
class QPushButton;

namespace copydesk {

class JobBar;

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
    /// Of all the batches that have run without a pause.
    struct Tally {
        std::optional<ImportOutcome> outcome;
        QStringList imports;
        QStringList rejectedFiles;
        QStringList failures;
    };

    void begin(ImportKind kind, const QStringList &sources);
    void preview(ImportKind kind, const QStringList &sources);
    void runNext();
    void run(const ImportBatch &batch);
    void showTally();
    void showMessage(const QString &message, const QStringList &details = {});
    void undo();
    /// Asks where each is to go, in turn.
    void saveRejected(QStringList files);

    Workspace &m_workspace;
    QList<ImportBatch> m_waiting;
    QTemporaryDir m_scratch; ///< Rejected rows may hold reader ids, so they stay out of the library.
    Tally m_tally;
    bool m_isTallyShown = false;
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
