#include "ui/library/entry_commands.h"

#include "ui/library/entry_table.h"
#include "ui/workspace.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMenu>
#include <QUrl>

namespace copydesk {

EntryCommands::EntryCommands(Workspace &workspace, EntryTable *table)
    : QObject(table)
    , m_workspace(workspace)
    , m_table(table)
{
    QAction *open = add("openInCheck", tr("&Open in Check"), {Qt::Key_Return, Qt::Key_Enter},
                        [this] { Q_EMIT m_workspace.checkRequested(chosenTexts().front()); });
    QAction *visit = add("openOnWeb", tr("Open on the &web"), {Qt::CTRL | Qt::Key_Return}, [this] {
        withAddress([](const QString &address) { QDesktopServices::openUrl(QUrl(address)); });
    });
    m_review = add("markReviewed", {}, {Qt::Key_R}, [this] { toggleReviewed(); });
    QAction *rate =
        add("rateChosen", tr("Ra&te"), {}, [this] { Q_EMIT m_workspace.ratingRequested(chosenTexts()); });
    QAction *assign = add("assignChosen", tr("&Assign…"), {},
                          [this] { Q_EMIT m_workspace.assignmentRequested(chosenTexts()); });
    add("copyRows", tr("&Copy rows"), {QKeySequence::Copy}, [this] { m_table->copy(); });
    QAction *copyLink = add("copyLink", tr("Copy &link"), {}, [this] {
        withAddress([](const QString &address) { QGuiApplication::clipboard()->setText(address); });
    });
    m_foremost = {open, m_review, rate, assign};
    m_forOne = {open, visit, copyLink};

    table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table, &QWidget::customContextMenuRequested, this, &EntryCommands::offer);
    connect(table, &EntryTable::doubleClicked, open, &QAction::trigger);
    connect(table, &EntryTable::choiceChanged, this, &EntryCommands::followChoice);
    followChoice();
}

QList<QAction *> EntryCommands::all() const
{
    return m_table->actions();
}

QAction *EntryCommands::add(const char *name, const QString &text, const QList<QKeySequence> &keys,
                            const std::function<void()> &perform)
{
    QAction *action = m_table->addAction(text, this, [this, perform] {
        if (m_table->selectionModel()->hasSelection())
            perform();
    });
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    return action;
}

void EntryCommands::followChoice()
{
    const Selection::Entries chosen = m_table->chosen();
    for (QAction *action : all())
        action->setEnabled(m_forOne.contains(action) ? chosen.size() == 1 : !chosen.empty());
    const bool isReviewed = !chosen.empty() && std::ranges::all_of(chosen, &Entry::isReviewed);
    m_review->setText(isReviewed ? tr("Mark as un&reviewed") : tr("Mark as &reviewed"));
}

void EntryCommands::offer(QPoint position)
{
    auto *menu = new QMenu(m_table);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(all());
    menu->popup(m_table->viewport()->mapToGlobal(position));
}

std::vector<qint64> EntryCommands::chosenTexts() const
{
    std::vector<qint64> texts;
    std::ranges::transform(m_table->chosen(), std::back_inserter(texts), &Entry::text);
    return texts;
}

void EntryCommands::toggleReviewed()
{
    const Selection::Entries chosen = m_table->chosen();
    const bool isReviewed = !std::ranges::all_of(chosen, &Entry::isReviewed);
    std::vector<qint64> articles;
    for (const Entry *entry : chosen) {
        if (entry->isReviewed != isReviewed)
            articles.push_back(entry->key);
    }
    Q_EMIT reviewRequested(articles, isReviewed);
}

void EntryCommands::withAddress(const std::function<void(const QString &)> &use)
{
    m_workspace.library().run(
        this,
        [key = m_table->chosen().front()->key](Library &library) { return urlOf(library.database, key); },
        [this, use](const QString &address) {
            // An export may hold anything there, such as a file: address that would start a program.
            if (isWebAddress(address))
                use(address);
            else
                Q_EMIT failed(tr("This story was imported without a web address."));
        },
        [this](const QString &reason) { Q_EMIT failed(reason); });
}

} // namespace copydesk
