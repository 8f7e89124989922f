#pragma once

#include <QPointer>
#include <QWidget>

namespace copydesk {

class DraftEditor;
class Job;
class JobBar;
class Notice;
class Workspace;

/// Brings files, web pages and the library's articles into the editor. It shows its progress, and then
/// what was left out of them, above the draft.
class DraftOpener : public QWidget
{
    Q_OBJECT

public:
    DraftOpener(DraftEditor &editor, Workspace &workspace, QWidget *parent = nullptr);

    /// A path or a web address. It supersedes one that is still being read.
    void open(const QString &source);
    void askForAddress();

Q_SIGNALS:
    void failed(const QString &reason);

private:
    void openText(qint64 text);
    void findLinesAside(const QString &html);
    void showNotices(const QStringList &notices);
    void showLinesAside();
    void abandonReading();
    void hideIfIdle();

    DraftEditor &m_editor;
    Workspace &m_workspace;
    JobBar *m_progress;
    Notice *m_notices;
    Notice *m_linesAside;
    QPointer<Job> m_reading;
};

} // namespace copydesk
