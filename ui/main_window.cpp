#include "ui/main_window.h"

#include "ui/check/check_page.h"
#include "ui/library/import_bar.h"
#include "ui/library/import_commands.h"
#include "ui/library/scoring_bar.h"
#include "ui/library_commands.h"
#include "ui/page_stack.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/worker_status.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto AppearanceSetting = "appearance"_L1;
constexpr auto GeometrySetting = "geometry"_L1;

Appearance chosenAppearance()
{
    return static_cast<Appearance>(QSettings().value(AppearanceSetting).toInt());
}

/// Sends a command to whichever editor has the focus.
void addEditCommand(QMenu *menu, const QString &text, QKeySequence::StandardKey keys, const char *slot)
{
    menu->addAction(text, keys, menu, [slot] {
        if (QWidget *editor = QApplication::focusWidget(); editor != nullptr && editor->inherits("QTextEdit"))
            QMetaObject::invokeMethod(editor, slot);
    });
}

} // namespace

MainWindow::MainWindow(const WorkerCommand &command, const QString &libraryPath, const QString &document)
    : m_workspace(command, libraryPath)
{
    applyAppearance(chosenAppearance());
    setWindowTitle(libraryPath == defaultLibraryPath()
                       ? u"Copydesk"_s
                       : tr("%1 – Copydesk").arg(QFileInfo(libraryPath).completeBaseName()));
    setWindowIcon(QIcon(u":/icons/copydesk.svg"_s));

    QLabel *device = plainLabel(Look::Small);
    device->setObjectName("device");
    device->setContentsMargins(0, 0, 10, 0);
    device->setMinimumWidth(40 * fontMetrics().horizontalAdvance(u'0'));
    device->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    menuBar()->setCornerWidget(device);
    auto *workerNotice = new Notice;
    workerNotice->setObjectName("workerNotice");
    showWorkerStatus(m_workspace.worker(), *device, *workerNotice);
    m_workspace.worker().start();

    const Menus menus = addMenus();
    addPages(menus);
    addBanners(workerNotice);
    menus.file->addSeparator();
    menus.file->addMenu(importMenu(m_workspace, this));
    addLibraryCommands(menus.file, m_workspace, this);
    menus.file->addSeparator();
    menus.file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    m_check->focusDraft();
    if (!restoreGeometry(QSettings().value(GeometrySetting).toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));

    connect(&m_check->keeper(), &DraftKeeper::saved, this, [this] {
        if (m_isClosing)
            close();
    });
    connect(&m_check->keeper(), &DraftKeeper::failed, this, [this](const QString &reason) {
        if (std::exchange(m_isClosing, false))
            offerToCloseUnsaved(reason);
    });
    if (document.isEmpty())
        m_check->keeper().reopenLatest();
    else
        m_check->openDocument(document);
}

MainWindow::~MainWindow()
{
    // The pages refer to the library and the worker, so they go first.
    m_check->keeper().saveNow();
    delete centralWidget();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_check->keeper().hasUnsavedWork() && !m_mayLoseWork) {
        m_isClosing = true;
        m_check->keeper().saveNow();
        event->ignore();
        return;
    }
    QSettings().setValue(GeometrySetting, saveGeometry());
}

Menus MainWindow::addMenus()
{
    const Menus menus{menuBar()->addMenu(tr("&File")), menuBar()->addMenu(tr("&Edit")),
                      menuBar()->addMenu(tr("&View"))};
    addEditCommand(menus.edit, tr("&Undo"), QKeySequence::Undo, "undo");
    addEditCommand(menus.edit, tr("&Redo"), QKeySequence::Redo, "redo");
    menus.edit->addSeparator();
    addEditCommand(menus.edit, tr("Cu&t"), QKeySequence::Cut, "cut");
    addEditCommand(menus.edit, tr("&Copy"), QKeySequence::Copy, "copy");
    addEditCommand(menus.edit, tr("Pa&ste"), QKeySequence::Paste, "paste");
    menus.edit->addSeparator();

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Copydesk"), this, [this] {
        auto *about = new QMessageBox(
            QMessageBox::NoIcon, tr("About Copydesk"),
            tr("Copydesk %1 tells a newsroom how good an article is, and why.\n\nFree software under "
               "the GNU GPL, version 3 or later.\n\nLibrary: %2")
                .arg(QApplication::applicationVersion(), m_workspace.library().path()),
            QMessageBox::Close, this);
        about->setTextFormat(Qt::PlainText);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->open();
    });
    return menus;
}

void MainWindow::addPages(const Menus &menus)
{
    const QList<QAction *> shared = menus.edit->actions();
    m_check = new CheckPage(m_workspace, menus);
    m_pages = new PageStack(m_workspace, m_check, menus.view);
    setCentralWidget(m_pages);
    menus.view->addSeparator();
    addAppearanceMenu(menus.view);

    const auto openCheck = [this] { m_pages->open(u"check"_s); };
    connect(&m_workspace, &Workspace::checkRequested, this, openCheck);
    for (const QAction *action : menus.file->actions() + menus.edit->actions()) {
        if (action->menu() != nullptr)
            connect(action->menu(), &QMenu::triggered, this, openCheck);
        else if (!shared.contains(action))
            connect(action, &QAction::triggered, this, openCheck);
    }
    for (const auto request : {&Workspace::ratingRequested, &Workspace::assignmentRequested}) {
        connect(&m_workspace, request, this, [this, request](const std::vector<qint64> &texts) {
            if (m_pages->open(u"rate"_s)) // A page that has only now been made has not heard it.
                std::invoke(request, m_workspace, texts);
        });
    }
}

void MainWindow::addBanners(QWidget *workerNotice)
{
    auto *importing = new ImportBar(m_workspace);
    auto *scoring = new ScoringBar(m_workspace);
    m_pages->addBanner(workerNotice);
    m_pages->addBanner(importing);
    m_pages->addBanner(scoring);
    connect(importing, &ImportBar::started, this, [this](ImportKind kind) {
        if (kind == ImportKind::Articles || kind == ImportKind::Dwell)
            m_pages->open(u"library"_s);
    });
    scoring->hide();
    // Writing and rating need their room, and no distraction.
    connect(m_pages, &PageStack::opened, scoring,
            [scoring](const QString &key) { scoring->setVisible(key != u"check" && key != u"rate"); });
}

void MainWindow::addAppearanceMenu(QMenu *view)
{
    auto *group = new QActionGroup(this);
    const std::initializer_list<std::pair<Appearance, QString>> choices{
        {Appearance::System, tr("Follow the &desktop")},
        {Appearance::Light, tr("&Light")},
        {Appearance::Dark, tr("Dar&k")}};
    for (const auto &[appearance, text] : choices) {
        QAction *action = view->addAction(text, this, [chosen = appearance] {
            QSettings().setValue(AppearanceSetting, static_cast<int>(chosen));
            applyAppearance(chosen);
        });
        action->setCheckable(true);
        action->setChecked(appearance == chosenAppearance());
        group->addAction(action);
    }
}

void MainWindow::offerToCloseUnsaved(const QString &reason)
{
    auto *box =
        new QMessageBox(QMessageBox::Warning, tr("Draft not saved"), reason, QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(tr("Cancel, and copy the article somewhere safe before you quit."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this] {
                m_mayLoseWork = true;
                close();
            });
    box->open();
}

} // namespace copydesk
