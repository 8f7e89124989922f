#include "ui/check/draft_opener.h"

#include "core/assessment/phrasing.h"
#include "core/json.h"
#include "core/library/texts.h"
#include "ui/check/draft_editor.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace copydesk {

DraftOpener::DraftOpener(DraftEditor &editor, Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_workspace(workspace)
    , m_progress(new JobBar)
    , m_notices(new Notice)
    , m_linesAside(new Notice)
{
    m_notices->setObjectName("readingNotices");
    m_linesAside->setObjectName("linesAside");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_progress);
    layout->addWidget(m_notices);
    layout->addWidget(m_linesAside);
    hide();

    connect(&workspace, &Workspace::checkRequested, this, &DraftOpener::openText);
    connect(&editor, &DraftEditor::richTextArrived, this, &DraftOpener::findLinesAside);
    connect(&editor, &DraftEditor::draftReplaced, this, [this] {
        showNotices({});
        showLinesAside();
    });
    connect(m_notices, &Notice::buttonClicked, this, [this] { showNotices({}); });
    connect(m_linesAside, &Notice::buttonClicked, this, [this] {
        m_editor.setLinesAside({});
        showLinesAside();
    });
}

void DraftOpener::open(const QString &source)
{
    abandonReading();
    const bool isPage = isWebAddress(source);
    const QFileInfo file(source);
    m_reading = m_workspace.startJob(
        {u"read"_s, u"--format"_s, u"json"_s, u"--"_s, isPage ? source : file.absoluteFilePath()});
    m_progress->follow(m_reading, tr("Reading %1").arg(isPage ? QUrl(source).host() : file.fileName()));
    show();
    connect(m_reading, &Job::succeeded, this, [this](const QJsonObject &document) {
        m_editor.beginWith(Article{{}, document[u"title"].toString(), document[u"body"].toString()});
        showNotices(stringsFrom(document[u"notices"]));
    });
    connect(m_reading, &Job::failed, this, &DraftOpener::failed);
    connect(m_reading, &Job::finished, this, &DraftOpener::hideIfIdle);
}

void DraftOpener::askForAddress()
{
    const QString copied = QGuiApplication::clipboard()->text().trimmed();
    askForText(window(), tr("Open a web page"), tr("Address of the article:"),
               isWebAddress(copied) ? copied : QString(), [this](const QString &typed) {
                   const QString address = typed.contains(u"://") ? typed : u"https://"_s + typed;
                   if (isWebAddress(address))
                       open(address);
                   else
                       Q_EMIT failed(tr("“%1” is not a web address.").arg(typed));
               });
}

void DraftOpener::openText(qint64 text)
{
    abandonReading();
    m_workspace.library().run(
        this, [text](Library &library) { return loadText(library.database, text); },
        [this](const Article &article) { m_editor.beginWith(article); },
        [this](const QString &reason) { Q_EMIT failed(reason); });
}

void DraftOpener::findLinesAside(const QString &html)
{
    const Job *job = m_workspace.startJob({u"read"_s, u"--lines-aside"_s, u"--format"_s, u"json"_s, u"-"_s},
                                          html.toUtf8());
    connect(job, &Job::succeeded, this, [this, draft = m_editor.details().id](const QJsonObject &result) {
        if (m_editor.details().id != draft)
            return;
        const QStringList marked = m_editor.details().linesAside + stringsFrom(result[u"lines"]);
        const QSet<QString> wanted(marked.begin(), marked.end());
        QStringList lines;
        for (const QString &line : m_editor.article().body.split(u'\n')) {
            if (wanted.contains(line.simplified()))
                lines += line.simplified();
        }
        lines.removeDuplicates();
        if (lines != m_editor.details().linesAside)
            m_editor.setLinesAside(lines);
        showLinesAside();
    });
}

void DraftOpener::showNotices(const QStringList &notices)
{
    m_notices->setMessage(notices.join(u' '), tr("OK"));
    hideIfIdle();
}

void DraftOpener::showLinesAside()
{
    constexpr int Width = 260;
    const QStringList &lines = m_editor.details().linesAside;
    m_linesAside->setMessage(
        lines.isEmpty()
            ? QString()
            : tr("Not scored: %1 that the page marked as captions, adverts or links, such as “%2”")
                  .arg(countText(lines.size(), tr("line"), tr("lines")),
                       fontMetrics().elidedText(lines.front(), Qt::ElideRight, Width)),
        tr("Score all"));
    hideIfIdle();
}

void DraftOpener::abandonReading()
{
    if (!m_reading.isNull()) {
        disconnect(m_reading, &Job::succeeded, this, nullptr);
        disconnect(m_reading, &Job::failed, this, nullptr);
        m_reading->cancel();
    }
}

void DraftOpener::hideIfIdle()
{
    setVisible(m_progress->isBusy() || !m_notices->message().isEmpty() || !m_linesAside->message().isEmpty());
}

} // namespace copydesk
