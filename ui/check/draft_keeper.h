#pragma once

#include "core/library/drafts.h"

#include <QObject>
#include <QTimer>

namespace copydesk {

class DraftEditor;
class LibraryThread;

/// Saves the editor's draft as it changes, and brings drafts back from the library.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(DraftEditor &editor, LibraryThread &library, QObject *parent = nullptr);

    /// Does nothing if the editor has been written in meanwhile.
    void reopenLatest();
    void open(const QString &id);
    void deleteCurrent();
    void listDrafts();

    /// Asks for the save now, and does not wait for it.
    void saveNow();

    bool hasUnsavedWork() const { return m_timer.isActive() || !m_unsaved.isEmpty(); }

Q_SIGNALS:
    void saving();
    /// Everything typed so far is on disk.
    void saved();
    void failed(const QString &reason);
    void listed(const std::vector<copydesk::DraftSummary> &drafts);

private:
    void write(const Draft &draft);

    DraftEditor &m_editor;
    LibraryThread &m_library;
    const std::function<void(const QString &)> m_reportFailure;
    QTimer m_timer;
    QTimer m_retry;
    /// By id, until the library confirms them. So a draft outlives a full disk, even after it is left.
    QHash<QString, Draft> m_unsaved;
};

} // namespace copydesk
