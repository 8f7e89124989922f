#include "ui/main_window.h"

#include "ui/check/check_page.h"
#include "ui/importing/import_bar.h"
#include "ui/importing/import_commands.h"
#include "ui/library/scoring_bar.h"
#include "ui/library_commands.h"
#include "ui/library_notice.h"
#include "ui/shell/edit_menu.h"
#include "ui/shell/file_kinds.h"
#include "ui/shell/help_menu.h"
#include "ui/shell/page_menu.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/view_menu.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/worker_status.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto GeometrySetting = "geometry"_L1;
constexpr auto PageSetting = "page"_L1;

} // namespace

MainWindow::MainWindow(const WorkerCommand &command, const QString &libraryPath, const QStringList &files)
    : m_workspace(command, libraryPath)
{
    applyChosenAppearance();
    setWindowTitle(libraryPath == defaultLibraryPath()
                       ? u"Copydesk"_s
                       : tr("%1 – Copydesk").arg(QFileInfo(libraryPath).completeBaseName()));
    setWindowIcon(QIcon(u":/icons/copydesk.svg"_s));
    setAcceptDrops(true);

    m_check = new CheckPage(m_workspace);
    m_pages = new PageStack(m_workspace, m_check);
    setCentralWidget(m_pages);
    addWorkerStatus();
    m_workspace.worker().start();
    addBanners();
    addMenus();
    followRequests();

    connect(&m_check->keeper(), &DraftKeeper::saved, this, [this] {
        if (m_isClosing)
            close();
    });
    connect(&m_check->keeper(), &DraftKeeper::failed, this, [this](const QString &reason) {
        if (std::exchange(m_isClosing, false))
            offerToCloseUnsaved(reason);
    });

    restoreSize();
    m_check->focusDraft();
    if (files.isEmpty() || pageForFiles(files, m_pages->currentInfo().key) != u"check")
        m_check->keeper().reopenLatest();
    if (files.isEmpty())
        m_pages->open(QSettings().value(PageSetting).toString());
    else // Once the window is there for any dialog to stand on.
        QTimer::singleShot(0, this, [this, files] { openFiles(files); });
}

MainWindow::~MainWindow()
{
    // The pages refer to the library and the worker, so they go first.
    m_check->keeper().saveNow();
    delete centralWidget();
}

void MainWindow::openFiles(const QStringList &paths)
{
    if (isLibraryPath(paths.constFirst())) {
        Q_EMIT m_workspace.libraryRequested(paths.constFirst());
    } else {
        m_pages->open(pageForFiles(paths, m_pages->currentInfo().key));
        m_pages->current().openFiles(paths);
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_check->keeper().hasUnsavedWork() && !m_mayLoseWork) {
        m_isClosing = true;
        m_check->keeper().saveNow();
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue(GeometrySetting, saveGeometry());
    settings.setValue(PageSetting, m_pages->currentInfo().key);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openFiles(localFilesIn(*event->mimeData()));
}

void MainWindow::restoreSize()
{
    constexpr QSize Roomy(1440, 860);
    if (restoreGeometry(QSettings().value(GeometrySetting).toByteArray()))
        return;
    resize(Roomy.boundedTo(screen()->availableSize() * 0.9));
    if (size() != Roomy)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::addMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions(m_check->fileCommands());
    file->addSeparator();
    file->addMenu(importMenu(m_workspace, this));
    addLibraryCommands(file, m_workspace, this);
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    menuBar()->addMenu(new EditMenu(*m_pages, this));
    menuBar()->addMenu(viewMenu(*m_pages, this));
    menuBar()->addMenu(pageMenu(*m_pages, this));
    menuBar()->addMenu(new HelpMenu(*m_pages, m_workspace.library().path(), this));
}

void MainWindow::addWorkerStatus()
{
    QLabel *device = plainLabel(Look::Small);
    device->setObjectName("device");
    device->setContentsMargins(0, 0, 10, 0);
    device->setMinimumWidth(40 * fontMetrics().horizontalAdvance(u'0'));
    device->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    menuBar()->setCornerWidget(device);
    auto *notice = new Notice;
    notice->setObjectName("workerNotice");
    m_pages->addBanner(notice);
    showWorkerStatus(m_workspace.worker(), *device, *notice);
}

void MainWindow::addBanners()
{
    auto *importing = new ImportBar(m_workspace);
    auto *scoring = new ScoringBar(m_workspace);
    m_pages->addBanner(new LibraryNotice(m_workspace));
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

void MainWindow::followRequests()
{
    const auto openCheck = [this] { m_pages->open(u"check"_s); };
    connect(&m_workspace, &Workspace::checkRequested, this, openCheck);
    connect(m_check, &CheckPage::wanted, this, openCheck);
    connect(m_check, &CheckPage::filesArrived, this, &MainWindow::openFiles);
    for (const auto request : {&Workspace::ratingRequested, &Workspace::assignmentRequested}) {
        connect(&m_workspace, request, this, [this, request](const std::vector<qint64> &texts) {
            if (m_pages->open(u"rate"_s)) // A page that has only now been made has not heard it.
                std::invoke(request, m_workspace, texts);
        });
    }
}

void MainWindow::offerToCloseUnsaved(const QString &reason)
{
    confirm(this, tr("Draft not saved"),
            tr("%1\n\nCancel, and copy the article somewhere safe before you quit.").arg(reason),
            tr("Quit anyway"), [this] {
                m_mayLoseWork = true;
                close();
            });
}

} // namespace copydesk
