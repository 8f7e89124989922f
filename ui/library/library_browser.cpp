#include "ui/library/library_browser.h"

#include "core/library/selection_charts.h"
#include "core/library/texts.h"
#include "ui/workspace.h"

#include <QElapsedTimer>

using namespace Qt::StringLiterals;

namespace copydesk {

LibraryBrowser::LibraryBrowser(Workspace &workspace, View view, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_view(std::move(view))
    , m_plottedField(u"quality"_s)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_isReloadDue)
            reload();
    });
}

void LibraryBrowser::setView(const View &view)
{
    m_view = view;
    request();
}

void LibraryBrowser::setPlottedField(const QString &key)
{
    m_plottedField = key;
    request();
}

void LibraryBrowser::reload()
{
    m_isReloadDue = false;
    m_wantsReload = true;
    request();
}

void LibraryBrowser::reloadSoon()
{
    m_isReloadDue = true;
    if (!m_rest.isActive() && !m_isBusy)
        reload();
}

void LibraryBrowser::request()
{
    m_isWantedAgain = std::exchange(m_isBusy, true);
    if (m_isWantedAgain)
        return;
    const bool reloads = std::exchange(m_wantsReload, false) || !m_catalogue;
    const auto work = [known = reloads ? nullptr : m_catalogue, view = m_view,
                       field = m_plottedField](Library &library) {
        Database &database = library.database;
        const auto selection = std::make_shared<const Selection>(Selection::of(
            database, known ? known : std::make_shared<const Catalogue>(Catalogue::load(database)), view));
        return LibraryPicture{selection,
                              savedViews(database),
                              field,
                              distributionChart(*selection, field),
                              qualityBySection(*selection),
                              qualityOverTime(*selection),
                              isSearchIndexBehind(database),
                              DwellPicture::of(database, *selection)};
    };
    QElapsedTimer clock;
    clock.start();
    const auto finish = [this, clock] {
        constexpr int RestForWork = 8;
        m_isBusy = false;
        if (!m_rest.isActive())
            m_rest.start(static_cast<int>(RestForWork * clock.elapsed()));
        if (m_isWantedAgain)
            request();
    };
    m_workspace.reader().run(
        this, work,
        [this, finish](const LibraryPicture &picture) {
            m_catalogue = picture.selection->catalogue;
            if (picture.selection->view == m_view)
                Q_EMIT pictured(picture);
            finish();
        },
        [this, finish](const QString &reason) {
            Q_EMIT failed(reason);
            finish();
        });
}

} // namespace copydesk
