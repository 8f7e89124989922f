#include "ui/check/drafts_menu.h"

#include "ui/check/draft_chooser.h"
#include "ui/check/draft_editor.h"
#include "ui/check/draft_keeper.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace copydesk {

DraftsMenu::DraftsMenu(const DraftEditor &editor, DraftKeeper &keeper, QWidget *parent)
    : QMenu(tr("&Drafts"), parent)
    , m_editor(editor)
    , m_keeper(keeper)
{
    setObjectName("drafts");
    connect(this, &QMenu::aboutToShow, &keeper, &DraftKeeper::listDrafts);
    connect(&keeper, &DraftKeeper::listed, this, &DraftsMenu::fill);
    fill({});
}

void DraftsMenu::fill(const std::vector<DraftSummary> &drafts)
{
    constexpr int MostEntries = 12;
    constexpr int WidestEntry = 420;
    clear();
    for (const DraftSummary &draft : drafts | std::views::take(MostEntries)) {
        const QString entry =
            fontMetrics().elidedText(nameOf(draft), Qt::ElideRight, WidestEntry).replace(u'&', u"&&"_s)
            + u'\t' + savedText(draft);
        QAction *action = addAction(entry, this, [this, id = draft.id] { m_keeper.open(id); });
        action->setCheckable(true);
        action->setChecked(draft.id == m_editor.details().id);
    }
    if (drafts.empty())
        addAction(tr("No drafts yet"))->setEnabled(false);
    if (drafts.size() > MostEntries) {
        addSeparator();
        addAction(tr("&All %L1 drafts…").arg(drafts.size()), this, [this, drafts] {
            auto *chooser = new DraftChooser(drafts, parentWidget()->window());
            connect(chooser, &DraftChooser::chosen, &m_keeper, &DraftKeeper::open);
            chooser->open();
        })->setObjectName("allDrafts");
    }
}

} // namespace copydesk
