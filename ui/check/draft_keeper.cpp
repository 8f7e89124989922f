#include "ui/check/draft_keeper.h"

#include "core/library/library_thread.h"
#include "ui/check/draft_editor.h"

using namespace std::chrono_literals;

namespace copydesk {

DraftKeeper::DraftKeeper(DraftEditor &editor, LibraryThread &library, QObject *parent)
    : QObject(parent)
    , m_editor(editor)
    , m_library(library)
    , m_reportFailure([this](const QString &reason) { Q_EMIT failed(reason); })
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(300ms);
    connect(&m_timer, &QTimer::timeout, this, [this] { write(m_editor.draft()); });
    m_retry.setSingleShot(true);
    m_retry.setInterval(2s);
    connect(&m_retry, &QTimer::timeout, this, [this] {
        for (const Draft &draft : m_unsaved.values())
            write(draft);
    });

    connect(&editor, &DraftEditor::leavingDraft, this, &DraftKeeper::saveNow);
    connect(&editor, &DraftEditor::edited, this, [this] {
        // Not restarted by each key, or steady typing would never be saved.
        if (!m_timer.isActive())
            m_timer.start();
        Q_EMIT saving();
    });
}

void DraftKeeper::reopenLatest()
{
    const auto loadLatest = [](Library &library) {
        const auto drafts = library.drafts.list();
        return drafts.empty() ? std::nullopt : library.drafts.load(drafts.front().id);
    };
    const auto show = [this](const std::optional<Draft> &draft) {
        if (draft && m_editor.draft().isEmpty())
            m_editor.setDraft(*draft);
    };
    m_library.run(this, loadLatest, show, m_reportFailure);
}

void DraftKeeper::open(const QString &id)
{
    const auto show = [this, id](const std::optional<Draft> &draft) {
        if (draft && id != m_editor.details().id)
            m_editor.setDraft(m_unsaved.value(id, *draft));
    };
    m_library.run(this, [id](Library &library) { return library.drafts.load(id); }, show, m_reportFailure);
}

void DraftKeeper::deleteCurrent()
{
    const QString id = m_editor.details().id;
    m_timer.stop();
    m_unsaved.remove(id);
    m_editor.setDraft(Draft::blank());
    m_library.run(
        this, [id](Library &library) { library.drafts.remove(id); }, [this] { Q_EMIT saved(); },
        m_reportFailure);
}

void DraftKeeper::listDrafts()
{
    saveNow();
    m_library.run(
        this, [](Library &library) { return library.drafts.list(); },
        [this](const std::vector<DraftSummary> &drafts) { Q_EMIT listed(drafts); }, m_reportFailure);
}

void DraftKeeper::saveNow()
{
    if (m_timer.isActive() || m_unsaved.contains(m_editor.details().id)) {
        m_timer.stop();
        write(m_editor.draft());
    }
}

void DraftKeeper::write(const Draft &draft)
{
    m_unsaved[draft.id] = draft;
    const auto store = [draft](Library &library) {
        if (draft.isEmpty() && draft.first.body.isEmpty())
            library.drafts.remove(draft.id);
        else
            library.drafts.save(draft);
    };
    const auto confirm = [this, draft] {
        if (m_unsaved.value(draft.id) == draft)
            m_unsaved.remove(draft.id);
        if (!hasUnsavedWork())
            Q_EMIT saved();
    };
    m_library.run(this, store, confirm, [this](const QString &reason) {
        m_retry.start();
        Q_EMIT failed(tr("The draft is not saved. %1").arg(reason));
    });
}

} // namespace copydesk
